"""Margin & Meadow: two players fill a 5×5 field, and each scores their largest group."""

from functools import lru_cache

from tablefolk.engine.errors import Refusal
from tablefolk.engine.grid import Cell, cell_name
from tablefolk.engine.rules import (
    Action,
    Frozen,
    GameInfo,
    Options,
    Result,
    Rules,
    View,
    with_item,
)
from tablefolk.games.margin_meadow.board import (
    CELL,
    CENTRE,
    EDGES,
    FIELD,
    LOWER,
    SQUARE,
    TWIN,
    UPPER,
    Edge,
    Squares,
    beside,
    cells_of,
    group_at,
    listings,
)

#: Under `no_mirror`, how many times running a player may answer with the last move's twin.
LONGEST_TWIN_RUN = 2


class Variations(Options, frozen=True):
    no_mirror: bool = False


class Place(Action, frozen=True, tag="place"):
    cell: Cell


class State(Frozen, frozen=True):
    to_act: tuple[int, ...]
    free: Squares
    #: Seat 0's counters. Seat 1 has the other squares that are not free.
    first: Squares
    last: Squares
    #: How many times running each seat has answered with the twin. Empty without `no_mirror`.
    twin_runs: tuple[int, ...]

    @property
    def second(self) -> Squares:
        return FIELD - self.free - self.first

    @property
    def own(self) -> Squares:
        """The counters of the player on turn."""
        return self.first if self.to_act == (0,) else self.second


class Meadow(Frozen, frozen=True):
    """The group that a seat would score now: a point for each cell, and one for each edge."""

    cells: tuple[Cell, ...]
    edges: tuple[Edge, ...]
    score: int


class Table(Frozen, frozen=True):
    counters: tuple[tuple[Cell, ...], tuple[Cell, ...]]
    meadows: tuple[Meadow, Meadow]
    last: Cell | None
    twin_runs: tuple[int, ...]
    #: The free square that `no_mirror` keeps from the player on turn.
    barred: Cell | None


Seen = View[Table, Place, Variations]

PLACE = {square: Place(cell) for square, cell in CELL.items()}
_UPPER_MOVES, _LOWER_MOVES = listings(PLACE)
_TOP, _RIGHT, _BOTTOM, _LEFT = EDGES.values()


def best_group(counters: Squares) -> tuple[int, Squares]:
    """The score and squares of the largest group. Among equals, the one on more edges counts."""
    counters = counters & beside(counters) or counters  # a lone one loses to any group
    best = best_size = best_score = 0
    while counters and counters.bit_count() >= best_size:
        group = group_at(counters & -counters, counters)
        counters -= group
        size = group.bit_count()
        if size >= best_size:
            score = size + (group & _TOP > 0) + (group & _RIGHT > 0)
            score += (group & _BOTTOM > 0) + (group & _LEFT > 0)
            if size > best_size or score > best_score:
                best, best_size, best_score = group, size, score
    return best_score, best


@lru_cache(maxsize=1024)  # every view shows both meadows, and a move changes only one
def meadow(counters: Squares) -> Meadow:
    score, group = best_group(counters)
    return Meadow(cells_of(group), tuple(edge for edge in EDGES if group & EDGES[edge]), score)


def barred(state: State) -> Squares:
    """The twin, if it would be the player's third running and another square is free."""
    if not any(state.twin_runs[seat] == LONGEST_TWIN_RUN for seat in state.to_act):
        return 0
    twin = TWIN[state.last]
    return 0 if twin == state.free else twin & state.free


class MarginMeadow(Rules[State, Table, Place, Variations]):
    info = GameInfo(
        id="margin-meadow",
        min_players=2,
        max_players=2,
        minutes=25,
        kind="strategy",
        rulebook="Brenuloki",
    )
    options_type = Variations
    table_type = Table
    move_type = Place

    def setup(self, players: int, options: Variations) -> State:
        return State((0,), FIELD, 0, 0, (0, 0) if options.no_mirror else ())

    def awaited(self, state: State) -> tuple[int, ...]:
        return state.to_act

    def moves(self, state: State, seat: int) -> tuple[Place, ...]:
        if seat not in state.to_act:
            return ()
        allowed = state.free - barred(state) if state.twin_runs else state.free
        return _UPPER_MOVES[allowed & UPPER] + _LOWER_MOVES[allowed >> LOWER]

    def check(self, state: State, seat: int, move: Place) -> None:
        if move.cell == CENTRE:
            raise Refusal("centre")
        if move.cell not in SQUARE:
            raise Refusal("off_the_field")
        if not state.free & SQUARE[move.cell]:
            raise Refusal("taken", square=cell_name(move.cell))
        raise Refusal("third_twin", square=cell_name(move.cell))

    def apply(self, state: State, seat: int, move: Place) -> State:
        square = SQUARE[move.cell]
        free, runs = state.free - square, state.twin_runs
        if runs:
            runs = with_item(runs, seat, runs[seat] + 1 if TWIN[square] == state.last else 0)
        if seat == 0:
            return State((1,), free, state.first + square, square, runs)
        return State((0,) if free else (), free, state.first, square, runs)

    def table(self, state: State, seat: int | None) -> Table:
        first, second = state.first, state.second
        return Table(
            (cells_of(first), cells_of(second)),
            (meadow(first), meadow(second)),
            CELL.get(state.last),
            state.twin_runs,
            CELL.get(barred(state)) if state.twin_runs else None,
        )

    def result(self, state: State) -> Result | None:
        if state.free:
            return None
        first, second = best_group(state.first)[0], best_group(FIELD - state.first)[0]
        winners = (0, 1) if first == second else (0,) if first > second else (1,)
        return Result((first, second), winners)


RULES = MarginMeadow()
