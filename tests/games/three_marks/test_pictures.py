"""The variation with picture cards: its art, its bank, and how a room sets it up."""

from contextlib import closing
from importlib.resources import files
from xml.etree import ElementTree

import pytest

import tablefolk
from tablefolk.engine.errors import Refusal
from tablefolk.engine.parts.room import Seating
from tablefolk.engine.records import last_position
from tablefolk.engine.shelf import translator_of
from tablefolk.games.three_marks.nouns import NOUNS, PACKAGE
from tablefolk.games.three_marks.pictures import picture_of, pictured, pictures_of
from tablefolk.games.three_marks.room import ROOM
from tests.games.three_marks import tables
from tests.support.phone import Guests, RefusedError

CARDS = {
    file.name.removesuffix(".svg"): file
    for file in (files(PACKAGE) / "art").iterdir()
    if file.name.startswith("card-")
}


def bank_of(seed=0, **options):
    match = tablefolk.start("three-marks", options={"pictures": True, **options}, seed=seed)
    return last_position(match.record()).state.bank


@pytest.mark.parametrize("language", NOUNS.languages)
def test_every_picture_belongs_to_one_noun_of_the_pack(language):
    assert len(CARDS) >= 72
    assert sorted(pictures_of(NOUNS.words(language), language).values()) == sorted(CARDS)


def test_the_pictures_are_plain_shapes():
    parts = [part for file in CARDS.values() for part in ElementTree.XML(file.read_text()).iter()]
    tags = {part.tag.rpartition("}")[2] for part in parts}
    assert tags <= {"svg", "g", "path", "circle", "ellipse", "rect"}
    assert not [part for part in parts if {"style", "class", "filter"} & part.attrib.keys()]


@pytest.mark.parametrize("language", NOUNS.languages)
def test_nobody_types_and_every_card_has_a_picture(language):
    for seed in range(5):
        assert len(pictured(bank_of(seed, language=language, own_nouns=True), language)) == 12


def test_a_short_hand_is_made_up_and_no_picture_comes_twice():
    for seed in range(5):
        bank = bank_of(seed, words=["yak", "Mug", "cup", "bunny", "anchor"])
        assert {"Mug", "bunny"} <= {*bank}
        assert len(pictured(bank, "en")) == 12


def test_a_view_names_the_pictures_of_the_cards_so_far_and_no_others():
    match = tables.dealt(pictured(NOUNS.words("en"), "en")[:12], pictures=True)
    table = tables.table(tables.turn(match, "apple", "pear"))
    assert table["pictures"] == {word: f"card-{word}" for word in ["apple", *table["cards"]]}
    assert tables.table(tables.dealt())["pictures"] == {}


def test_watchers_choose_among_pictures():
    view = last_position(tables.sent(tables.dealt(pictures=True), "key").record()).view(None)
    art = [choice.art for choice in ROOM.question(view, 2).choices]
    assert art == ["card-fish", "card-moon", "card-key", None]  # a record may hold any noun


def test_a_room_without_reading_has_pictures_unless_the_host_says_otherwise():
    seating = Seating(2, (), "en", without_reading=True)
    assert ROOM.options_for({}, seating) == {"pictures": True, "own_nouns": False}
    assert ROOM.options_for({"pictures": False}, seating) == {"pictures": False}


def test_a_pack_with_too_few_pictures_is_refused_with_their_number():
    pack = ["yak", "mug", *pictured(NOUNS.words("en"), "en")[:10], "cup"]
    with pytest.raises(Refusal) as refused:
        ROOM.options_for({"pictures": True, "words": pack}, Seating(2, (), "en"))
    assert "has 11" in translator_of("three-marks", "en").phrase(refused.value.phrase)


def test_a_hosts_pack_gives_its_pictured_nouns(server):
    ours = pictured(NOUNS.words("en"), "en")[-12:]
    with closing(Guests(server)) as room:
        room.host.do("add_pack", name="Few", words=[*ours[1:], "yak"])
        with pytest.raises(RefusedError, match="pack_without_pictures"):
            room.start("three-marks", pack="Few", options={"pictures": True})
        room.host.do("add_pack", name="Ours", words=[*ours, "yak"])
        room.start("three-marks", pack="Ours", options={"pictures": True}).play()
        turned = {*room.host.view["table"]["pictures"]}
    assert len(turned) == 11  # the twelfth card is never needed
    assert turned < {*ours}


def test_every_table_starts_when_the_pack_is_split_most_thinly(server):
    count = len(NOUNS.words("en")) // 12
    with closing(Guests(server, 2 * count)) as room:
        room.start("three-marks", options={"pictures": True}, everyone=True)
        hands = [table.host.view["table"]["cards"] for table in room.tables()]
    assert len(hands) == count
    assert all(len(hand) == 4 and all(picture_of(word, "en") for word in hand) for hand in hands)
