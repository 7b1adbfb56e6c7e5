"""Grimaffen for learning agents. A view holds no face-down motif, so an agent needs a memory."""

from tablefolk.engine.errors import Refusal
from tablefolk.engine.parts.encoding import Encoding, one_hot, seats_from
from tablefolk.games.grimaffen.model import Choose, Draw, GrimaffenOptions, Move, Recall, Roll, Seen
from tablefolk.games.grimaffen.pieces import COLOURS, FACES, TILES, Tile


def _tile(tile: Tile | None) -> list[float]:
    return [float(tile == each) for each in TILES]


class GrimaffenEncoding(Encoding[Seen, Move, GrimaffenOptions]):
    def actions(self, players: int, options: GrimaffenOptions) -> list[Move]:
        if options.mode == "live":
            raise Refusal("agents_tap")
        return [*map(Choose, COLOURS), *map(Recall, TILES)]

    def outcomes(self, players: int, options: GrimaffenOptions) -> list[Roll | Draw]:
        return [*map(Roll, FACES), *map(Draw, TILES)]

    def longest(self, players: int, options: GrimaffenOptions) -> int:
        """A free choice and a whole turn for each tile, and each seat's last turn of thirty."""
        return sum(1 + length for length in range(1, len(TILES) + 1)) + players * len(TILES)

    def features(self, view: Seen) -> list[float]:
        """The phase, each seat's standing, the backs, the place due, and the two motifs on show."""
        table, last = view.table, view.table.last
        out = {slip.seat for slip in table.slips}
        features = [float(table.phase == phase) for phase in ("choose", "perform", "final")]
        for seat in seats_from(view.seat, view.players):
            features += map(float, (seat == table.performer, seat in out, seat in table.finishers))
        features += [float(back == colour) for back in table.row for colour in COLOURS]
        features += [0.0] * len(COLOURS) * (len(TILES) - len(table.row))
        features += one_hot(table.done, len(TILES)) + _tile(table.face_up)
        tile, position = (last.tile, last.position) if last else (None, None)
        features += _tile(tile) + one_hot(position, len(TILES))
        return [*features, float(last is not None and last.correct)]


ENCODING = GrimaffenEncoding()
