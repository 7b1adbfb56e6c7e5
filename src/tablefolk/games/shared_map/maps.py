"""Random maps that can be finished."""

from random import Random

from tablefolk.engine.grid import Cell
from tablefolk.engine.rules import Frozen, with_item
from tablefolk.games.shared_map.routes import CENTRE, RING, distance, least_limit, shortest

#: How far each kind's shortest route lies between the easiest map's and the limit.
KINDS = {"easy": 0.45, "medium": 0.75, "tight": 1.0}
#: Few maps need more segments than this, however generous the limit.
_LONG = 22
_FEWEST_TRIES, _MOST_TRIES = 30, 150


class Map(Frozen, frozen=True):
    landmarks: tuple[Cell, ...]
    start: Cell
    destination: Cell

    @property
    def length(self) -> int:
        return shortest(self.start, self.landmarks, self.destination)


def random_map(kind: str, players: int, limit: int, rng: Random) -> Map:
    """Scatters the easiest map, a mark at a time, but never beyond the length of its kind."""
    least = least_limit(players)
    wanted = least + round(KINDS[kind] * (min(limit, _LONG) - least))
    land, length = _easiest(players, rng), least
    for tries in range(_MOST_TRIES):
        if length == wanted and tries >= _FEWEST_TRIES:
            break
        changed = _with_one_mark_moved(land, rng)
        if length <= (longer := changed.length) <= wanted:
            land, length = changed, longer
    return Map(tuple(rng.sample(land.landmarks, players)), land.start, land.destination)


def _easiest(players: int, rng: Random) -> Map:
    start = rng.choice(CENTRE)
    first = RING.index(rng.choice([cell for cell in RING if distance(start, cell) == 2]))
    turn = rng.choice((1, -1))
    *landmarks, destination = (RING[(first + turn * n) % len(RING)] for n in range(players + 1))
    return Map(tuple(landmarks), start, destination)


def _with_one_mark_moved(land: Map, rng: Random) -> Map:
    marks = (*land.landmarks, land.destination)
    free = [cell for cell in RING if cell not in marks]
    marks = with_item(marks, rng.randrange(len(marks)), rng.choice(free))
    return Map(marks[:-1], rng.choice((land.start, *CENTRE)), marks[-1])
