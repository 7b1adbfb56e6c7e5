from random import Random

import pytest

import tablefolk
from tablefolk.bots.review import review
from tablefolk.bots.simulation import play_game
from tests.games.shared_map.journeys import fewest_segments, go, journey, move, table
from tests.support.kits import random_game, some
from tests.support.sampling import sample


def choices(match, level="expert"):
    view = match.view(match.to_act[0])
    moves = [tablefolk.bot("shared-map", level, seed).choose(view) for seed in range(20)]
    return [each for index, each in enumerate(moves) if each not in moves[:index]]


def still_needed(match):
    land = table(match)
    ahead = [cell for cell in land["landmarks"] if cell not in land["route"]]
    return fewest_segments(land["route"][-1], ahead, land["destination"])


@pytest.mark.parametrize("players", range(2, 7))
def test_the_expert_keeps_a_shortest_finish_open_and_values_say_if_the_group_can_succeed(players):
    for match in some(random_game("shared-map", players, {"limit": 24})[players + 2 : -1], 6):
        seat = match.to_act[0]
        advice = tablefolk.advise(match.view(seat))
        for each in [*advice[:4], advice[-1]]:
            after = match.play(seat, each.move)
            assert each.exact
            assert each.value == (still_needed(after) <= table(after)["segments_left"])
        for chosen in choices(match):
            assert still_needed(match.play(seat, chosen)) == still_needed(match) - 1


def test_the_expert_follows_a_plan_that_costs_nothing_and_no_other():
    match = journey()
    assert len(choices(match)) == 2
    assert choices(go(match, "plan", "c2 d2 e2")) == [move("step", "c2")]
    assert choices(go(match, "plan", "d3 e3 f3")) == [move("step", "d3")]
    assert move("step", "b3") not in choices(go(match, "plan", "b3 a3 a2"))


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_other_levels_go_along_with_a_detour(level):
    assert choices(go(journey(), "plan", "b3 a3 a2"), level) == [move("step", "b3")]


@pytest.mark.parametrize("limit", [8, 18])
def test_experts_set_up_a_possible_map_and_walk_its_shortest_route(limit):
    for players in range(2, 7):
        end = play_game("shared-map", ["expert"] * players, {"limit": limit}, seed=players)
        assert end.result.winners
        assert end.result.scores[0] == end.view(None).table.shortest


@pytest.mark.parametrize("level", ["easy", "medium", "expert"])
def test_a_bot_never_makes_a_possible_set_up_impossible(level):
    rng = Random(3)
    for seed in range(6):
        match = tablefolk.start("shared-map", 6)
        while table(match)["phase"] != "route":
            seat = match.to_act[0]
            if seat in (1, 2, 3):
                match = match.play(seat, rng.choice(match.legal_moves(seat)))
                continue
            was_possible = table(match)["possible"]
            match = match.play(
                seat, tablefolk.bot("shared-map", level, seed).choose(match.view(seat))
            )
            assert table(match)["possible"] == was_possible


def test_each_level_arrives_more_often_than_the_one_below():
    count = sample(40, quick=12)

    def arrivals(level):
        games = [play_game("shared-map", [level] * 4, {}, seed) for seed in range(count)]
        return sum(bool(game.result.winners) for game in games)

    assert count / 4 < arrivals("easy") < arrivals("medium") <= arrivals("expert") == count


def test_the_review_finds_the_step_that_lost_the_game():
    record = journey(steps="d3 d4 d3 e3 f3 f2 f1", limit=7).record()
    (fault,) = [each for each in review(record).decisions if each.verdict == "mistake"]
    assert (fault.seat, fault.played.move, fault.loss) == (1, move("step", "d4"), 1)
    assert "By d4 you need 8 segments, and you have only 6" in fault.hint.reason["en"]


def test_the_review_finds_the_landmark_that_broke_the_map():
    record = journey("a1 f1 f6 a6", "", "").record()
    assert [each.verdict for each in review(record).decisions] == ["good"] * 3 + ["mistake"]
