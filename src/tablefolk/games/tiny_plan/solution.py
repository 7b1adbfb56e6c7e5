"""Tiny Plan as a solved game. A standing is the rounds left and the lead."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from tablefolk.bots.duel import Duel, Standing
from tablefolk.bots.maximin import Numbers
from tablefolk.games.tiny_plan.rules import COMMITS, MOST_ROUNDS, SPACES, Seen

_ORDERS = np.array([commit.order for commit in COMMITS])
#: By how many points each order wins a round against each reply.
MARGINS = np.sign(_ORDERS[:, None] - _ORDERS) @ SPACES
_WIDEST_MARGIN = int(MARGINS.max())


class Solution(Duel):
    game = "tiny-plan"

    def endings(self) -> Numbers:
        widest = _WIDEST_MARGIN * MOST_ROUNDS
        leads = np.arange(-widest, widest + 1)
        values = np.zeros((MOST_ROUNDS + 1, len(leads)))
        values[0, leads] = (np.sign(leads) + 1) / 2
        return values

    def standings(self) -> Iterator[Standing]:
        for rounds_left in range(1, MOST_ROUNDS + 1):
            widest = _WIDEST_MARGIN * (MOST_ROUNDS - rounds_left)
            yield from ((rounds_left, lead) for lead in range(-widest, widest + 1))

    def following(self, standing: Standing) -> tuple[Any, ...]:
        rounds_left, lead = standing
        return rounds_left - 1, lead + MARGINS

    def opposite(self, standing: Standing) -> Standing:
        rounds_left, lead = standing
        return rounds_left, -lead

    def standing(self, view: Seen, seat: int) -> Standing:
        scores = view.table.scores
        return view.options.rounds - len(view.table.rounds), scores[seat] - scores[1 - seat]

    def habit(self, standing: Standing) -> Numbers:
        points: Numbers = MARGINS.mean(axis=1)
        return points


SOLUTION = Solution()
