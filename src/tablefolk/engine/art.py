"""A game's pictures. One that brings none gets an emblem and a how-to in its own colour."""

from contextlib import suppress
from zlib import crc32

from tablefolk.engine.rules import package_of
from tablefolk.engine.shelf import has_game, rules_of
from tablefolk.engine.shipped import is_shipped, shipped_text

#: The stock pictures are drawn in this colour, which a game that is gone keeps.
_STOCK_COLOUR = "#8a4b1e"
_EMBLEMS = 3


def picture_of(game: str, name: str) -> str | None:
    path, is_here = f"art/{name}.svg", has_game(game)
    if is_here and is_shipped(package_of(game), path):
        with suppress(OSError, UnicodeError):
            return shipped_text(package_of(game), path)
    if name == "emblem":
        name = f"emblem-{1 + crc32(game.encode()) % _EMBLEMS}"
    if not is_shipped("tablefolk.engine", f"stock_art/{name}.svg"):
        return None
    picture = shipped_text("tablefolk.engine", f"stock_art/{name}.svg")
    return picture.replace(_STOCK_COLOUR, rules_of(game).info.colour) if is_here else picture
