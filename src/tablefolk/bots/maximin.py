"""The best mix in a zero-sum matrix game, by the simplex method."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

#: Smaller gains and weights are rounding noise.
_NOISE = 1e-11
#: Dividing by a smaller pivot would blow that noise up.
_SMALLEST_PIVOT = 1e-9


def maximin(shares: Numbers, preferences: Sequence[Numbers] = ()) -> Numbers:
    """The mix of rows whose worst column is best. `shares` lie between 0 and 1.

    Where several mixes are best, each of `preferences` in turn keeps those that score most by it.
    """
    moves, replies = shares.shape
    # With losses from 1 to 2, the mix is `weights / sum(weights)` for the largest sum of weights
    # under which no reply costs more than 1. All best weights have the same sum, so a preference
    # among mixes is linear in the weights too.
    goals = np.array([np.ones(moves), *preferences])
    tableau = np.block(
        [
            [2 - shares.T, np.eye(replies), np.ones((replies, 1))],
            [goals, np.zeros((len(goals), replies + 1))],
        ]
    )
    basis = np.arange(moves, moves + replies)
    free = np.ones(moves + replies, dtype=bool)
    for gains in tableau[replies:, :-1]:
        while (rising := np.flatnonzero(free & (gains > _NOISE))).size:
            _pivot(tableau, basis, rising[gains[rising].argmax()])
        free &= gains > -_NOISE
    weights = np.zeros(moves + replies)
    weights[basis] = tableau[:replies, -1]
    mix: Numbers = np.where(weights > _NOISE, weights, 0)[:moves]
    return mix / float(mix.sum())


def _pivot(tableau: Numbers, basis: NDArray[np.intp], column: int) -> None:
    """Raises the column's weight as far as the replies allow, in place."""
    rows = np.flatnonzero(tableau[: len(basis), column] > _SMALLEST_PIVOT)
    # These games are full of ties. The lexicographic rule breaks them without ever cycling.
    for key in range(-1, -len(basis) - 2, -1):
        ratios = tableau[rows, key] / tableau[rows, column]
        rows = rows[ratios <= ratios.min() + _NOISE / 100]
        if len(rows) == 1:
            break
    row = rows[0]
    scaled = tableau[row] / tableau[row, column]
    tableau -= np.outer(tableau[:, column], scaled)
    tableau[row] = scaled
    basis[row] = column
