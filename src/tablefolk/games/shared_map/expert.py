"""What the expert knows: which moves keep success within reach, and which it prefers."""

from tablefolk.engine.grid import Cell
from tablefolk.games.shared_map import routes
from tablefolk.games.shared_map.rules import Destination, Landmark, Move, Plan, Seen, Start, Step

#: The segments to spare that a bot's mark leaves if it can, so that people have some room too.
_ROOM = 3


def unvisited(view: Seen) -> frozenset[Cell]:
    return frozenset(view.table.landmarks) - set(view.table.route)


def finishes(view: Seen) -> dict[Cell, int]:
    """For each step, the shortest finish that begins with it."""
    assert view.table.destination
    return routes.finishes(view.table.route[-1], unvisited(view), view.table.destination)


def planned_step(view: Seen) -> Cell | None:
    return view.table.plan.cells[0] if view.table.plan else None


def can_succeed(view: Seen, move: Move, spare: int = 0) -> bool:
    """Whether the group can still arrive after this move, with that many segments left over."""
    table, segments = view.table, view.table.segments_left - spare
    landmarks = frozenset(table.landmarks)
    match move:
        case Landmark(cell):
            marked = landmarks | {cell}
            return routes.can_be_completed(marked, routes.CENTRE, view.players, segments)
        case Start(cell):
            return routes.can_be_completed(landmarks, (cell,), view.players, segments)
        case Destination(cell):
            return routes.shortest(table.route[0], landmarks, cell) <= segments
        case Step(cell):
            return finishes(view)[cell] <= segments
        case Plan():
            return min(finishes(view).values()) <= segments


def best_marks(view: Seen) -> list[Move]:
    """The set-up moves that keep the map possible, with room to spare if any has it."""
    possible = [move for move in view.legal_moves if can_succeed(view, move)]
    for spare in range(_ROOM, 0, -1):
        if roomy := [move for move in possible if can_succeed(view, move, spare)]:
            return roomy
    return possible or list(view.legal_moves)


def best_moves(view: Seen) -> list[Move]:
    """The expert picks one of these at random."""
    if view.table.phase != "route":
        return best_marks(view)
    lengths, planned = finishes(view), planned_step(view)
    # Among the shortest finishes the plan comes first, then squares that keep the drawing tidy.
    ranks = {cell: (lengths[cell], cell != planned, cell in view.table.route) for cell in lengths}
    return [Step(cell) for cell, rank in ranks.items() if rank == min(ranks.values())]
