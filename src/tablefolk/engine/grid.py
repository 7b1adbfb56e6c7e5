"""Square grids. A cell is (row, column), from 0, with row 0 on top."""

import re

from tablefolk.engine.errors import Refusal, shown

Cell = tuple[int, int]


def cells(size: int) -> tuple[Cell, ...]:
    return tuple((row, column) for row in range(size) for column in range(size))


def on_grid(cell: Cell, size: int) -> bool:
    return 0 <= cell[0] < size and 0 <= cell[1] < size


def neighbours(cell: Cell, size: int) -> tuple[Cell, ...]:
    """The cells that touch this one along a side, in reading order."""
    row, column = cell
    around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
    return tuple(other for other in around if on_grid(other, size))


def cell_name(cell: Cell) -> str:
    """As people say it: the column's letter, then the row's number. `a1` is at the top left."""
    return f"{chr(ord('a') + cell[1])}{cell[0] + 1}"


def parse_cell(text: str) -> Cell:
    found = re.fullmatch(r"([a-z]) ?([1-9])", text.strip().lower())
    if not found:
        raise Refusal("not_a_square", text=shown(text))
    return int(found[2]) - 1, ord(found[1]) - ord("a")
