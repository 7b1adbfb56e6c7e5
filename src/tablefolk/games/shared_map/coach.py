"""Says whether the group can still arrive after a move, and by which way."""

from tablefolk.engine.grid import cell_name
from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.coach import Advice, Coach
from tablefolk.engine.rules import type_of
from tablefolk.games.shared_map.expert import (
    best_moves,
    can_succeed,
    finishes,
    planned_step,
    unvisited,
)
from tablefolk.games.shared_map.routes import best_route
from tablefolk.games.shared_map.rules import Move, Plan, Seen, Step


class MapCoach(Coach[Seen, Move]):
    def advise(self, view: Seen) -> list[Advice]:
        best = best_moves(view)
        return [
            Advice(move, (move in best) / len(best), float(can_succeed(view, move)), exact=True)
            for move in view.legal_moves
        ]

    def name(self, move: Move) -> Phrase:
        if isinstance(move, Plan):
            return Phrase("coach.plan", cells=" ".join(map(cell_name, move.cells)))
        return Phrase(f"coach.{type_of(move)}", cell=cell_name(move.cell))

    def reason(self, view: Seen, played: Move | None, better: Move) -> Phrase:
        assert not isinstance(better, Plan)  # the expert never spends a turn on one
        if isinstance(better, Step):
            return _about_step(view, played, better)
        gaps = {"cell": cell_name(better.cell), "limit": view.options.limit}
        if not can_succeed(view, better):
            return Phrase("coach.hopeless_map", **gaps)
        if played and not isinstance(played, Plan) and not can_succeed(view, played):
            return Phrase("coach.breaks_map", other=cell_name(played.cell), **gaps)
        return Phrase("coach.keeps_possible", **gaps)


def _about_step(view: Seen, played: Move | None, better: Step) -> Phrase:
    lengths, table = finishes(view), view.table
    needed = lengths[better.cell]
    gaps = {"cell": cell_name(better.cell), "needed": needed, "left": table.segments_left}
    if isinstance(played, Step) and lengths[played.cell] > needed:
        longer = lengths[played.cell]
        return Phrase("coach.detour", other=cell_name(played.cell), longer=longer, **gaps)
    if needed > table.segments_left:
        return Phrase("coach.too_far", **gaps)
    if better.cell == planned_step(view):
        return Phrase("coach.follows_plan", **gaps)
    if not (stops := unvisited(view)):
        return Phrase("coach.to_destination", **gaps)
    if better.cell in stops:
        return Phrase("coach.visits", **gaps)
    onward = best_route(better.cell, stops, table.destination)
    first = next(cell for cell in onward if cell in stops)
    return Phrase("coach.to_landmark", next=cell_name(first), **gaps)


COACH = MapCoach()
