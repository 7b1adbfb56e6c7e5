"""The paper kit: ready-made maps that can all be finished, and blank ones."""

from tablefolk.engine.grid import Cell
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import (
    FAINT,
    Art,
    Box,
    Face,
    KitRequest,
    Label,
    Pieces,
    Shape,
    Token,
)
from tablefolk.games.shared_map.maps import KINDS, Map, random_map
from tablefolk.games.shared_map.routes import CELLS, CENTRE, EDGE, SIZE
from tablefolk.games.shared_map.rules import PRINTED_LIMIT

#: Each seat's landmark, as on the screen.
LANDMARKS = ("lighthouse", "castle", "fir", "tent", "mountain", "windmill")
MAPS_OF_A_KIND = 4

_WIDTH, _HEIGHT = 88.0, 112.0
_LEFT, _TOP, _SQUARE = 7.0, 16.0, 12.5
_MEADOW, _SAND = "#e9f3d9", "#fbf3df"


def kit(request: KitRequest) -> list[Pieces]:
    say = request.say
    ready = [
        _ready_made(kind, random_map(kind, request.players, PRINTED_LIMIT, request.rng), say)
        for kind in KINDS
        for _ in range(MAPS_OF_A_KIND)
    ]
    blank = [_blank(say("paper.own"), say)] * MAPS_OF_A_KIND
    return [
        Pieces("map", say("paper.maps"), _WIDTH, _HEIGHT, ready),
        Pieces("blank map", say("paper.blank"), _WIDTH, _HEIGHT, blank),
    ]


def _corner(cell: Cell) -> tuple[float, float]:
    return _LEFT + cell[1] * _SQUARE, _TOP + cell[0] * _SQUARE


def _blank(title: str, say: Translator) -> list[Shape]:
    side = SIZE * _SQUARE
    face: list[Shape] = [Label(title, _LEFT, 3, 32, 8, points=13, bold=True, align="left")]
    for cell in CELLS:
        fill = _MEADOW if cell in EDGE else _SAND if cell in CENTRE else None
        face.append(Box(*_corner(cell), _SQUARE, _SQUARE, fill, FAINT))
    face.append(Box(_LEFT, _TOP, side, side, weight=0.5))
    for index, letter in enumerate("abcdef"):
        face.append(Label(letter, _LEFT + index * _SQUARE, _TOP - 4.5, _SQUARE, 4, points=8))
        face.append(Label(str(index + 1), 2, _TOP + index * _SQUARE, 4.5, _SQUARE, points=8))
    box = side / PRINTED_LIMIT
    face += [Box(_LEFT + index * box, 95, box, box) for index in range(PRINTED_LIMIT)]
    face.append(Label(say("paper.segments"), _LEFT, 100, side, 5, points=8))
    return face


def _ready_made(kind: str, land: Map, say: Translator) -> Face:
    face = _blank(say(f"paper.{kind}"), say)
    shortest = say("paper.shortest", length=land.length)
    face.append(Label(shortest, 40, 3, 42, 8, points=9, align="right"))
    marks = [(land.start, "home"), (land.destination, "flag")]
    for cell, art in [*marks, *zip(land.landmarks, LANDMARKS, strict=False)]:
        x, y = _corner(cell)
        face.append(Art(art, x + 1.5, y + 1.5, _SQUARE - 3, _SQUARE - 3))
    for seat, cell in enumerate(land.landmarks):
        x, y = _corner(cell)
        face.append(Token(seat, x + 2, y + 2, 1.3))
    for left, art, key in ((18, "home", "start"), (46, "flag", "destination")):
        face.append(Art(art, left, 105, 4, 4))
        face.append(Label(say(f"paper.{key}"), left + 5, 105, 22, 4, points=8, align="left"))
    return face


SHEET = kit
