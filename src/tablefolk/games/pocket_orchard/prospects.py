"""Orchards reduced to their prospects: all about them that can still change the result.

Two orchards have the same prospect if they hold as many of each fruit, and answer every further
fruit with equally good plantings. A planting is left out where another of the same fruit does at
least as well whatever comes. That leaves 32,328 prospects, and changes the value of no position.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tablefolk.games.pocket_orchard.rules import CELLS, FRUITS, MARKET_SIZE, Tiles

Numbers = NDArray[Any]
#: How many apples, pears and plums.
Counts = tuple[int, ...]

KINDS = range(len(FRUITS))
FULL = len(CELLS)
_DIGITS = {tile: digit for digit, tile in enumerate((None, *FRUITS))}


class Prospects(Struct, frozen=True):
    """Arrays by prospect. Prospects are numbered in order of the tiles that they hold."""

    #: The prospect of each orchard, by its `code`.
    of_code: Numbers
    counts: Numbers
    #: By prospect and fruit, the prospects worth planting for. The first pads a short list.
    onward: Numbers
    #: The harvest of a full orchard.
    score: Numbers

    def of(self, tiles: Tiles) -> int:
        return int(self.of_code[code(tiles)])

    def holding(self, tiles: int) -> Numbers:
        return np.flatnonzero(self.counts.sum(axis=1) == tiles)

    def choices(self, prospect: int, kind: int) -> list[int]:
        return sorted(set(self.onward[prospect, kind].tolist()))


def code(tiles: Tiles) -> int:
    return sum(_DIGITS[tile] << 2 * place for place, tile in enumerate(tiles))


def counts_of(tiles: Tiles) -> Counts:
    return tuple(tiles.count(fruit) for fruit in FRUITS)


def changed(counts: Sequence[int], kind: int, by: int) -> Counts:
    return tuple(count + by * (index == kind) for index, count in enumerate(counts))


def shipped(name: str) -> dict[str, Numbers]:
    """One of the tables that `tools/pocket_orchard.py` builds."""
    with files(__package__).joinpath(name).open("rb") as file, np.load(file) as arrays:
        return dict(arrays)


@cache
def prospects() -> Prospects:
    return Prospects(**shipped("prospects.npz"))


@cache
def ceiling() -> Numbers:
    """By prospect, the harvest that it reaches if every fruit comes as wished."""
    table = prospects()
    best = table.score.copy()
    for tiles in reversed(range(FULL)):
        layer = table.holding(tiles)
        best[layer] = best[table.onward[layer]].max(axis=(1, 2))
    return best


@cache
def solo_worth() -> Numbers:
    """By prospect, the best expected harvest if each turn offers four tiles at random."""
    table = prospects()
    worth = table.score.astype(np.float64)
    offers = list(product(KINDS, repeat=MARKET_SIZE))
    # The chance that the best fruit is on offer, or else the second best, or only the worst.
    odds = np.bincount([max(offer) for offer in offers]) / len(offers)
    for tiles in reversed(range(FULL)):
        layer = table.holding(tiles)
        worth[layer] = np.sort(worth[table.onward[layer]].max(axis=2), axis=1) @ odds
    # Rounded, so that equally good plantings tie on every machine.
    return worth.round(9)
