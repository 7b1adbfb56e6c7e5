"""What watchers are asked in the strategy games, and when it is answered."""

import pytest

from tablefolk.engine.messages import Translatable
from tablefolk.engine.records import positions
from tablefolk.engine.rules import package_of
from tablefolk.engine.shelf import policy_of
from tests.coach.games import auction, journey, plans, seating


def watch(match):
    """For each question: its prompt, the moves after which it was open and answered, and how."""
    game = match.record()["game"]
    policy, asked = policy_of(game), {}
    for moves, position in enumerate(positions(match.record())):
        view = position.view(None)
        for name, story in asked.items():
            if len(story) == 2 and (answer := policy.answer(view, name)) is not None:
                story += [moves, answer]
        if question := policy.question(view, moves):
            phrases = [question.prompt, *(each.label for each in question.choices if each.label)]
            prompt, *_ = (Translatable(package_of(game), each)["en"] for each in phrases)
            asked.setdefault(question.name, [prompt, []])[1].append(moves)
    return list(asked.values())


def test_five_auctions_asks_who_takes_each_prize():
    first, second, *_, last = watch(auction("1 2", "0 0", "1 1", "1 1", "5 0"))
    assert first == ["Who takes prize 1?", [0, 1], 2, ("1",)]
    assert second == ["Who takes prize 2?", [2, 3], 4, ("nobody",)]
    assert last == ["Who takes prize 5?", [8, 9], 10, ("0",)]


def test_tiny_plan_asks_who_wins_the_round_and_not_who_leads():
    assert watch(plans("2134 1423", "1234 1234", "1243 1234")) == [
        ["Who wins round 1?", [0, 1], 2, ("0",)],
        ["Who wins round 2?", [2, 3], 4, ("tie",)],
        ["Who wins round 3?", [4, 5], 6, ("1",)],
    ]


def test_last_seat_asks_who_takes_each_seat():
    assert watch(seating("552", "333")) == [
        ["Who takes seat 1?", [0, 1, 2], 3, ("2",)],
        ["Who takes seat 2?", [3, 4, 5], 6, ("nobody",)],
        ["Who takes seat 3?", [6]],
    ]


@pytest.mark.parametrize(
    ("steps", "answer"), [("d3 e3 f3 f2 f1 e1 d1", "yes"), ("d3 c3 d3 c3 d3 c3 d3", "no")]
)
def test_the_shared_map_asks_about_the_group_once_the_map_is_set(steps, answer):
    assert watch(journey(steps, limit=7)) == [["Will the group arrive?", [4, 5, 6], 11, (answer,)]]


def test_an_impossible_map_is_not_asked_about_and_a_replaced_one_has_no_answer():
    assert watch(journey("d3", limit=6)) == []
    policy = policy_of("shared-map")
    old, new = (
        [*positions(journey("", destination=cell).record())][-1].view(None) for cell in ("d1", "c1")
    )
    assert policy.answer(new, policy.question(old, 4).name) == ()
