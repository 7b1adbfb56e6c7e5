from random import Random

import numpy as np
import pytest

import tablefolk
from tablefolk.bots.meaning import FOLDER_VARIABLE
from tablefolk.bots.simulation import play_game
from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.engine.words import fold, words_in
from tablefolk.games.colour_courier import hunch, word_hues
from tablefolk.games.colour_courier.ideas import ideas
from tablefolk.games.colour_courier.palette import PALETTE
from tablefolk.games.colour_courier.reading import read
from tablefolk.games.colour_courier.rules import RULES, CourierOptions, look_up_clue
from tests.games.colour_courier.table import GAME, RAINBOW, play, rewrite, send, table
from tests.support.sampling import sample
from tests.support.word_model import turn_on


@pytest.fixture(autouse=True)
def _tables_alone(monkeypatch):
    monkeypatch.delenv(FOLDER_VARIABLE, raising=False)


def move_of(match, level="expert", seed=0):
    return tablefolk.bot(GAME, level, seed).choose(match.view(match.to_act[0]))


def guess_for(clue, seed=0, **setup):
    match = table(**setup)
    colour = match.view(0)["table"]["colours"][0]
    return move_of(play(match, send(colour, "x y z"), rewrite(clue)), seed=seed)["colour"]


def strongest(clue, language):
    weights = read(clue, language)
    return max(PALETTE, key=weights.get) if any(weights.values()) else None


@pytest.mark.parametrize(
    ("language", "clue", "colour"),
    [
        ("en", "STRAWBERRIES!", "red"),
        ("en", "fire engine", "red"),
        ("en", "fire", "orange"),
        ("en", "Kermit's cousin", "green"),
        ("en", "muddier", "brown"),
        ("en", "banana-shaped", "yellow"),
        ("en", "lavenderfield", "purple"),
        ("en", "brocolli", "green"),
        ("en", "season", None),
        ("de", "Füchse", "orange"),
        ("de", "Graeser", "green"),
        ("de", "sonnigen", "yellow"),
        ("de", "Mäuschen", "grey"),
        ("de", "Bananenschalen", "yellow"),
        ("de", "Erdbeerkuchenstück", "red"),
        ("de", "Eisbärenfell", "white"),
        ("de", "Riesenflamingo", "pink"),
        ("de", "Baumwolle", "white"),
        ("es", "platanos", "yellow"),
        ("es", "fresitas", "red"),
        ("es", "ratones", "grey"),
        ("es", "algodón de azúcar", "pink"),
        ("fr", "l'herbe", "green"),
        ("fr", "coeurs", "red"),
        ("fr", "corbeaux", "black"),
        ("fr", "barbe-à-papa", "pink"),
    ],
)
def test_it_reads_endings_phrases_compounds_and_slips(language, clue, colour):
    assert strongest(clue, language) == colour


def test_a_colour_that_is_not_in_play_passes_for_its_neighbour():
    assert guess_for("a tropical lagoon", colours=PALETTE[6:]) == "turquoise"
    assert guess_for("a calm lagoon") == "blue"


def test_nonsense_gets_an_honest_guess_and_a_legal_rewrite():
    assert {guess_for("qzx 猫 🙂", seed) for seed in range(60)} == set(RAINBOW)
    match = play(table(), send("red", "qzx 猫 🙂"))
    assert play(match, move_of(match)).to_act == (2,)


@pytest.mark.parametrize("level", LEVELS)
def test_swapping_the_secret_under_the_same_view_changes_no_move(level):
    for seed in range(10):
        one = play(table(4), send("red", "big juicy tomato"), rewrite("something rather nice"))
        other = play(table(4), send("blue", "wide open sea"), rewrite("something rather nice"))
        passed_on = move_of(one, level, seed)
        assert passed_on == move_of(other, level, seed)
        guesses = [move_of(play(match, passed_on), level, seed) for match in (one, other)]
        assert guesses[0] == guesses[1]


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_every_clue_that_a_bot_knows_is_legal_and_nearly_all_are_clear(language):
    clues = [(idea.colour, clue) for idea in ideas(language) for clue in idea.clues]
    options = CourierOptions(language=language, swatches=LANGUAGES)
    for _, clue in clues:
        RULES.check_clue(clue, options)
        look_up_clue(clue, options)
    assert len({clue for _, clue in clues}) == len(clues)
    assert sum(strongest(clue, language) == colour for colour, clue in clues) > 0.9 * len(clues)


@pytest.mark.parametrize("language", RULES.info.bot_languages)
@pytest.mark.parametrize("colour", PALETTE)
def test_no_three_words_leave_a_bot_without_a_clue(language, colour):
    """Three words rule out at most three of a set of clues that share no word."""
    apart = []
    for idea in ideas(language):
        words = set(map(fold, words_in(idea.clues[-1])))
        if idea.colour == colour and all(map(words.isdisjoint, apart)):
            apart.append(words)
    assert len(apart) > 4  # and one more idea is used up when the clue came from a bot


def test_a_bot_passes_on_no_singular_of_a_word_that_it_read():
    match = play(table(), send("green", "frogs toads lilypads"))
    for seed in range(20):
        assert play(match, move_of(match, seed=seed)).to_act == (2,)


def test_a_rewrite_is_about_the_same_thing():
    match = play(table(), send("green", "my pet frog"))
    rewrites = {move_of(match, seed=seed)["clue"] for seed in range(20)}
    assert rewrites == {"Kermit playing banjo", "toad on lilypad"}


def chains_of(level, language, games=12):
    last = (play_game(GAME, [level] * 5, {"language": language}, seed) for seed in range(games))
    return [chain for position in last for chain in position.view(None).table.chains]


@pytest.mark.parametrize("language", sample(RULES.info.bot_languages, quick=["en"]))
def test_chains_drift_at_every_level_and_most_at_easy(language):
    easy, medium, expert = (chains_of(level, language) for level in LEVELS)
    lost = [sum(not chain.delivered for chain in chains) for chains in (expert, medium, easy)]
    assert 0 < lost[0] < lost[1] < lost[2] < len(easy) * 0.75
    assert sum(len(set(chain.clues)) < len(chain.clues) for chain in expert) < len(expert) / 8


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_bots_play_every_colour_of_the_palette(language):
    sent = set()
    for colours in PALETTE[:6], PALETTE[6:]:
        match = table(colours=colours, language=language)
        sent |= {move_of(match, seed=seed)["colour"] for seed in range(40)}
    assert sent == set(PALETTE)


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_table_keys_are_what_typed_words_fold_to(language):
    assert [word for word in word_hues.table(language) if fold(word) != word] == []


def test_the_model_reads_words_that_the_table_lacks(monkeypatch):
    lacking = {"phlebotomy": "red", "deciduous": "green", "photovoltaic": "yellow"}
    assert [strongest(word, "en") for word in lacking] == [None] * 3
    turn_on(monkeypatch)
    assert {word: strongest(word, "en") for word in lacking} == lacking


def test_the_model_has_no_say_on_known_words_or_in_german(monkeypatch):
    clues = [("ripe banana peel", "en"), ("Hämatologie ocean", "de")]
    without = [read(*clue) for clue in clues]
    turn_on(monkeypatch)
    assert [read(*clue) for clue in clues] == without


def test_the_shipped_vectors_are_those_of_the_table(monkeypatch):
    """If this fails after an edit of the table, run `python -m tools.embed_hues`."""
    words, shipped = list(word_hues.table("en")), hunch.shipped_signs()
    assert len(shipped) == len(words)
    rows = Random(0).sample(range(len(words)), 300)
    fresh = hunch.signs_of(turn_on(monkeypatch), [words[row] for row in rows])
    # Processors round the quantised model differently, which flips a few signs near zero.
    assert np.unpackbits(fresh ^ shipped[rows], axis=1).mean(axis=1).max() < 0.15
