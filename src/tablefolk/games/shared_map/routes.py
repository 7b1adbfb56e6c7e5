"""The land, and exact shortest routes across it. Quick enough to run while a view is built."""

from collections.abc import Iterable
from functools import cache, lru_cache

from tablefolk.engine.grid import Cell, cells, neighbours

SIZE = 6
CELLS = cells(SIZE)
CENTRE: tuple[Cell, ...] = ((2, 2), (2, 3), (3, 2), (3, 3))
#: The edge squares, clockwise from the top left corner.
RING: tuple[Cell, ...] = (
    *((0, column) for column in range(SIZE - 1)),
    *((row, SIZE - 1) for row in range(SIZE - 1)),
    *((SIZE - 1, column) for column in range(SIZE - 1, 0, -1)),
    *((row, 0) for row in range(SIZE - 1, 0, -1)),
)
EDGE = frozenset(RING)
AROUND = {cell: neighbours(cell, SIZE) for cell in CELLS}

_TO_EDGE = {cell: min(*cell, SIZE - 1 - max(cell)) for cell in CELLS}


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def clockwise(stops: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(stops, key=RING.index))


def least_limit(players: int) -> int:
    """The length of the easiest map: out to the edge, then one segment for each landmark."""
    return _TO_EDGE[CENTRE[0]] + players


def shortest(here: Cell, stops: Iterable[Cell], destination: Cell | None) -> int:
    """The fewest segments that visit every stop and end on the destination, or anywhere."""
    ring = clockwise(stops)
    if not ring:
        return _along(here, ring, destination)
    return min(
        distance(here, first) + _along(first, ring[index + 1 :] + ring[:index], destination)
        for index, first in enumerate(ring)
    )


@lru_cache(maxsize=8192)
def _along(here: Cell, arc: tuple[Cell, ...], destination: Cell | None) -> int:
    # All stops lie on the edge, where uncrossing two legs never makes a route longer. So some
    # shortest route always goes on to one of the two ends of the arc that is left.
    if not arc:
        return distance(here, destination or here)
    return min(
        distance(here, arc[0]) + _along(arc[0], arc[1:], destination),
        distance(here, arc[-1]) + _along(arc[-1], arc[:-1], destination),
    )


def finishes(here: Cell, stops: frozenset[Cell], destination: Cell) -> dict[Cell, int]:
    """For each step from here, the shortest finish that begins with it."""
    return {step: 1 + shortest(step, stops - {step}, destination) for step in AROUND[here]}


@lru_cache(maxsize=256)
def best_route(start: Cell, stops: frozenset[Cell], destination: Cell) -> tuple[Cell, ...]:
    """A shortest route, square by square, that prefers squares which it has not yet crossed."""
    route = [start]
    while stops or route[-1] != destination:
        lengths = finishes(route[-1], stops, destination)
        route.append(min(lengths, key=lambda step: (lengths[step], step in route)))
        stops -= {route[-1]}
    return tuple(route)


@lru_cache(maxsize=1024)
def can_be_completed(
    landmarks: frozenset[Cell], starts: tuple[Cell, ...], players: int, limit: int
) -> bool:
    """Whether the rest of a set-up can be chosen so that the map is possible.

    It can if some route visits these landmarks, crosses enough edge squares to hold the missing
    ones and the destination, and ends on an edge square without a landmark.
    """

    @cache
    def at_least(here: Cell, crossed: frozenset[Cell]) -> int:
        ahead = landmarks - crossed
        if ahead:
            to_finish = shortest(here, ahead, None) + 1
        else:
            to_finish = 1 if here in landmarks else _TO_EDGE[here]
        return max(to_finish, players + 1 - len(crossed) + max(0, _TO_EDGE[here] - 1))

    @cache
    def finishes_in(here: Cell, crossed: frozenset[Cell], left: int) -> bool:
        needed = at_least(here, crossed)
        if needed == 0 or needed > left:
            return needed == 0
        onward = [(step, crossed | ({step} & EDGE)) for step in AROUND[here]]
        onward.sort(key=lambda option: (at_least(*option), -len(option[1])))
        return any(finishes_in(*option, left - 1) for option in onward)

    return any(finishes_in(start, frozenset(), limit) for start in starts)
