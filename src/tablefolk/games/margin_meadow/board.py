"""Sets of squares as the bits of an integer, which is what makes the rules fast.

A row takes six bits. The sixth is always clear, so a shift sideways never wraps into another row.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from tablefolk.engine.grid import Cell, cells

Squares = int
Edge = Literal["top", "right", "bottom", "left"]
_Item = TypeVar("_Item")

SIZE = 5
CENTRE = (2, 2)
ROW = SIZE + 1

#: The 24 cells that can be played, in reading order, and the bit of each.
SQUARE = {cell: 1 << (cell[0] * ROW + cell[1]) for cell in cells(SIZE) if cell != CENTRE}
CELL = {square: cell for cell, square in SQUARE.items()}
FIELD: Squares = sum(CELL)
#: The square that each one lands on when the board is turned by 180°.
TWIN = {square: SQUARE[4 - row, 4 - column] for square, (row, column) in CELL.items()}


def squares_of(places: Iterable[Cell]) -> Squares:
    return sum(SQUARE[cell] for cell in places)


EDGES: dict[Edge, Squares] = {
    "top": squares_of((0, column) for column in range(SIZE)),
    "right": squares_of((row, 4) for row in range(SIZE)),
    "bottom": squares_of((4, column) for column in range(SIZE)),
    "left": squares_of((row, 0) for row in range(SIZE)),
}

#: The centre's bit parts the board into an upper and a lower half of twelve squares.
_HALF = CENTRE[0] * ROW + CENTRE[1]
UPPER, LOWER = (1 << _HALF) - 1, _HALF + 1


def listings(items: Mapping[int, _Item]) -> tuple[list[tuple[_Item, ...]], ...]:
    """Ready-made tuples of the items of any squares, in two tables, one for each half.

    The whole tuple is `upper[squares & UPPER] + lower[squares >> LOWER]`.
    """
    halves = []
    for lowest in (0, LOWER):
        half: list[tuple[_Item, ...]] = [()]
        for bit in range(lowest, lowest + _HALF):
            added = (items[1 << bit],) if 1 << bit in items else ()
            half += [listing + added for listing in half]
        halves.append(half)
    return tuple(halves)


_UPPER_CELLS, _LOWER_CELLS = listings(CELL)


def cells_of(squares: Squares) -> tuple[Cell, ...]:
    return _UPPER_CELLS[squares & UPPER] + _LOWER_CELLS[squares >> LOWER]


def beside(squares: Squares) -> Squares:
    """The squares that touch any of these along a side, and some bits that are off the field."""
    return squares << 1 | squares >> 1 | squares << ROW | squares >> ROW


def group_at(start: Squares, counters: Squares) -> Squares:
    """The group of the counter on `start`: all that are joined to it along their sides."""
    apart = counters - start
    # `beside` is written out, because this loop is where scoring spends its time.
    while start := (start << 1 | start >> 1 | start << ROW | start >> ROW) & apart:
        apart -= start
    return counters - apart
