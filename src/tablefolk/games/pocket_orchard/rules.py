"""Pocket Orchard: nine fruit tiles each, from a shared market, for pairs and mixed rows."""

from functools import lru_cache
from typing import Literal, get_args

from tablefolk.engine.errors import Refusal
from tablefolk.engine.grid import Cell, cells, neighbours, on_grid
from tablefolk.engine.rules import (
    Action,
    Frozen,
    GameInfo,
    Options,
    Result,
    Rules,
    View,
    highest_wins,
    with_item,
)

Fruit = Literal["apple", "pear", "plum"]
FRUITS: tuple[Fruit, ...] = get_args(Fruit)
TILES_PER_FRUIT = 12
MARKET_SIZE = 4
SIZE = 3
MIXED_ROW_POINTS = 3

CELLS = cells(SIZE)
#: Places that may hold a tile: the market's four, or an orchard's nine in reading order.
Tiles = tuple[Fruit | None, ...]
#: The pairs of an orchard's places that share a side.
SIDES = tuple(
    (CELLS.index(cell), CELLS.index(other))
    for cell in CELLS
    for other in neighbours(cell, SIZE)
    if cell < other
)


class Plant(Action, frozen=True, tag="plant"):
    fruit: Fruit
    cell: Cell


class Draw(Action, frozen=True, tag="draw"):
    fruit: Fruit


class Planting(Frozen, frozen=True):
    seat: int
    fruit: Fruit
    cell: Cell
    #: The place in the market that the tile came from.
    stall: int


class State(Frozen, frozen=True):
    orchards: tuple[Tiles, ...]
    market: Tiles
    #: How many apples, pears and plums lie face down.
    pile: tuple[int, ...]
    planted: int
    last: Planting | None


class Orchard(Frozen, frozen=True):
    tiles: Tiles
    pairs: tuple[tuple[Cell, Cell], ...]
    mixed_rows: tuple[int, ...]
    pair_points: int
    row_points: int
    score: int


class Board(Frozen, frozen=True):
    orchards: tuple[Orchard, ...]
    market: Tiles
    #: Anyone can count the pile's fruits, because every other tile lies face up.
    pile: tuple[int, ...]
    last: Planting | None
    #: What each of the viewer's legal moves scores at once, in their order.
    gains: tuple[int, ...]


Seen = View[Board, Plant, Options]

_PLANTS = {fruit: [Plant(fruit, cell) for cell in CELLS] for fruit in FRUITS}
_DRAWS = [Draw(fruit) for fruit in FRUITS]


@lru_cache(maxsize=1024)
def open_places(taken: tuple[bool, ...]) -> tuple[int, ...]:
    """The first tile goes anywhere. Every later one touches another along a side."""
    if not any(taken):
        return tuple(range(len(CELLS)))
    beside = {two if taken[one] else one for one, two in SIDES if taken[one] != taken[two]}
    return tuple(sorted(beside))


@lru_cache(maxsize=4096)
def harvest(tiles: Tiles) -> Orchard:
    """One point for each matching pair, and three for each row with all three fruits."""
    pairs = tuple(
        [(CELLS[one], CELLS[two]) for one, two in SIDES if tiles[one] and tiles[one] == tiles[two]]
    )
    mixed = tuple(
        [row for row in range(SIZE) if {*tiles[row * SIZE : (row + 1) * SIZE]} == {*FRUITS}]
    )
    row_points = MIXED_ROW_POINTS * len(mixed)
    return Orchard(tiles, pairs, mixed, len(pairs), row_points, len(pairs) + row_points)


def planted(tiles: Tiles, move: Plant) -> Tiles:
    return with_item(tiles, CELLS.index(move.cell), move.fruit)


def gain(tiles: Tiles, move: Plant) -> int:
    return harvest(planted(tiles, move)).score - harvest(tiles).score


def is_over(state: State) -> bool:
    return state.planted == len(CELLS) * len(state.orchards)


def needs_refill(state: State) -> bool:
    return None in state.market and any(state.pile) and not is_over(state)


class PocketOrchard(Rules[State, Board, Plant, Options]):
    info = GameInfo(
        id="pocket-orchard",
        min_players=2,
        max_players=4,
        minutes=25,
        kind="strategy",
        rulebook="Gremulaxi",
        colour="#6b6200",
        needs_reading=False,
    )
    board_type = Board
    move_type = Plant
    chance_type = Draw

    def setup(self, players: int, options: Options) -> State:
        bare: Tiles = (None,) * len(CELLS)
        pile = (TILES_PER_FRUIT,) * len(FRUITS)
        return State((bare,) * players, (None,) * MARKET_SIZE, pile, 0, None)

    def chances(self, state: State) -> list[tuple[Draw, int]]:
        if not needs_refill(state):
            return []
        return [(draw, left) for draw, left in zip(_DRAWS, state.pile, strict=True) if left]

    def resolve(self, state: State, outcome: Draw) -> State:
        kind = FRUITS.index(outcome.fruit)
        market = with_item(state.market, state.market.index(None), outcome.fruit)
        pile = with_item(state.pile, kind, state.pile[kind] - 1)
        return State(state.orchards, market, pile, state.planted, state.last)

    def awaited(self, state: State) -> tuple[int, ...]:
        if is_over(state) or needs_refill(state):
            return ()
        return (state.planted % len(state.orchards),)

    def moves(self, state: State, seat: int) -> list[Plant]:
        if seat not in self.awaited(state):
            return []
        places = open_places(tuple(map(bool, state.orchards[seat])))
        on_offer = [_PLANTS[fruit] for fruit in FRUITS if fruit in state.market]
        return [plants[place] for plants in on_offer for place in places]

    def check(self, state: State, seat: int, move: Plant) -> None:
        if move.fruit not in state.market:
            raise Refusal("not_in_market")
        if not on_grid(move.cell, SIZE):
            raise Refusal("outside_orchard")
        if state.orchards[seat][CELLS.index(move.cell)]:
            raise Refusal("square_taken")
        raise Refusal("not_touching")

    def apply(self, state: State, seat: int, move: Plant) -> State:
        stall = state.market.index(move.fruit)
        return State(
            with_item(state.orchards, seat, planted(state.orchards[seat], move)),
            with_item(state.market, stall, None),
            state.pile,
            state.planted + 1,
            Planting(seat, move.fruit, move.cell, stall),
        )

    def board(self, state: State, seat: int | None) -> Board:
        gains: tuple[int, ...] = ()
        if seat is not None:
            gains = tuple([gain(state.orchards[seat], move) for move in self.moves(state, seat)])
        orchards = tuple(map(harvest, state.orchards))
        return Board(orchards, state.market, state.pile, state.last, gains)

    def result(self, state: State) -> Result | None:
        if not is_over(state):
            return None
        return highest_wins([harvest(tiles).score for tiles in state.orchards])


RULES = PocketOrchard()
