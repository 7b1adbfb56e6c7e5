from functools import cache
from itertools import product

import numpy as np
import pytest
from msgspec.structs import astuple, replace

import tablefolk
from tablefolk.bots.player import parse_view
from tablefolk.bots.review import hint, review
from tablefolk.bots.simulation import play_game
from tablefolk.engine.records import last_position
from tablefolk.engine.rules import share_of_win
from tablefolk.games.pocket_orchard import crowd, duel
from tablefolk.games.pocket_orchard.coach import COACH
from tablefolk.games.pocket_orchard.prospects import ceiling, prospects, solo_worth
from tablefolk.games.pocket_orchard.rules import FRUITS, RULES, Plant
from tests.games.pocket_orchard.tables import after_turns, plant, tiles, with_market
from tests.support.sampling import sample
from tools.pocket_orchard import build_prospects


def position_of(match):
    return last_position(match.record())


def advice_for(match):
    return tablefolk.advise(match.view(match.to_act[0]))


@cache
def minimax(state):
    """Seat 0's share of the win, by the rules alone: every move and every draw."""
    if result := RULES.result(state):
        return share_of_win(result, 0)
    if chances := RULES.chances(state):
        total = sum(weight * minimax(RULES.resolve(state, draw)) for draw, weight in chances)
        return total / sum(state.pile)
    (seat,) = RULES.awaited(state)
    shares = [minimax(tidied(RULES.apply(state, seat, move))) for move in RULES.moves(state, seat)]
    return min(shares) if seat else max(shares)


def tidied(state):
    return replace(state, market=tuple(sorted(state.market, key=str)), last=None)


@pytest.mark.parametrize(
    ("turns", "seed"), [*sample([(12, 1), (12, 4), (13, 2)], quick=[]), (13, 5), (17, 3)]
)
def test_two_player_values_are_those_of_a_plain_search(turns, seed):
    match = after_turns(turns, seed=seed, level="medium")
    position, seat = position_of(match), turns % 2
    shares = [
        minimax(tidied(RULES.apply(position.state, seat, move)))
        for move in position.view(seat).legal_moves
    ]
    advice = advice_for(match)
    expected = [1 - share if seat else share for share in shares]
    assert [each.value for each in advice] == pytest.approx(expected, abs=1e-5)
    assert all(each.exact for each in advice)
    assert all(each.value >= max(expected) - 1e-5 for each in advice if each.probability)


def value_one_turn_on(position, seat):
    """The seat's share once the draw is made, from the coach's advice on the turn after it."""
    if result := position.result:
        return share_of_win(result, seat)
    if chances := RULES.chances(position.state):
        total = sum(w * value_one_turn_on(position.after(None, draw), seat) for draw, w in chances)
        return total / sum(position.state.pile)
    mover = position.awaited[0]
    advice = COACH.advise(position.view(mover))
    if position.setup.players == 2:
        return 1 - max(each.value for each in advice)
    chosen = next(each.move for each in advice if each.probability)
    return value_one_turn_on(position.after(mover, chosen), seat)


@pytest.mark.parametrize("turns", [0, *sample([3, 5], quick=[]), 9])
def test_each_value_follows_from_the_next_turn_across_the_shipped_layer(turns):
    position, seat = position_of(after_turns(turns, seed=turns)), turns % 2
    advice = COACH.advise(position.view(seat))[-1]
    onward = value_one_turn_on(position.after(seat, advice.move), seat)
    assert 0 < advice.value < 1
    assert advice.value == pytest.approx(onward, abs=1e-5)


@pytest.mark.parametrize(("players", "seed"), [(3, 1), (3, 2), (4, 1), (4, 2)])
def test_endgame_values_for_a_crowd_are_what_experts_then_get(players, seed):
    position = position_of(after_turns(9 * players - 6, players, seed, "medium"))
    seat = position.awaited[0]
    for advice in COACH.advise(position.view(seat)):
        assert advice.exact
        assert advice.value == pytest.approx(
            value_one_turn_on(position.after(seat, advice.move), seat)
        )


def test_earlier_values_for_a_crowd_are_called_estimates():
    assert not any(each.exact for each in advice_for(after_turns(27 - crowd.ENDGAME - 1, 3)))
    assert all(0.15 < each.value < 0.45 for each in advice_for(after_turns(0, 3)))


def test_the_shipped_prospects_are_what_the_tool_builds():
    assert all(map(np.array_equal, astuple(build_prospects()), astuple(prospects())))


def test_shipped_opening_values_are_what_the_solver_finds():
    table = prospects()
    everyone = table.holding(duel.OPENING)
    for mover, rival in [(7, 150), (171, 40)]:
        pair = everyone[[mover]], everyone[[rival]]
        shipped = duel.layer(table, *pair, duel._opening())
        assert shipped == pytest.approx(duel.layer(table, *pair, None), abs=1e-5)


def test_leaving_out_outdone_plantings_loses_nothing():
    """The solo game, solved over all 4^9 orchards, is worth the same as over prospects."""
    grid = np.indices((4,) * 9, np.int8).reshape(9, -1)[::-1].reshape(3, 3, -1)
    pairs = (grid[1:] == grid[:-1]).sum((0, 1)) + (grid[:, 1:] == grid[:, :-1]).sum((0, 1))
    worth = pairs + 3.0 * ((1 << grid).sum(1) == 0b1110).sum(0)
    framed = np.pad(grid > 0, ((1, 1), (1, 1), (0, 0)))
    beside = framed[:-2, 1:-1] | framed[2:, 1:-1] | framed[1:-1, :-2] | framed[1:-1, 2:]
    held = (grid > 0).sum((0, 1))
    free = ((grid == 0) & (beside | (held == 0))).reshape(9, -1)
    for count in reversed(range(9)):
        codes = np.flatnonzero(held == count)
        best = np.zeros((3, len(codes)))
        for kind, place in product(range(3), range(9)):
            onward = worth[codes | (kind + 1) << 2 * place] * free[place, codes]
            best[kind] = np.maximum(best[kind], onward)
        worth[codes] = sum(best[list(offer)].max(0) for offer in product(range(3), repeat=4)) / 81
    legal = np.append(0, np.flatnonzero(prospects().of_code))
    assert np.allclose(solo_worth()[prospects().of_code[legal]], worth[legal])
    assert ceiling()[0] == 15


def test_medium_beats_easy_and_easy_beats_chance():
    games = [play_game("pocket-orchard", ["easy", "medium"], {}, seed).result for seed in range(60)]
    assert sum(share_of_win(result, 1) for result in games) > 0.75 * len(games)
    by_chance = [after_turns(18, seed=seed).result.scores[0] for seed in range(60)]
    assert sum(result.scores[0] for result in games) > sum(by_chance) + len(games)


def view_with(own, rival, market):
    position = position_of(with_market(market))
    orchards = tiles(rival), tiles(own)
    shown = [*orchards[0], *orchards[1], *position.state.market]
    state = replace(
        position.state,
        orchards=orchards,
        pile=tuple(12 - shown.count(fruit) for fruit in FRUITS),
        planted=sum(map(bool, orchards[0] + orchards[1])),
    )
    return replace(position, state=state, awaited=(1,)).view(1)


def test_the_expert_takes_the_last_plum_that_its_rival_needs():
    view = view_with("a p u  a p u  a . .", "p a u  p a u  p a .", "ppua")
    tip = hint(view)
    assert tip.best.move == plant("plum", 2, 2)
    assert "rival" in tip.reason["en"]


def test_the_coach_says_what_a_misplaced_fruit_costs():
    view = view_with("a p u  a p u  a . .", "p a u  p a u  p a .", "ppua")
    reason = COACH.reason(view, Plant("plum", (2, 1)), Plant("plum", (2, 2))).phrase
    assert (reason.key, reason.gaps["best"], reason.gaps["worse"]) == ("coach.keeps_more", 15, 13)


def test_a_review_finds_no_fault_in_the_expert_and_some_in_the_easy_bot():
    record = play_game("pocket-orchard", ["expert", "easy"], {}, seed=2).record()
    faults = {each.seat for each in review(record).decisions if each.loss > 1e-5}
    assert faults == {1}


def test_a_hint_is_the_same_every_time():
    view = parse_view(after_turns(8, 4).view(0))
    assert hint(view) == hint(view)
