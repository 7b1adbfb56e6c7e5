"""Tiny Plan's bots: a hunch, a guess at the opponent, and the equilibrium."""

import numpy as np

from tablefolk.bots.maximin import Numbers
from tablefolk.engine.parts.bots import Strategy
from tablefolk.games.tiny_plan.rules import COMMITS, Commit, Seen
from tablefolk.games.tiny_plan.solution import MARGINS, SOLUTION

#: An order that promises this many points fewer is played about a third as often.
EASY_BLUR, MEDIUM_BLUR = 3.0, 0.9
#: How far `medium` expects the opponent's last plan to come again.
REPEAT = 0.25


def leaning(points: Numbers, blur: float) -> Numbers:
    """A mix that favours the orders that promise more points."""
    weights: Numbers = np.exp(points / blur)
    return weights / float(weights.sum())


def hunch() -> Numbers:
    """High cards tend to go to high spaces, with no thought for the opponent."""
    return leaning(MARGINS.mean(axis=1), EASY_BLUR)


def guess(view: Seen) -> Numbers:
    """Plays for points against someone who follows a hunch or repeats the last plan."""
    expected = hunch()
    if view.table.rounds:
        other = 0 if view.seat else 1
        last = Commit(tuple(reveal.cards[other] for reveal in view.table.rounds[-1].reveals))
        expected = (1 - REPEAT) * expected + REPEAT * np.array([each == last for each in COMMITS])
    return leaning(MARGINS @ expected, MEDIUM_BLUR)


class Bots(Strategy[Seen, Commit]):
    def choose(self, view: Seen) -> Commit:
        standing = SOLUTION.facing(view)
        if self.level == "expert":
            mix = SOLUTION.mix(standing)
        else:
            mix = guess(view) if self.level == "medium" else hunch()
        return self.rng.choices(COMMITS, mix.tolist())[0]


BOTS = Bots
