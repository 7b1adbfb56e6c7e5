"""What holds for every discovered game's kit, before anything is drawn."""

import re
from collections import Counter
from itertools import combinations

import pytest

from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import Art, Box, Disc, Label, Line, Pieces, Token
from tablefolk.engine.shelf import rules_of, translator_of
from tablefolk.paper.kit import PAPER, kit_for, pages_of
from tablefolk.paper.layout import FOOT, PAPERS, leaves
from tablefolk.paper.lettering import fitted, wrapped
from tests.paper.shelf import PRINTED
from tests.support.sampling import sample

#: No home printer needs a wider margin than this.
MARGIN = 8
SMALLEST_POINTS = 6
OFF_THE_TABLE = r"(?i)\b(screen|bildschirm|pantalla|écran|(ro)?bots?|t?chat)\b"


@pytest.fixture(
    scope="module",
    params=[
        (game, paper, language, end)
        for game in PRINTED
        for paper, language, end in (("a4", "en", "min_players"), ("letter", "de", "max_players"))
    ],
    ids=lambda order: "-".join(order),
)
def printed(request):
    game, paper, language, end = request.param
    kit = kit_for(game, getattr(rules_of(game).info, end), language)
    return kit, PAPERS[paper], pages_of(kit, PAPERS[paper], language, duplex=True)


def corners(shape):
    match shape:
        case Line():
            return shape.points
        case Disc() | Token():
            return [(shape.x + way * shape.radius, shape.y + way * shape.radius) for way in (-1, 1)]
    return [(shape.x, shape.y), (shape.x + shape.width, shape.y + shape.height)]


def overlap(one, other):
    (left, top), (right, bottom) = corners(one)
    (other_left, other_top), (other_right, other_bottom) = corners(other)
    across = min(right, other_right) - max(left, other_left)
    return min(across, min(bottom, other_bottom) - max(top, other_top)) > 0.01


def test_every_component_is_laid_out_once_at_its_true_size(printed):
    kit, _, pages = printed
    laid = Counter((each.kind, each.width, each.height) for p in pages[::2] for each in p.pieces)
    described = Counter((p.kind, p.width, p.height) for p in kit.pieces for _ in p.faces)
    assert laid == described
    assert laid


def test_nothing_overlaps_or_strays_into_a_margin(printed):
    _, paper, pages = printed
    for page in pages:
        headings = [shape for shape in page.shapes if isinstance(shape, Label) and page.pieces]
        assert not any(overlap(*pair) for pair in combinations([*page.pieces, *headings], 2))
        for x, y in (point for each in (*page.pieces, *page.shapes) for point in corners(each)):
            assert MARGIN / 2 <= x <= paper.width - MARGIN / 2
            assert MARGIN <= y <= paper.height - MARGIN
        assert all(each.y + each.height <= paper.height - FOOT for each in page.pieces)


def test_a_face_keeps_to_its_piece(printed):
    for pieces in printed[0].pieces:
        for face in (*pieces.faces, *pieces.backs):
            for x, y in (point for shape in face for point in corners(shape)):
                assert -0.01 <= x <= pieces.width + 0.01, pieces.kind
                assert -0.01 <= y <= pieces.height + 0.01, pieces.kind


def test_all_text_is_large_enough_to_read(printed):
    faces = [face for page in printed[2] for face in (page.shapes, *(p.face for p in page.pieces))]
    labels = {shape for face in faces for shape in face if isinstance(shape, Label) and shape.text}
    assert [label.text for label in labels if fitted(label)[1] < SMALLEST_POINTS] == []


def test_every_cut_has_a_crop_mark_at_both_ends(printed):
    kit, _, pages = printed
    cut = {pieces.kind for pieces in kit.pieces if pieces.cut}
    for page in pages[2::2]:
        marks = [shape.points for shape in page.shapes if isinstance(shape, Line)]
        for piece in (each for each in page.pieces if each.kind in cut):
            for point in corners(piece):
                for axis in (0, 1):
                    along = [
                        start[1 - axis]
                        for start, end in marks
                        if max(abs(each[axis] - point[axis]) for each in (start, end)) < 0.001
                    ]
                    assert min(along) < point[1 - axis] < max(along)


def test_behind_each_piece_lies_its_own_back_or_nothing(printed):
    kit, paper, pages = printed
    expected = Counter(
        (id(face), id(pieces.backs[index]) if pieces.backs else None)
        for pieces in kit.pieces
        for index, face in enumerate(pieces.faces)
    )
    found = Counter()
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        behind = {
            (round(paper.width - each.x - each.width, 3), round(each.y, 3)): id(each.face)
            for each in back.pieces
        }
        for each in front.pieces:
            found[id(each.face), behind.pop((round(each.x, 3), round(each.y, 3)), None)] += 1
        assert not behind
    assert found == expected


def test_backs_do_not_tell_their_fronts_apart(printed):
    for pieces in (each for each in printed[0].pieces if len(each.backs) > 1):
        assert min(Counter(map(repr, pieces.backs)).values()) > 1, pieces.kind


@pytest.mark.parametrize("game", PRINTED)
@pytest.mark.parametrize("language", sample(LANGUAGES, quick=["de"]))
def test_the_first_page_holds_the_pictures_every_rule_and_the_example(game, language):
    say = translator_of(game, language)
    first = pages_of(kit_for(game, None, language), PAPERS["letter"], language, duplex=False)[0]
    texts = [shape for shape in first.shapes if isinstance(shape, Label)]
    assert {shape.name for shape in first.shapes if isinstance(shape, Art)} >= {"how-1", "how-3"}
    assert {label.text for label in texts} >= {
        say("example.text"),
        *filter(None, (rule.get("paper", rule["text"]) for rule in say.entry("rules"))),
    }
    assert not any(overlap(*pair) for pair in combinations(texts, 2))
    assert [each.text for each in texts if re.search(OFF_THE_TABLE, each.text)] == []


def test_small_groups_share_a_sheet_and_large_ones_go_on_to_the_next():
    cards = Pieces("card", "Cards", 60, 75, [[Box(0, 0, 1, 1)]] * 10)
    counters = Pieces("counter", "Counters", 20, 20, [[Box(0, 0, 1, 1)]] * 9)
    sheets = leaves([cards, counters], PAPERS["letter"], Translator(PAPER, "en"))
    assert [len(sheet.front.pieces) for sheet in sheets] == [9, 1 + 9]


@pytest.mark.parametrize(
    "pieces",
    [Pieces("board", "", 181, 10, [[]]), Pieces("card", "", 10, 10, [[], []], backs=[[]])],
)
def test_a_sheet_that_cannot_be_laid_out_names_the_piece(pieces):
    with pytest.raises(ValueError, match=pieces.kind):
        leaves([pieces], PAPERS["a4"], Translator(PAPER, "en"))


def test_text_breaks_at_spaces_and_hyphens_and_shrinks_rather_than_split_a_word():
    assert wrapped("a merry-go-round\nride", 18, 11) == ["a merry-", "go-round", "ride"]
    lines, points = fitted(Label("Donaudampfschifffahrt", 0, 0, 30, 30, points=16))
    assert lines == ["Donaudampfschifffahrt"]
    assert 7 < points < 9
