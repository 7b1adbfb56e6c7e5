"""Easy and medium head for the nearest landmark, as people do. Expert knows the shortest way."""

from tablefolk.engine.grid import Cell
from tablefolk.engine.parts.bots import Strategy
from tablefolk.games.shared_map.expert import best_moves, can_succeed, planned_step, unvisited
from tablefolk.games.shared_map.routes import AROUND, distance
from tablefolk.games.shared_map.rules import Move, Seen, Step

#: How often the easy bot wanders off, and how often the medium bot counts before it draws.
_WANDERS, _COUNTS = 0.08, 0.75


class Traveller(Strategy[Seen, Move]):
    def choose(self, view: Seen) -> Move:
        if self.level == "expert" or view.table.phase != "route":
            return self.rng.choice(best_moves(view))
        step = Step(planned_step(view) or self._by_eye(view))
        counts = self.level == "medium" and self.rng.random() < _COUNTS
        if counts and not can_succeed(view, step):
            return self.rng.choice(best_moves(view))
        return step

    def _by_eye(self, view: Seen) -> Cell:
        table = view.table
        assert table.destination
        steps = AROUND[table.route[-1]]
        if self.level == "easy" and self.rng.random() < _WANDERS:
            return self.rng.choice(steps)
        goals = unvisited(view) or {table.destination}
        nearness = [min(distance(step, goal) for goal in goals) for step in steps]
        return self.rng.choices(steps, [each == min(nearness) for each in nearness])[0]


BOTS = Traveller
