import re

import pytest

import tablefolk
from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.records import last_position
from tablefolk.engine.shelf import translator_of
from tablefolk.games.one_more_word.room import ROOM
from tests.games.one_more_word.story import begin, move, tell, ten_stories


def watched(match):
    return last_position(match.record()).view(None)


def asked(match):
    return ROOM.question(watched(match), 0)


@pytest.mark.parametrize(
    ("words", "answer"),
    [(3, "short"), (6, "short"), (7, "middling"), (10, "long"), (14, "epic"), (50, "epic")],
)
def test_the_end_of_a_sentence_says_how_long_it_grew(words, answer):
    match = tell(begin(), "Ants dance badly.")
    name = asked(match).name
    match = tell(match, "very " * (words - 1))
    assert ROOM.answer(watched(match), name) is None
    match = tell(match, "well.")
    assert ROOM.answer(watched(match), name) == (answer,)
    assert ROOM.answer(watched(move(match, "ask_replacement")), name) == (answer,)
    assert asked(match).name != name


def test_watchers_are_asked_only_while_every_answer_can_come_true():
    assert asked(tablefolk.start("one-more-word")) is None
    assert asked(tell(begin(), "very " * 5)).name == asked(begin()).name
    assert asked(tell(begin(), "very " * 6)) is None
    assert asked(ten_stories()) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_choices_are_lengths_and_name_nobody(language):
    say, choices = translator_of("one-more-word", language), asked(begin()).choices
    assert [re.findall(r"\d+", say.phrase(each.label))[0] for each in choices] == [
        "3",
        "7",
        "10",
        "14",
    ]
    assert {each.seat for each in choices} == {None}
