"""Margin & Meadow on paper: the field, twelve counters each, and a score sheet."""

from tablefolk.engine.grid import cells
from tablefolk.engine.parts.sheet import (
    WIDEST,
    Art,
    Box,
    KitRequest,
    Label,
    Pieces,
    Shape,
    counters,
    score_sheet,
)
from tablefolk.games.margin_meadow.rules import CENTRE, FIELD, SIZE

_RIM = 10.0
_SQUARE = (WIDEST - 2 * _RIM) / SIZE
_GAMES = 4


def kit(request: KitRequest) -> list[Pieces]:
    say = request.say
    rows = [
        say(f"paper.{row}", number=game + 1)
        for game in range(_GAMES)
        for row in ("meadow", "edges", "total")
    ]
    return [
        Pieces("board", say("paper.board"), WIDEST, WIDEST, [_field()], cut=False),
        counters("counter", say("paper.counters"), request.players, len(FIELD) // 2, side=26),
        score_sheet(say("paper.scores"), [""] * request.players, rows, row_height=8),
    ]


def _field() -> list[Shape]:
    face: list[Shape] = [Box(0, 0, WIDEST, WIDEST, "#ecd6b3", weight=0.8, radius=6)]
    for row, column in cells(SIZE):
        left, top = _RIM + column * _SQUARE, _RIM + row * _SQUARE
        face.append(
            Box(left, top, _SQUARE, _SQUARE, "#f7f9e4" if (row + column) % 2 else "#e9f0cd")
        )
        if (row, column) == CENTRE:
            face.append(Art("pond", left, top, _SQUARE, _SQUARE))
    for index in range(SIZE):
        along = _RIM + index * _SQUARE
        face.append(Label("abcde"[index], along, 0, _SQUARE, _RIM, points=14, bold=True))
        face.append(Label(str(index + 1), 0, along, _RIM, _SQUARE, points=14, bold=True))
    return face


SHEET = kit
