"""Five Auctions as a solved game.

A standing is the prizes left, the lead, the own purse and the other purse. The budget is no part
of it, so one table serves every budget.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from tablefolk.bots.duel import Duel, Standing
from tablefolk.bots.maximin import Numbers
from tablefolk.games.five_auctions.rules import LARGEST_BUDGET, PRIZES, Seen

_PURSES = range(LARGEST_BUDGET + 1)


def fair_bid(standing: Standing) -> float:
    """The prize's part of the purse, going by its points, but no more than is sure to take it."""
    prizes_left, _, purse, other_purse = standing
    prizes = PRIZES[-prizes_left:]
    return min(purse * prizes[0] / sum(prizes), other_purse + 1)


class Solution(Duel):
    game = "five-auctions"

    def endings(self) -> Numbers:
        widest = sum(PRIZES)
        values = np.zeros((len(PRIZES) + 1, 2 * widest + 1, len(_PURSES), len(_PURSES)))
        values[0, 1 : widest + 1] = 1
        values[0, 0] = (np.sign(np.subtract.outer(_PURSES, _PURSES)) + 1) / 2
        return values

    def standings(self) -> Iterator[Standing]:
        for prizes_left in range(1, len(PRIZES) + 1):
            widest = sum(PRIZES[:-prizes_left])
            yield from product([prizes_left], range(-widest, widest + 1), _PURSES, _PURSES)

    def following(self, standing: Standing) -> tuple[Any, ...]:
        prizes_left, lead, purse, other_purse = standing
        bids, replies = np.arange(purse + 1)[:, None], np.arange(other_purse + 1)
        leads = lead + PRIZES[-prizes_left] * np.sign(bids - replies)
        return prizes_left - 1, leads, purse - bids, other_purse - replies

    def opposite(self, standing: Standing) -> Standing:
        prizes_left, lead, purse, other_purse = standing
        return prizes_left, -lead, other_purse, purse

    def standing(self, view: Seen, seat: int) -> Standing:
        table, other = view.table, 1 - seat
        lead = table.scores[seat] - table.scores[other]
        return len(PRIZES) - len(table.auctions), lead, table.counters[seat], table.counters[other]

    def habit(self, standing: Standing) -> Numbers:
        _, _, purse, _ = standing
        return -np.abs(np.arange(purse + 1.0) - fair_bid(standing))


SOLUTION = Solution()
