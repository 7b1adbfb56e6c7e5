"""Pocket Orchard as numbers."""

from tablefolk.engine.parts.encoding import Encoding, one_hot, seats_from
from tablefolk.engine.rules import Options
from tablefolk.games.pocket_orchard.rules import (
    CELLS,
    FRUITS,
    MARKET_SIZE,
    TILES_PER_FRUIT,
    Draw,
    Plant,
    Seen,
)


class OrchardEncoding(Encoding[Seen, Plant, Options]):
    def actions(self, players: int, options: Options) -> list[Plant]:
        return [Plant(fruit, cell) for fruit in FRUITS for cell in CELLS]

    def outcomes(self, players: int, options: Options) -> list[Draw]:
        return [Draw(fruit) for fruit in FRUITS]

    def longest(self, players: int, options: Options) -> int:
        return players * len(CELLS)

    def features(self, view: Seen) -> list[float]:
        """Each orchard by square and fruit, the market's and the pile's counts, and whose turn."""
        table, seats = view.table, seats_from(view.seat, view.players)
        tiles = [tile for seat in seats for tile in table.orchards[seat].tiles]
        return [
            *(float(tile == fruit) for tile in tiles for fruit in FRUITS),
            *(table.market.count(fruit) / MARKET_SIZE for fruit in FRUITS),
            *(left / TILES_PER_FRUIT for left in table.pile),
            *one_hot(seats.index(view.to_act[0]) if view.to_act else None, view.players),
        ]


ENCODING = OrchardEncoding()
