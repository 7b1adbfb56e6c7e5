"""The paper kit: fruit tiles, an orchard each, the market and a score sheet."""

from msgspec import structs

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import (
    FAINT,
    Art,
    Box,
    Face,
    KitRequest,
    Label,
    Line,
    Pieces,
    Token,
    emblem_back,
    score_sheet,
)
from tablefolk.games.pocket_orchard.rules import CELLS, FRUITS, MARKET_SIZE, TILES_PER_FRUIT

_TILE, _SQUARE = 26.0, 27.0
_ORCHARD_WIDTH, _ORCHARD_HEIGHT = 89.0, 112.0
_MARKET_WIDTH, _MARKET_HEIGHT = 176.0, 46.0
_GRASS, _STRAW = "#e4f1d6", "#f8eed6"
_GAMES = 4


def kit(request: KitRequest) -> list[Pieces]:
    say = request.say
    tiles = [
        [Art(fruit, 3, 3, _TILE - 6, _TILE - 6)] for fruit in FRUITS for _ in range(TILES_PER_FRUIT)
    ]
    backs = [emblem_back(_TILE, _TILE)] * len(tiles)
    orchards = [_orchard(seat, say) for seat in range(request.players)]
    rows = [say(f"paper.{row}") for row in ("pairs", "rows", "total")]
    scores = score_sheet(say("paper.scores"), [""] * request.players, rows)
    return [
        Pieces("tile", say("paper.tiles"), _TILE, _TILE, tiles, backs),
        Pieces("orchard", say("paper.orchards"), _ORCHARD_WIDTH, _ORCHARD_HEIGHT, orchards),
        Pieces(
            "market", say("paper.market"), _MARKET_WIDTH, _MARKET_HEIGHT, [_market(say)], cut=False
        ),
        structs.replace(scores, faces=[*scores.faces] * _GAMES),
    ]


def _orchard(seat: int, say: Translator) -> Face:
    return [
        Token(seat, 8, 8, 3.5),
        Label(say("paper.orchard"), 14, 4, 24, 8, points=10, align="left"),
        Line([(38, 11), (85, 11)], FAINT),
        *(
            Box(4 + column * _SQUARE, 15 + row * _SQUARE, _SQUARE, _SQUARE, _GRASS)
            for row, column in CELLS
        ),
        Label(say("paper.pair_rule"), 4, 98, 81, 5, points=9),
        Label(say("paper.row_rule"), 4, 103, 81, 5, points=9),
    ]


def _market(say: Translator) -> Face:
    return [
        Box(0, 0, _MARKET_WIDTH, _MARKET_HEIGHT, _STRAW, radius=3),
        Label(say("paper.pile"), 6, 3, _SQUARE, 9, bold=True),
        Box(6, 14, _SQUARE, _SQUARE, "#ffffff", radius=2),
        Art("emblem", 11.5, 19.5, 16, 16),
        Label(say("paper.market"), 48, 3, 122, 9, bold=True),
        *(
            Box(48 + 32 * stall, 14, _SQUARE, _SQUARE, "#ffffff", radius=2)
            for stall in range(MARKET_SIZE)
        ),
    ]


SHEET = kit
