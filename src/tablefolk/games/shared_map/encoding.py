"""The Shared Map as numbers. Plans are only talk, and are left out."""

from tablefolk.engine.parts.encoding import Encoding, one_hot, seats_from
from tablefolk.games.shared_map.routes import CELLS, CENTRE
from tablefolk.games.shared_map.rules import (
    EDGE_CELLS,
    Destination,
    Landmark,
    Move,
    Seen,
    Start,
    Step,
    Variations,
)

_PHASES = ("landmark", "start", "destination", "route", "over")


class MapEncoding(Encoding[Seen, Move, Variations]):
    def actions(self, players: int, options: Variations) -> list[Move]:
        return [
            *map(Landmark, EDGE_CELLS),
            *map(Start, CENTRE),
            *map(Destination, EDGE_CELLS),
            *map(Step, CELLS),
        ]

    def longest(self, players: int, options: Variations) -> int:
        return players + 2 + options.limit

    def features(self, view: Seen) -> list[float]:
        """Five planes of the map, then the phase, whose turn it is and the segments left."""
        table, seats = view.table, seats_from(view.seat, view.players)
        ahead = set(table.landmarks) - set(table.route)
        planes = (table.landmarks, ahead, (table.destination,), table.route, table.route[-1:])
        return [
            *(float(cell in plane) for plane in planes for cell in CELLS),
            *one_hot(_PHASES.index(table.phase), len(_PHASES)),
            *one_hot(seats.index(view.to_act[0]) if view.to_act else None, view.players),
            table.segments_left / view.options.limit,
        ]


ENCODING = MapEncoding()
