from itertools import combinations
from random import Random

import numpy as np
import pytest

import tablefolk
from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.games.three_marks.drawing import check_clue
from tablefolk.games.three_marks.eye import Sight, as_sketch
from tablefolk.games.three_marks.hand import drawn
from tablefolk.games.three_marks.nouns import NOUNS, closest_known, known_as
from tablefolk.games.three_marks.sketchbook import entries, parse
from tests.games.three_marks.tables import chosen, dealt, sent, table

every_level = pytest.mark.parametrize("level", LEVELS)


def clue(*strokes):
    return [[[10 * int(n) for n in point.split(",")] for point in each.split()] for each in strokes]


#: Rough, lopsided clues that are in no sketchbook.
ROUGH = {
    "fish": clue("90,62 64,40 38,33 11,48 35,66 66,56 87,33 90,62"),
    "moon": clue("42,10 70,26 76,52 62,80 33,88 52,66 56,40 42,10"),
    "key": clue("30,48 22,38 9,44 10,56 23,59 30,48 90,50 89,64", "76,50 76,61"),
    "tent": clue("12,80 47,22 90,83 12,80", "40,81 49,52 60,81"),
}


def move(match, level="medium", seed=1):
    return tablefolk.bot("three-marks", level, seed).choose(match.view(match.to_act[0]))


def test_the_bots_know_the_whole_pack_in_both_languages():
    for language in LANGUAGES:
        assert [known_as(word, language) for word in NOUNS.words(language)] == list(
            NOUNS.words("en")
        )
    assert set(entries()) == set(NOUNS.words("en"))


def test_every_noun_has_ways_to_draw_it_that_differ_by_more_than_a_mirror():
    for noun, entry in entries().items():
        pairs = combinations(map(parse, entry.ways), 2)
        assert min(Sight(one).resemblance(other) for one, other in pairs) < 0.975, noun


def test_every_sketch_makes_a_legal_clue_in_the_shakiest_hand():
    rng = Random(1)
    for entry in entries().values():
        for line in entry.ways + entry.scrawls:
            strokes = drawn(parse(line), 2.0, rng)
            check_clue(strokes)
            assert max(np.ptp(np.concatenate(strokes), axis=0)) > 500


def test_the_notation():
    (roof,) = parse("10,40 50,10 = z")
    assert list(roof) == [10 + 40j, 50 + 10j, 90 + 40j, 10 + 40j]
    ring, twin = parse("o20,50,10 | =")
    assert abs(ring - (20 + 50j)) == pytest.approx(10, abs=0.01)
    assert abs(twin - (80 + 50j)) == pytest.approx(10, abs=0.01)
    (arch,) = parse("10,50 (50,10) 90,50")
    assert abs(arch - (50 + 50j)) == pytest.approx(40, abs=0.1)


@every_level
@pytest.mark.parametrize("word", ROUGH)
def test_a_bot_reads_a_rough_clue_of_any_size_anywhere(level, word):
    small = [[[700 + x // 5, 30 + y // 5] for x, y in stroke] for stroke in ROUGH[word]]
    for strokes in (ROUGH[word], small):
        assert move(sent(dealt(), word, strokes), level)["word"] == word


@every_level
def test_the_guess_does_not_depend_on_the_secret(level):
    guesses = {move(sent(dealt(), word, ROUGH["key"]), level)["word"] for word in ROUGH}
    assert guesses == {"key"}


@every_level
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "strokes",
    [[[[5, 5]]], [[[5, 5], [5, 5]]] * 3, [[[0, 9], [1000, 9]]], [[[0, 0], [1000, 1000]] * 2500]],
    ids=["a dot", "dots on one spot", "a level line", "the longest clue"],
)
def test_nonsense_gets_an_honest_guess(level, strokes):
    assert move(sent(dealt(), "key", strokes), level)["word"] in ROUGH


def test_no_two_drawings_are_the_same():
    clues = [str(move(chosen(dealt(), "fish"), "expert", seed)) for seed in range(10)]
    assert len(set(clues)) == 10


def test_a_german_card_is_drawn_as_its_noun():
    cards = ["Fisch", "Mond", "Schlüssel", "Zelt"]
    for card, noun in zip(cards, ROUGH, strict=True):
        strokes = move(chosen(dealt(cards, language="de"), card))["strokes"]
        assert move(sent(dealt(), noun, strokes))["word"] == noun


@pytest.mark.parametrize("seed", range(4))
def test_after_a_foul_a_bot_draws_it_another_way(seed):
    match = chosen(dealt(["tree"]), "tree")
    first = move(match, seed=seed)
    second = move(match.play(0, first).play(1, {"type": "foul"}), seed=seed)
    assert Sight(as_sketch(first["strokes"])).resemblance(as_sketch(second["strokes"])) < 0.85


def test_the_expert_avoids_the_way_that_looks_like_another_card():
    fir = parse(entries()["tree"].ways[1])
    match = chosen(dealt(["tree", "mushroom", "flower", "lollipop"]), "tree")
    for seed in range(4):
        assert Sight(fir).resemblance(as_sketch(move(match, "expert", seed)["strokes"])) > 0.9


def test_sitting_in_over_peoples_own_nouns():
    match = dealt(["Grandma", "yak", "apple trees", "Tuesday"])
    assert {move(match, seed=seed)["word"] for seed in range(5)} == {"apple trees"}
    assert move(sent(match, "yak", ROUGH["fish"]))["word"] != "apple trees"
    tree = move(chosen(match, "apple trees"))["strokes"]
    assert move(sent(match, "yak", tree))["word"] == "apple trees"
    assert table(chosen(match, "yak").play(0, move(chosen(match, "yak"))))["phase"] == "guess"


@pytest.mark.parametrize(
    ("word", "language", "noun"),
    [
        ("Coffee-mugs", "en", "cup"),
        ("spear", "en", None),
        ("Apfelbaum", "de", "tree"),
        ("Katzen", "de", "cat"),
        ("Rohr", "de", None),
        ("🦄", "de", None),
    ],
)
def test_plurals_and_compounds(word, language, noun):
    assert closest_known(word, language) == noun
