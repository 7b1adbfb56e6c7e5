"""What watchers are asked in Colour Courier, Common Ground, Grimaffen and Three Marks."""

import pytest

import tablefolk
from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.records import last_position
from tablefolk.engine.shelf import policy_of, translator_of
from tests.games.colour_courier import table as courier
from tests.games.common_ground import table as ground
from tests.games.three_marks import tables as marks
from tests.support.kits import random_game


def watched(match):
    return last_position(match.record()).view(None)


def asked(match):
    return policy_of(match.game).question(watched(match), 0)


def answer(match, question):
    return policy_of(match.game).answer(watched(match), question.name)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("colour-courier", 3, {}),
        ("colour-courier", 6, {"together": True}),
        ("common-ground", 3, {}),
        ("grimaffen", 8, {}),
        ("grimaffen", 3, {"mode": "live"}),
        ("three-marks", 2, {}),
    ],
)
def test_a_question_is_open_only_before_its_answer_and_always_gets_one(game, players, options):
    policy, waiting, answered = policy_of(game), {}, set()
    for moves, match in enumerate(random_game(game, players, options, seed=3)):
        view = match._position.view(None)
        for name, question in [*waiting.items()]:
            if (right := policy.answer(view, name)) is not None:
                assert set(right) <= {choice.name for choice in question.choices}
                answered.add(waiting.pop(name).name)
        if not view.result and (question := policy.question(view, moves)):
            assert question.name not in answered
            assert policy.answer(view, question.name) is None
            assert 2 <= len(question.choices) <= 8
            phrases = [question.prompt, *(each.label for each in question.choices if each.label)]
            assert all(translator_of(game, each).phrase(p) for each in LANGUAGES for p in phrases)
            waiting[question.name] = question
    assert answered
    assert not waiting


def test_three_marks_asks_for_the_drawn_word_whatever_the_reader_says():
    assert asked(marks.chosen(marks.dealt(), "key")) is None
    question = asked(marks.sent(marks.dealt(), "key"))
    right = answer(marks.turn(marks.dealt(), "key", "moon"), question)
    assert [choice.word for choice in question.choices if choice.name in right] == ["key"]


@pytest.mark.parametrize(("guessed", "end"), [("red", "arrives"), ("blue", "lost")])
def test_colour_courier_asks_whether_the_colour_arrives(guessed, end):
    match = courier.table()
    after = courier.play(match, *courier.round_of_three("red", guessed))
    assert answer(after, asked(match)) == (end,)


@pytest.mark.parametrize(("links", "size"), [("abcd", "none"), ("aabb", "two"), ("aaaa", "more")])
def test_common_ground_asks_how_many_think_alike(links, size):
    match = ground.at_a_pair(players=4)
    assert answer(ground.linked(match, *links), asked(match)) == (size,)


def test_a_prompt_that_is_set_aside_takes_its_question_with_it():
    match = ground.at_a_pair()
    after = ground.set_aside(match, 1, ground.board_of(match)["prompts"][0])
    assert answer(after, asked(match)) == answer(ground.matched(after), asked(match)) == ()
    assert asked(after).name != asked(match).name


@pytest.mark.parametrize(("correct", "end"), [(True, "clean"), (False, "slip")])
def test_grimaffen_asks_for_the_winner_and_then_about_each_turn(correct, end):
    match = tablefolk.start("grimaffen", players=3, seed=1, options={"mode": "live"})

    def judged(match, correct):
        return match.play((match.to_act[0] + 1) % 3, {"type": "verdict", "correct": correct})

    assert asked(match).name == "winner"
    while (table := watched(match).table).phase == "choose" or len(table.row) < 3:
        seat, choosing = match.to_act[0], table.phase == "choose"
        match = match.play(seat, match.legal_moves(seat)[0]) if choosing else judged(match, True)
    assert answer(judged(match, correct), asked(match)) == (end,)
