"""Grimaffen on paper: thirty tiles with coloured backs, a die to fold and a crown."""

from itertools import pairwise

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import Art, Face, KitRequest, Label, Line, Pieces, Shape
from tablefolk.games.grimaffen.pieces import COLOUR_OF, FACES, TILES, Colour, Tile

TILE_WIDTH, TILE_HEIGHT = 45.0, 57.0
DIE_SIDE = 28.0

_MARGIN = 3.0
_PICTURE = TILE_WIDTH - 2 * _MARGIN
_TAB = 7.0

#: The die's net is a cross, in units of a side. These are its faces' corners.
_NET = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
#: Its outline, clockwise. Of each two edges that meet when it is folded, one has a tab.
_OUTLINE = (
    (0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (3, 1), (4, 1),
    (4, 2), (3, 2), (2, 2), (2, 3), (1, 3), (1, 2), (0, 2), (0, 1),
)  # fmt: skip
_TABBED_EDGES = (0, 4, 5, 6, 7, 8, 12)
_FOLDS = (
    ((1, 1), (2, 1)), ((1, 2), (2, 2)), ((1, 1), (1, 2)), ((2, 1), (2, 2)), ((3, 1), (3, 2)),
)  # fmt: skip

_CROWN = 70.0, 66.0


def kit(request: KitRequest) -> list[Pieces]:
    say = request.say
    fronts = [_front(tile, say) for tile in TILES]
    backs = [_back(COLOUR_OF[tile], say) for tile in TILES]
    die_size = 4 * DIE_SIDE + _TAB, 3 * DIE_SIDE
    return [
        Pieces("tile", say("paper.tiles"), TILE_WIDTH, TILE_HEIGHT, fronts, backs),
        Pieces("die", say("paper.die"), *die_size, [_die(say)], cut=False),
        Pieces("crown", say("paper.crown"), *_CROWN, [_crown(say)]),
    ]


def _front(tile: Tile, say: Translator) -> Face:
    below = _MARGIN + _PICTURE
    return [
        Art(tile, _MARGIN, _MARGIN, _PICTURE, _PICTURE),
        Label(say(f"screen.tiles.{tile}.name"), _MARGIN, below + 0.5, _PICTURE, 5.5, 12, bold=True),
        Label(say(f"screen.tiles.{tile}.instruction"), _MARGIN, below + 5.6, _PICTURE, 7, 8),
    ]


def _back(colour: Colour, say: Translator) -> Face:
    below = _MARGIN + _PICTURE
    return [
        Art(f"back-{colour}", _MARGIN, _MARGIN, _PICTURE, _PICTURE),
        Label(
            say(f"screen.colours.{colour}.category"),
            _MARGIN,
            below + 1.5,
            _PICTURE,
            6,
            10,
            bold=True,
        ),
        Label(say(f"screen.colours.{colour}.name"), _MARGIN, below + 7, _PICTURE, 4.5, 9),
    ]


def _die(say: Translator) -> Face:
    face: list[Shape] = [Line([_at(start), _at(end)], dashed=True) for start, end in _FOLDS]
    for shown, corner in zip(FACES, _NET, strict=True):
        x, y = _at(corner)
        art = shown if shown == "banana" else f"back-{shown}"
        face.append(Art(art, x + 1.5, y + 1.5, DIE_SIDE - 3, DIE_SIDE - 3))
    x, y = _at((2, 2))
    face.append(
        Label(say("paper.folding"), x + 4, y + _TAB + 3, 2 * DIE_SIDE, 16, 10, align="left")
    )
    for index, (start, end) in enumerate(pairwise(map(_at, _OUTLINE))):
        face.append(Line([start, end], dashed=index in _TABBED_EDGES))
        if index in _TABBED_EDGES:
            face += _tab(start, end, say)
    return face


def _tab(start: tuple[float, float], end: tuple[float, float], say: Translator) -> Face:
    """A trapezium on the outside of an edge of the outline."""
    (x, y), (to_x, to_y) = start, end
    along_x, along_y = (to_x - x) * _TAB / DIE_SIDE, (to_y - y) * _TAB / DIE_SIDE
    out_x, out_y = along_y, -along_x
    near = x + out_x + along_x, y + out_y + along_y
    far = to_x + out_x - along_x, to_y + out_y - along_y
    middle_x, middle_y = (x + to_x + out_x) / 2, (y + to_y + out_y) / 2
    return [
        Line([start, near, far, end]),
        Label(say("paper.glue"), middle_x - 3.2, middle_y - 2, 6.4, 4, 7),
    ]


def _at(corner: tuple[int, int]) -> tuple[float, float]:
    return corner[0] * DIE_SIDE, corner[1] * DIE_SIDE


def _crown(say: Translator) -> Face:
    width, height = _CROWN
    return [
        Art("crown", 5, 2, width - 10, height - 15),
        Label(say("paper.king"), 4, height - 14, width - 8, 10, 18, bold=True),
    ]


SHEET = kit
