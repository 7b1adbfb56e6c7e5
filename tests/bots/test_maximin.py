import numpy as np
import pytest
from scipy.optimize import linprog

from tablefolk.bots.maximin import maximin


def value_by_highs(shares):
    moves, replies = shares.shape
    solved = linprog(
        [0] * moves + [-1],
        A_ub=np.hstack([-shares.T, np.ones((replies, 1))]),
        b_ub=np.zeros(replies),
        A_eq=[[1] * moves + [0]],
        b_eq=[1],
    )
    return -solved.fun


def test_rock_paper_scissors_is_played_evenly():
    shares = np.array([[0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5]])
    assert maximin(shares) == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize("steps", [1, 2, 1000], ids=["wins and losses", "with ties", "any shares"])
def test_the_mix_secures_what_another_solver_finds(steps):
    rng = np.random.default_rng(steps)
    for _ in range(40):
        shares = rng.integers(0, steps + 1, rng.integers(1, 25, 2)) / steps
        mix = maximin(shares, [rng.random(len(shares))])
        assert (mix.min() >= 0, mix.sum()) == (True, pytest.approx(1))
        assert (mix @ shares).min() == pytest.approx(value_by_highs(shares), abs=1e-8)


def test_preferences_choose_among_the_best_mixes_in_turn():
    shares = np.array([[0.5, 0.5], [0.5, 0.9], [0.5, 0.9], [0.4, 1.0]])
    first, second = np.array([0, 1, 1, 9.0]), np.array([9, 0, 1, 9.0])
    assert maximin(shares, [first, second]) == pytest.approx([0, 0, 1, 0])
