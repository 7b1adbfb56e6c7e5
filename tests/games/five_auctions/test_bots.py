import itertools
from random import Random

import numpy as np
import pytest

import tablefolk
from benchmarks.best_reply import best_reply, expert
from benchmarks.games.five_auctions import prize_lead_and_purses
from tablefolk.bots.review import hint, review
from tablefolk.bots.simulation import interval, play_game
from tablefolk.engine.records import last_position
from tablefolk.engine.rules import share_of_win
from tablefolk.games.five_auctions.solution import SOLUTION
from tests.games.five_auctions.matches import play
from tests.support.duels import frequencies, worth
from tests.support.sampling import sample

#: Before the last prize, seat 0 leads by exactly its five points, with 2 counters against 5.
FIVE_AHEAD = [(1, 1), (2, 1), (4, 2), (3, 3)]


def reason(match, seat=0):
    return hint(last_position(match.record()).view(seat)).reason["en"]


@pytest.mark.parametrize(("budget", "seat"), [(5, 1), (sample(12, quick=6), 0)])
def test_the_best_reply_to_the_expert_wins_half(budget, seat):
    share = best_reply(play(budget=budget), seat, expert, prize_lead_and_purses)
    assert share == pytest.approx(0.5)


@pytest.mark.parametrize(("paid", "value"), [(1, 0.4458), (2, 0.288)])
def test_the_first_prize_is_not_worth_a_counter(paid, value):
    assert round(worth(play((paid, 0)).view(0)), 4) == value


def test_the_shipped_table_is_what_the_solver_gives_and_the_mixes_secure_it():
    assert np.allclose(SOLUTION.solve(), SOLUTION.values, rtol=0, atol=1e-9)
    for standing in Random(1).sample(list(SOLUTION.standings()), sample(3000, quick=300)):
        secured = (SOLUTION.mix(standing) @ SOLUTION.shares(standing)).min()
        assert secured + SOLUTION.values[SOLUTION.opposite(standing)] == pytest.approx(1)


def test_each_bids_value_is_its_result_against_the_experts_mix_tie_break_included():
    match = play(*FIVE_AHEAD)
    for advice in tablefolk.advise(match.view(1)):
        waiting = match.play(1, advice.move)
        results = [(waiting.play(0, move).result, chance) for move, chance in expert(match.view(0))]
        assert advice.exact
        assert advice.value == pytest.approx(sum(p * share_of_win(r, 1) for r, p in results))


def test_the_expert_plays_the_mix_that_the_coach_shows():
    view = play((0, 0), (1, 1)).view(1)
    mix = [each.probability for each in tablefolk.advise(view)]
    assert max(mix) < 1
    assert frequencies(view, "expert", 1000) == pytest.approx(mix, abs=0.05)


def test_easy_spreads_its_purse_evenly():
    often = frequencies(play().view(0), "easy", 500)
    assert sum(often[1:5]) > 0.8


def test_medium_never_pays_more_than_is_sure_to_win():
    assert not any(frequencies(play((0, 11), (0, 0), (0, 0)).view(0), "medium", 200)[3:])


@pytest.mark.parametrize("levels", [*itertools.pairwise(["expert", "medium", "easy"])], ids=str)
def test_each_level_beats_the_one_below(levels):
    results = [play_game("five-auctions", levels, {}, seed).result for seed in range(200)]
    assert interval(share_of_win(result, 0) for result in results)[0] > 0.5


@pytest.mark.parametrize("change", [{"counters": [12, 99]}, {"counters": [-1, 3]}, {"scores": []}])
def test_a_view_that_no_match_gives_is_refused(change):
    view = play().view(0)
    view["table"].update(change)
    for ask in (tablefolk.advise, tablefolk.bot("five-auctions").choose):
        with pytest.raises(tablefolk.BadSetup, match="no match reaches"):
            ask(view)


def test_the_review_names_an_overbid():
    overbid, empty_hand = review(play((6, 0)).record()).decisions
    assert (overbid.verdict, empty_hand.verdict) == ("mistake", "good")


def test_the_coach_speaks_of_what_decides_the_game():
    assert "the fuller purse wins" in reason(play(*FIVE_AHEAD))
    assert "hold nothing back and bid 12" in reason(play(*[(0, 0)] * 4))
    assert "you can win, whatever" in reason(play((0, 12)))
    assert "purse is empty" in reason(play((0, 12)), seat=1)
