"""Common Ground's bots."""

from random import Random

import numpy as np
import pytest

import tablefolk
from tablefolk.bots.simulation import play_game
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.engine.parts.room import Seating
from tablefolk.engine.shipped import shipped_lines
from tablefolk.games.common_ground import bots, kindred
from tablefolk.games.common_ground.associations import TOPICS, Associations, associations
from tablefolk.games.common_ground.room import ROOM
from tablefolk.games.common_ground.rules import RULES
from tests.games.common_ground.table import GAME, at_a_pair, board_of, linked, unmatched


def choice(match, seat=0, level="expert", seed=0):
    return tablefolk.bot(GAME, level, seed).choose(match.view(seat))


def best(first, second, language="en"):
    return next(iter(bots.ranked_links([first, second], associations(language))))


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_every_noun_of_the_pack_has_a_row(language):
    rows = associations(language).rows
    assert [noun for noun in RULES.pack(language) if len(rows.get(noun, ())) < 4] == []


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_thousands_of_nouns_have_one_row_each_and_none_links_to_itself(language):
    table = associations(language)
    files = (shipped_lines(bots.__package__, f"words/links-{language}/{t}.txt") for t in TOPICS)
    assert sum(map(len, files)) == len(table.rows) > 3000
    for noun, links in [*table.rows.items(), *table.shared.items()]:
        assert 0 < len(links) == len(set(links) - {noun}), noun
    assert {noun for nouns in table.shared.values() for noun in nouns} <= table.rows.keys()


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_most_first_links_are_tied_to_both_nouns(language):
    table, rng = associations(language), Random(1)
    pairs = [rng.sample(RULES.pack(language), 2) for _ in range(200)]
    fitting = [all(best(*pair, language) in table.ties(noun) for noun in pair) for pair in pairs]
    assert sum(fitting) >= 100


@pytest.mark.parametrize(
    ("language", "typed", "words"),
    [
        ("en", "Geese", ["goose"]),
        ("en", "tooth-brush", ["toothbrush"]),
        ("en", "penguinn", ["penguin"]),
        ("en", "pirate hat", ["pirate", "hat"]),
        ("de", "maeuse", ["Maus"]),
        ("de", "essen", ["Essen"]),
        ("de", "Geburtstagskerzen", ["Geburtstag", "Kerze"]),
        ("de", "qzxv", []),
    ],
)
def test_what_people_type_is_found_in_the_table(language, typed, words):
    assert list(associations(language).vocabulary.reading(typed)) == words


def test_no_link_is_a_prompt_or_another_link_in_the_plural():
    table = Associations({"cat": ["mice", "mouse", "dogs"], "egg": ["hen"]}, {}, "en")
    assert list(bots.ranked_links(["cat", "dog"], table)) == ["mice", "hen"]


def test_a_prompt_that_brings_only_itself_to_mind_still_gets_a_link():
    table = Associations({"apology": ["sorry"], "egg": ["hen"]}, {}, "en")
    assert list(bots.ranked_links(["sorry", "qzxv"], table)) == ["hen"]


@pytest.mark.parametrize(
    ("language", "first", "second", "link"),
    [
        ("en", "cow", "cheese", "milk"),
        ("en", "Bananas", "LEMON", "yellow"),
        ("en", "toy boat", "raincloud", "water"),
        ("en", "elefphant", "whale", "big"),
        ("de", "Kuh", "Käse", "Milch"),
        ("de", "Baeren", "Bienen", "Honig"),
        ("de", "Zitronenbaum", "Eiche", "Holz"),
    ],
)
def test_the_obvious_link_comes_to_mind(language, first, second, link):
    assert link in list(bots.ranked_links([first, second], associations(language)))[:3]


@pytest.mark.parametrize("language", RULES.info.bot_languages)
@pytest.mark.parametrize("prompts", [("qzxv", "傘"), ("water", "Wasser"), ("a-" * 19, "x y " * 9)])
def test_nonsense_gets_a_legal_word_from_the_table(language, prompts):
    match = at_a_pair(*prompts, language=language)
    for level in LEVELS:
        move = choice(match, level=level)
        assert move["word"] in associations(language).sayable
        assert match.play(0, move).to_act == (1, 2)


def test_a_bot_cannot_see_the_links_that_are_in():
    moves = [choice(linked(at_a_pair("cow", "cheese"), word), 1) for word in ("milk", "hole")]
    assert moves[0] == moves[1]


def test_levels_differ_and_none_always_writes_the_same():
    match = at_a_pair("cow", "cloud")
    variety = [
        len({choice(match, level=level, seed=seed)["word"] for seed in range(60)})
        for level in LEVELS
    ]
    assert variety[0] > variety[1] > variety[2] > 1


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_beside_a_person_bots_never_match_each_other(language):
    options = ROOM.options_for({"language": language}, Seating(8, tuple(range(1, 8)), language))
    levels = [LEVELS[seat % 3] for seat in range(8)]
    for seed in range(3):
        pairs = play_game(GAME, levels, options, seed).state.pairs
        assert all(len(set(g.seats) - {0}) <= 1 for pair in pairs for g in pair.groups)


def test_bots_leave_a_rescue_to_the_people():
    match = unmatched(at_a_pair())
    proposed = match.play(0, {"type": "propose", "word": "both"})
    assert choice(match, 1) == choice(proposed, 1) == {"type": "abstain"}
    for seat in range(3):
        match = match.play(seat, choice(match, seat))
    assert (board_of(match)["phase"], board_of(match)["rescues"]) == ("links", 0)


def test_bots_add_nouns_that_the_room_has_not_had():
    pack = RULES.pack("en")
    match = tablefolk.start(GAME, options={"stale": pack[4:]})
    assert sorted(choice(match)["words"]) == sorted(pack[:4])


def test_the_shipped_vectors_are_unit_vectors_of_the_tables_words():
    words, vectors = kindred.shipped_vectors()
    assert words == sorted(associations("en").rows)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=0.03)
    closest = np.argsort(-vectors @ vectors[words.index("cat")])[:3]
    assert "kitten" in [words[place] for place in closest]


class Thesaurus:
    """Stands in for the model: it takes every text for a cow."""

    def __init__(self):
        self.asked = []

    def embed(self, texts):
        self.asked += texts
        words, vectors = kindred.shipped_vectors()
        return vectors[[words.index("cow")]]


def test_the_model_is_asked_only_about_english_words_without_a_row(monkeypatch):
    assert best("heifer", "bottle") != "milk"
    model = Thesaurus()
    monkeypatch.setattr(bots, "word_model", lambda: model)
    assert best("heifer", "bottle") == "milk"
    best("Färse", "Flasche", "de")
    assert model.asked == ["heifer"]
