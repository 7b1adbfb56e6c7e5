"""The finished PDF, read and rendered by other people's code."""

from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader

import tablefolk
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import Box, Pieces, Token
from tablefolk.engine.shelf import rules_of, translator_of
from tablefolk.paper.document import Document
from tablefolk.paper.kit import PAPER, kit_for, print_kit
from tablefolk.paper.layout import PAPERS, Page, leaves
from tests.paper.shelf import PRINTED, WITH_WORDS
from tests.support.sampling import sample

DOTS_PER_MM = 5
PACK = [f"Żółw {first}{second}" for first in "äßçøé" for second in "abcdefgh"]
#: The games that are printed into one file.
BOUND = sample(PRINTED, quick=PRINTED[::4])


@pytest.fixture(scope="module")
def everything():
    return PdfReader(BytesIO(print_kit(BOUND, language="de", players=4)))


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())


def in_grey(pages, paper):
    document = Document("Test", paper, "en", duplex=True, save_ink=False)
    for page in pages:
        document.add(page, PAPER)
    return [
        page.render(scale=DOTS_PER_MM * 25.4 / 72, grayscale=True).to_numpy().squeeze().copy()
        for page in pypdfium2.PdfDocument(document.finish())
    ]


def refusal(*games, **order):
    with pytest.raises(tablefolk.BadSetup) as refused:
        print_kit(games, **order)
    assert refused.value.message("de") != str(refused.value)
    return refused.value


def test_each_game_starts_a_fresh_sheet_with_its_rules(everything):
    assert [mark.title for mark in everything.outline] == [
        translator_of(game, "de")("name") for game in BOUND
    ]
    for game, mark in zip(BOUND, everything.outline, strict=True):
        number = everything.get_destination_page_number(mark)
        assert number % 2 == 0
        assert translator_of(game, "de")("tagline") in everything.pages[number].extract_text()


def test_fonts_are_embedded_and_all_art_is_vector(everything):
    for page in everything.pages:
        assert "/XObject" not in page["/Resources"]
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_the_file_asks_for_true_size_and_the_long_edge(everything):
    preferences = everything.trailer["/Root"]["/ViewerPreferences"]
    assert preferences["/PrintScaling"] == "/None"
    assert preferences["/Duplex"] == "/DuplexFlipLongEdge"


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_pages_have_the_size_of_the_paper(paper, points):
    for page in PdfReader(BytesIO(print_kit(PRINTED[:1], paper=paper))).pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == points


@pytest.mark.parametrize("paper", PAPERS.values())
def test_held_to_the_light_backs_cover_their_fronts_at_true_size(paper):
    def card(shade):
        return [Box(0, 0, 50, 70, f"#{shade:02x}{shade:02x}{shade:02x}", line=None)]

    shades = (70, 90, 110, 130)
    cards = [card(shade) for shade in shades]
    (leaf,) = leaves([Pieces("card", "", 50, 70, cards, cards)], paper, Translator(PAPER, "en"))
    front, back = in_grey([Page(pieces=leaf.front.pieces), Page(pieces=leaf.back.pieces)], paper)
    for shade in shades:
        seen, behind = (np.argwhere(side == shade) / DOTS_PER_MM for side in (front, back[:, ::-1]))
        assert seen.mean(axis=0) == pytest.approx(behind.mean(axis=0), abs=0.3)
        assert np.ptp(seen, axis=0) == pytest.approx((70, 50), abs=0.5)


def test_the_seats_differ_in_outline_and_not_only_in_colour():
    pages = [Page([Token(seat, 10, 10, 10)]) for seat in range(8)]
    inked = [page[:100, :100] < 230 for page in in_grey(pages, PAPERS["a4"])]
    for seat, one in enumerate(inked):
        assert all((one ^ other).sum() > 0.06 * one.sum() for other in inked[:seat])


@pytest.mark.parametrize("game", sample(WITH_WORDS, quick=WITH_WORDS[:1]))
def test_a_chosen_pack_is_printed_with_its_accents(game):
    text = text_of(print_kit([game], words=[*PACK, PACK[0].upper()]))
    assert sum(word in text for word in PACK) >= 12
    assert PACK[0].upper() not in text


@pytest.mark.parametrize("game", WITH_WORDS)
@pytest.mark.parametrize("word", ["猫", "cat 🐈"])
def test_a_word_that_the_font_lacks_is_named(game, word):
    refused = refusal(game, words=[*PACK, word])
    assert refused.code == "unprintable"
    assert word in str(refused)


@pytest.mark.parametrize("game", PRINTED)
def test_one_game_refuses_a_head_count_that_it_does_not_seat(game):
    assert refusal(game, players=rules_of(game).info.max_players + 1).code == "bad_head_count"


def test_several_games_each_take_the_nearest_head_count(everything):
    for game, mark in zip(BOUND, everything.outline, strict=True):
        info = rules_of(game).info
        nearest = sorted([info.min_players, 4, info.max_players])[1]
        contents = everything.pages[everything.get_destination_page_number(mark) + 1]
        assert f"für {nearest} Personen" in contents.extract_text()


def test_other_bad_orders_are_refused_by_name():
    assert refusal().code == "no_games"
    assert refusal("chess").code == "unknown_game"
    assert refusal(PRINTED[0], paper="a3").code == "unknown_paper"
    assert refusal(PRINTED[0], language="xx").code == "unknown_language"
    assert refusal(*PRINTED, players=0).code == "bad_head_count"


@pytest.mark.parametrize("game", PRINTED)
def test_the_same_order_gives_the_same_kit(game):
    assert kit_for(game, None, "en") == kit_for(game, None, "en")


def test_a_kit_for_several_tables_has_its_rules_once_and_pieces_for_each():
    one, three = (text_of(print_kit(["three-marks"], words=PACK, tables=n)) for n in (1, 3))
    tagline = translator_of("three-marks", "en")("tagline")
    assert three.count(tagline) == one.count(tagline) > 0
    assert three.count("Żółw") == 3 * one.count("Żółw") > 0


@pytest.mark.parametrize("game", ["last-seat", *sample(["grimaffen", "pocket-orchard"], quick=[])])
def test_saving_ink_halves_the_colour_and_loses_no_word(game):
    def colour(pdf):
        pages = (page.render(scale=0.5).to_numpy() for page in pypdfium2.PdfDocument(pdf))
        return sum((page.max(axis=2) - page.min(axis=2)).sum() for page in pages)

    full, pale = (print_kit([game], save_ink=saves) for saves in (False, True))
    assert colour(pale) < 0.5 * colour(full)
    assert text_of(pale) == text_of(full)
