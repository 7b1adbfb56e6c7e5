"""A game's `sheet.py` describes its paper kit, with a function `SHEET`.

Lengths are millimetres from a piece's top left corner. `tablefolk.paper` lays the pieces out.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from tablefolk.engine.messages import Translator
from tablefolk.engine.rules import Frozen

#: The largest piece that fits both A4 and Letter, under a heading and inside crop marks.
WIDEST, TALLEST = 180.0, 230.0

INK = "#2b2118"
FAINT = "#b9ad9c"


class Box(Frozen, frozen=True):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    line: str | None = INK
    weight: float = 0.3
    radius: float = 0


class Disc(Frozen, frozen=True):
    x: float
    y: float
    radius: float
    fill: str | None = None
    line: str | None = INK
    weight: float = 0.3


class Line(Frozen, frozen=True):
    points: Sequence[tuple[float, float]]
    line: str = INK
    weight: float = 0.3
    dashed: bool = False


class Label(Frozen, frozen=True):
    """Text centred from top to bottom in its box. It wraps, and shrinks until it fits."""

    text: str
    x: float
    y: float
    width: float
    height: float
    points: float = 11
    bold: bool = False
    colour: str = INK
    align: Literal["left", "centre", "right"] = "centre"


class Art(Frozen, frozen=True):
    """The game's `art/<name>.svg`, fitted into a box."""

    name: str
    x: float
    y: float
    width: float
    height: float


class Token(Frozen, frozen=True):
    """A seat's marker, in the colour and shape that it has on screen, centred on a point."""

    seat: int
    x: float
    y: float
    radius: float


Shape = Box | Disc | Line | Label | Art | Token
Face = Sequence[Shape]


class Pieces(Frozen, frozen=True):
    """Components of one kind and size: one face each, and perhaps one back each."""

    #: A name that is the same in every language, such as "card".
    kind: str
    title: str
    width: float
    height: float
    faces: Sequence[Face]
    backs: Sequence[Face] = ()
    #: False for boards and sheets, which need no crop marks.
    cut: bool = True


class KitRequest(Frozen, frozen=True):
    """The kit that was asked for."""

    players: int
    say: Translator
    #: The chosen pack, or the game's own.
    words: Sequence[str]
    rng: Random


Sheet = Callable[[KitRequest], Sequence[Pieces]]


def number_card(number: int, width: float, height: float, *, seat: int | None = None) -> Face:
    """A playing card with a big number, and its owner's marker in two corners."""
    face: list[Shape] = [
        Box(3, 3, width - 6, height - 6, radius=3, line=FAINT),
        Label(str(number), 0, 0, width, height, points=height * 1.3, bold=True),
    ]
    if seat is not None:
        face += [Token(seat, 9, 9, 3.5), Token(seat, width - 9, height - 9, 3.5)]
    return face


def emblem_back(width: float, height: float) -> Face:
    """A back that is the same on every card, with a margin that forgives a printer's drift."""
    side = min(width, height) * 0.6
    return [Art("emblem", (width - side) / 2, (height - side) / 2, side, side)]


def word_card(word: str, width: float, height: float) -> Face:
    return [
        Box(2.5, 2.5, width - 5, height - 5, radius=3, line=FAINT),
        Label(word, 5, 4, width - 10, height - 8, points=16, bold=True),
    ]


def counters(kind: str, title: str, seats: int, each: int, side: float = 18) -> Pieces:
    """`each` markers for every seat."""
    middle = side / 2
    faces = [
        [Token(seat, middle, middle, side * 0.4)] for seat in range(seats) for _ in range(each)
    ]
    return Pieces(kind, title, side, side, faces)


def score_sheet(
    title: str, columns: Sequence[str], rows: Sequence[str], *, row_height: float = 10
) -> Pieces:
    """An empty table. A blank column heading leaves room for a name."""
    first = 40.0
    column = (WIDEST - first) / len(columns)
    face: list[Shape] = []
    for row, label in enumerate(["", *rows]):
        top, fill = row * row_height, "#f3ede2" if row == 0 else None
        face += [Box(0, top, first, row_height, fill)]
        face += [Label(label, 2, top, first - 4, row_height, bold=True, align="left")]
        for index, heading in enumerate(columns):
            left = first + index * column
            face.append(Box(left, top, column, row_height, fill))
            if row == 0:
                face.append(Label(heading, left + 1, top, column - 2, row_height, bold=True))
    return Pieces("score sheet", title, WIDEST, row_height * (len(rows) + 1), [face], cut=False)
