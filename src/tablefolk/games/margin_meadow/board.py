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

#: The pond parts the board into an upper and a lower half of twelve squares.
UPPER = squares_of(cell for cell in SQUARE if cell < CENTRE)
LOWER = FIELD - UPPER
#: The squares of the upper half that have a square of the lower half below them.
WEST_BANK, EAST_BANK = squares_of([(2, 0), (2, 1)]), squares_of([(1, 3), (1, 4)])


def listings(items: Mapping[int, _Item]) -> list[list[tuple[_Item, ...]]]:
    """Ready-made tuples of the items of any squares, in a table for each third of the board.

    `cells_of` shows how to join them. Two larger tables are slower: they outgrow the CPU's cache.
    """
    thirds = []
    for bits in (range(9), range(9, 20), range(20, 29)):
        third: list[tuple[_Item, ...]] = [()]
        for bit in bits:
            added = (items[1 << bit],) if 1 << bit in items else ()
            third += [listing + added for listing in third]
        thirds.append(third)
    return thirds


_FIRST, _MIDDLE, _LAST = listings(CELL)


def cells_of(squares: Squares) -> tuple[Cell, ...]:
    return _FIRST[squares & 0x1FF] + _MIDDLE[squares >> 9 & 0x7FF] + _LAST[squares >> 20]


def beside(squares: Squares) -> Squares:
    """The squares that touch any of these along a side, and some bits that are off the field."""
    return squares << 1 | squares >> 1 | squares << ROW | squares >> ROW


def groups(counters: Squares) -> list[Squares]:
    """The counters, parted into those that are joined along their sides."""
    found = []
    while counters:
        group = counters & -counters
        while joined := beside(group) & counters & ~group:
            group += joined
        found.append(group)
        counters -= group
    return found
