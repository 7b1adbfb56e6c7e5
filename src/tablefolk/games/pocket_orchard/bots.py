"""Easy takes the points in sight, medium plans its own orchard, and expert plays to win."""

from tablefolk.engine.parts.bots import Strategy
from tablefolk.games.pocket_orchard.expert import prospect_after, sound_moves, weigh
from tablefolk.games.pocket_orchard.prospects import solo_worth
from tablefolk.games.pocket_orchard.rules import Plant, Seen

#: How often the easy bot plants whatever it fancies.
_WHIMS = 0.3
#: By how many points of harvest the medium bot typically misjudges a planting.
_MISJUDGEMENT = 0.9


class Gardener(Strategy[Seen, Plant]):
    def choose(self, view: Seen) -> Plant:
        moves = view.legal_moves
        if self.level == "expert":
            moves = sound_moves(view)
            return self.rng.choices(moves, [each.probability for each in weigh(view, moves)])[0]
        if self.level == "medium":
            return max(moves, key=lambda move: self._guess_worth(view, move))
        if self.rng.random() < _WHIMS:
            return self.rng.choice(moves)
        gains = view.table.gains
        return self.rng.choices(moves, [gain == max(gains) for gain in gains])[0]

    def _guess_worth(self, view: Seen, move: Plant) -> float:
        return float(solo_worth()[prospect_after(view, move)]) + self.rng.gauss(0, _MISJUDGEMENT)


BOTS = Gardener
