"""Numbers the positions of a game in which two players fill squares in turn.

The squares are split into two halves. The positions with given counts of counters in each half
form a *block*: a matrix with a row for each way to fill one half, and a column for each way to
fill the other. A move changes only the row or only the column, so a search can make it in a whole
block at once, by copying rows.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

#: How many counters each of the two players has in a half.
Counts = tuple[int, int]
Block = tuple[Counts, Counts]
Numbers = NDArray[np.int64]


class Half:
    """Every way to fill some squares. A way's code has a ternary digit for each square."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._powers = 3 ** np.arange(size)
        self._digits = (np.arange(3**size)[:, None] // self._powers % 3).astype(np.uint8)
        first, second = (self._digits == 1).sum(axis=1), (self._digits == 2).sum(axis=1)
        self._codes = {
            counts: np.flatnonzero((first == counts[0]) & (second == counts[1]))
            for counts in product(range(size + 1), repeat=2)
            if sum(counts) <= size
        }
        #: By code, a way's place among those with the same counts.
        self.place = np.empty(3**size, np.int64)
        for codes in self._codes.values():
            self.place[codes] = np.arange(len(codes))
        self.moves = cache(self._moves)

    def __contains__(self, counts: Counts) -> bool:
        return counts in self._codes

    def ways(self, counts: Counts) -> int:
        return len(self._codes[counts])

    def first_counters(self, counts: Counts, squares: Sequence[int]) -> Numbers:
        """For each way, the first player's counters as a set of squares."""
        counters: Numbers = (self._digits[self._codes[counts]] == 1) @ np.array(squares, np.int64)
        return counters

    def _moves(self, counts: Counts, player: int) -> list[tuple[Numbers, Numbers]]:
        """For the n-th free square of every way: which it is, and the place that it leads to."""
        codes = self._codes[counts]
        free = np.nonzero(self._digits[codes] == 0)[1].reshape(len(codes), -1).T
        return [(each, self.place[codes + (player + 1) * self._powers[each]]) for each in free]


@cache
def half(size: int) -> Half:
    return Half(size)


def blocks(halves: Sequence[Half], placed: int) -> Iterator[Block]:
    """The blocks that hold the positions after so many moves."""
    first, second = (placed + 1) // 2, placed // 2
    for upper in product(range(first + 1), range(second + 1)):
        lower = (first - upper[0], second - upper[1])
        if upper in halves[0] and lower in halves[1]:
            yield upper, lower


def after_move(block: Block, side: int, player: int) -> Block:
    """The block that a move in one half leads to."""
    counts = (block[side][0] + 1 - player, block[side][1] + player)
    return (block[0], counts) if side else (counts, block[1])
