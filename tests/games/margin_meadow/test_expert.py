"""The solver against plain minimax, the table against the solver, and the bots against both."""

from random import Random

import numpy as np
import pytest

import tablefolk
from tablefolk.bots.review import review
from tablefolk.bots.simulation import interval, play_game
from tablefolk.engine.records import last_position
from tablefolk.engine.rules import share_of_win
from tablefolk.games.margin_meadow.solver import opening
from tablefolk.games.margin_meadow.solver.bits import CELL, bits_of
from tablefolk.games.margin_meadow.solver.endgame import Endgame
from tablefolk.games.margin_meadow.solver.scoring import leads
from tests.games.margin_meadow.boards import (
    CELLS,
    place,
    plain_score,
    plain_values,
    play,
    random_line,
    twin,
)
from tests.support.sampling import sample


def advice(match):
    return tablefolk.advise(match.view(match.to_act[0]))


def values(match):
    return {tuple(each.move["cell"]): each.value for each in advice(match)}


def test_array_scoring_agrees_with_a_plain_count():
    rng = Random(0)
    boards = [rng.sample(list(CELL), 12) for _ in range(1500)]
    owned = [frozenset(map(CELL.get, squares)) for squares in boards]
    expected = [plain_score(own) - plain_score(CELLS - own) for own in owned]
    assert leads(np.array(boards).sum(axis=1)).tolist() == expected


@pytest.mark.parametrize("placed", range(14, 24))
def test_values_agree_with_plain_minimax(placed):
    for seed in range(2 if placed < 16 else 6):
        line = random_line(placed, seed, twins=0.5)
        assert values(play(line)) == plain_values(line)


def test_no_mirror_values_agree_with_plain_minimax_also_where_the_variation_decides():
    decided = 0
    for seed in range(sample(160, quick=50)):
        line = random_line(16 + seed % 8, seed, twins=0.85)
        found = values(play(line, no_mirror=True))
        assert found == plain_values(line, no_mirror=True)
        decided += not found.items() <= values(play(line)).items()
    assert decided >= sample(5, quick=1)


@pytest.mark.parametrize("seed", range(3))
def test_the_table_agrees_with_the_search(seed):
    root = bits_of(last_position(play(random_line(6, seed, twins=0.5)).record()).view(0))
    search = Endgame(root)
    for after in map(root.after, root.moves()):
        for state in map(after.after, after.moves()):
            assert opening.share(state) == search.share(state)


@pytest.mark.parametrize("no_mirror", [False, True])
def test_a_proven_value_is_what_the_best_reply_leaves(no_mirror):
    for seed in range(1 if no_mirror else sample(2, quick=1)):
        line = random_line(14, seed, twins=0.7)
        for placed in range(7 if no_mirror else 0, 13):
            before, after = (play(line[:end], no_mirror=no_mirror) for end in (placed, placed + 1))
            assert values(before)[line[placed]] == 1 - max(values(after).values())


def test_the_game_is_a_draw_and_the_twin_always_holds_it():
    assert max(values(play("")).values()) == 0.5
    for cell in CELLS:
        assert values(play([cell]))[twin(cell)] >= 0.5


def test_only_the_opening_of_no_mirror_is_an_estimate():
    line = random_line(8, seed=1)
    assert all(each.exact for placed in (0, 6, 7) for each in advice(play(line[:placed])))
    assert not any(each.exact for each in advice(play(line[:6], no_mirror=True)))
    assert all(each.exact for each in advice(play(line, no_mirror=True)))


def test_among_drawing_moves_the_expert_leaves_the_most_losing_replies():
    mattered = 0
    for seed in range(sample(40, quick=15)):
        line = random_line(16, seed, twins=0.9)
        worth = plain_values(line)
        if max(worth.values()) == 0.5:
            slips = {
                cell: [*plain_values((*line, cell)).values()].count(0)
                for cell in worth
                if worth[cell] == 0.5
            }
            move = tablefolk.bot("margin-meadow", "expert", seed).choose(play(line).view(0))
            assert slips[tuple(move["cell"])] == max(slips.values())
            mattered += len(set(slips.values())) > 1
    assert mattered >= sample(3, quick=1)


@pytest.mark.parametrize("seat", [0, 1])
def test_the_expert_draws_against_a_mirror_and_against_itself(seat):
    expert, match = tablefolk.bot("margin-meadow", "expert", seat), play("")
    while match.to_act:
        view = match.view(match.to_act[0])
        answer = view["table"]["last"] and place(twin(view["table"]["last"]))
        mirrors = view["seat"] != seat and answer in view["legal_moves"]
        match = match.play(view["seat"], answer if mirrors else expert.choose(view))
    assert seat in match.result.winners


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [("medium", "easy", 30), *sample([("expert", "medium", 8)], quick=[])],
)
def test_each_level_beats_the_one_below(stronger, weaker, games):
    shares = []
    for seed in range(games):
        levels = [weaker, stronger] if seed % 2 else [stronger, weaker]
        shares.append(share_of_win(play_game("margin-meadow", levels, {}, seed).result, seed % 2))
    assert interval(shares)[0] > 0.5
    assert stronger != "expert" or min(shares) >= 0.5


def test_the_easy_bot_builds_on_to_its_counters():
    view = play("a1 e5").view(0)
    moves = [tablefolk.bot("margin-meadow", "easy", seed).choose(view) for seed in range(60)]
    assert 30 < sum(move in (place("b1"), place("a2")) for move in moves) < 55


def test_the_coach_names_the_missed_square_and_what_it_does():
    *_, join, cut = review(play("c1 b2 a4 d2 b4 a2 c4").record()).decisions
    assert (join.verdict, cut.verdict) == ("mistake", "mistake")
    assert "c2 joins your groups into one of 3" in join.hint.reason["en"]
    assert "After your a2, they can answer c2 and hold a draw" in join.hint.reason["en"]


@pytest.mark.parametrize(
    "damage",
    [
        {"counters": [[[0, 0], [9, 9]], [[0, 0]]]},
        {"counters": [[], [[4, 4]]]},
        {"last": [2, 2]},
        {"twin_runs": [2]},
        {"twin_runs": [-1, 0]},
    ],
)
def test_a_view_of_an_impossible_board_is_refused(damage):
    view = play("a1 e5").view(0)
    with pytest.raises(tablefolk.BadSetup, match="no game leads"):
        tablefolk.advise({**view, "table": {**view["table"], **damage}})
