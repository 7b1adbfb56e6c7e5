"""Margin & Meadow: two players fill a 5×5 field, and each scores their largest group."""

from typing import Literal, TypeVar

from tablefolk.engine.errors import Refusal
from tablefolk.engine.grid import Cell, cell_name, cells, neighbours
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

Edge = Literal["top", "right", "bottom", "left"]
#: Counters of one seat that are joined along their sides.
Group = frozenset[Cell]

SIZE = 5
CENTRE = (2, 2)
#: The centre is a pond: it is never played, and connects nothing.
FIELD = tuple(cell for cell in cells(SIZE) if cell != CENTRE)
BESIDE = {cell: frozenset(neighbours(cell, SIZE)) - {CENTRE} for cell in FIELD}
EDGES: dict[Edge, frozenset[Cell]] = {
    "top": frozenset((0, column) for column in range(SIZE)),
    "right": frozenset((row, SIZE - 1) for row in range(SIZE)),
    "bottom": frozenset((SIZE - 1, column) for column in range(SIZE)),
    "left": frozenset((row, 0) for row in range(SIZE)),
}
#: Under `no_mirror`, how many times running a player may answer with the last move's twin.
LONGEST_TWIN_RUN = 2


class Variations(Options, frozen=True):
    no_mirror: bool = False


class Place(Action, frozen=True, tag="place"):
    cell: Cell


PLACES = tuple(Place(cell) for cell in FIELD)


class Meadow(Frozen, frozen=True):
    """The group that a seat would score now: a point for each cell, and one for each edge."""

    cells: tuple[Cell, ...]
    edges: tuple[Edge, ...]
    score: int


NO_MEADOW = Meadow((), (), 0)


class State(Frozen, frozen=True):
    to_act: tuple[int, ...]
    #: A move for each free square.
    free: tuple[Place, ...]
    counters: tuple[tuple[Cell, ...], tuple[Cell, ...]]
    groups: tuple[tuple[Group, ...], tuple[Group, ...]]
    meadows: tuple[Meadow, Meadow]
    last: Cell | None
    #: How many times running each seat has answered with the twin. Empty without `no_mirror`.
    twin_runs: tuple[int, ...]


class Board(Frozen, frozen=True):
    counters: tuple[tuple[Cell, ...], tuple[Cell, ...]]
    meadows: tuple[Meadow, Meadow]
    last: Cell | None
    twin_runs: tuple[int, ...]
    #: The free square that `no_mirror` keeps from the player on turn.
    barred: Cell | None


Seen = View[Board, Place, Variations]


_Item = TypeVar("_Item")


def with_own(pair: tuple[_Item, _Item], seat: int, own: _Item) -> tuple[_Item, _Item]:
    return (pair[0], own) if seat else (own, pair[1])


def twin(cell: Cell) -> Cell:
    """The square that this one lands on when the board is turned by 180°."""
    return SIZE - 1 - cell[0], SIZE - 1 - cell[1]


def with_counter(groups: tuple[Group, ...], cell: Cell) -> tuple[Group, ...]:
    """A new counter makes one group with all those beside it. That group comes first."""
    joined, apart = frozenset([cell]), []
    for group in groups:
        if group.isdisjoint(BESIDE[cell]):
            apart.append(group)
        else:
            joined |= group
    return joined, *apart


def scored(group: Group) -> Meadow:
    """A group scores its size, and a point for each edge that it touches."""
    edges = [edge for edge, line in EDGES.items() if not group.isdisjoint(line)]
    return Meadow(tuple(sorted(group)), tuple(edges), len(group) + len(edges))


def meadow_after(meadow: Meadow, grown: Group) -> Meadow:
    """The largest group counts. Among equals it is the one that scores best, then the lowest."""
    if len(grown) < len(meadow.cells):
        return meadow
    if len(grown) > len(meadow.cells):
        return scored(grown)
    return max(meadow, scored(grown), key=lambda each: (each.score, each.cells[-1]))


def barred(state: State) -> Cell | None:
    """The twin, if it would be the player's third running and another square is free."""
    if not state.twin_runs or not state.last or len(state.free) < 2:
        return None
    answer, run = twin(state.last), state.twin_runs[state.to_act[0]]
    return answer if run == LONGEST_TWIN_RUN and Place(answer) in state.free else None


class MarginMeadow(Rules[State, Board, Place, Variations]):
    info = GameInfo(
        id="margin-meadow",
        min_players=2,
        max_players=2,
        minutes=25,
        kind="strategy",
        rulebook="Brenuloki",
        colour="#3d6f24",
        needs_reading=False,
    )
    options_type = Variations
    board_type = Board
    move_type = Place

    def setup(self, players: int, options: Variations) -> State:
        twin_runs = (0, 0) if options.no_mirror else ()
        return State((0,), PLACES, ((), ()), ((), ()), (NO_MEADOW, NO_MEADOW), None, twin_runs)

    def awaited(self, state: State) -> tuple[int, ...]:
        return state.to_act

    def moves(self, state: State, seat: int) -> tuple[Place, ...]:
        if seat not in state.to_act:
            return ()
        if cell := barred(state):
            return tuple(move for move in state.free if move.cell != cell)
        return state.free

    def check(self, state: State, seat: int, move: Place) -> None:
        if move.cell == CENTRE:
            raise Refusal("centre")
        if move.cell not in FIELD:
            raise Refusal("off_the_field")
        if move not in state.free:
            raise Refusal("taken", square=cell_name(move.cell))
        raise Refusal("third_twin", square=cell_name(move.cell))

    def apply(self, state: State, seat: int, move: Place) -> State:
        cell, index, runs = move.cell, state.free.index(move), state.twin_runs
        free = state.free[:index] + state.free[index + 1 :]
        groups = with_counter(state.groups[seat], cell)
        if runs:
            runs = with_item(runs, seat, runs[seat] + 1 if twin(cell) == state.last else 0)
        return State(
            to_act=(1 - seat,) if free else (),
            free=free,
            counters=with_own(state.counters, seat, tuple(sorted((*state.counters[seat], cell)))),
            groups=with_own(state.groups, seat, groups),
            meadows=with_own(state.meadows, seat, meadow_after(state.meadows[seat], groups[0])),
            last=cell,
            twin_runs=runs,
        )

    def board(self, state: State, seat: int | None) -> Board:
        return Board(state.counters, state.meadows, state.last, state.twin_runs, barred(state))

    def result(self, state: State) -> Result | None:
        return None if state.free else highest_wins([meadow.score for meadow in state.meadows])


RULES = MarginMeadow()
