"""The thirty tiles and the die. The catalogues say what each tile shows."""

from typing import Literal, get_args

Colour = Literal["orange", "yellow", "red", "green", "blue"]
Face = Literal["orange", "yellow", "red", "green", "blue", "banana"]
Tile = Literal[
    "orange-1", "orange-2", "orange-3", "orange-4", "orange-5", "orange-6",
    "yellow-1", "yellow-2", "yellow-3", "yellow-4", "yellow-5", "yellow-6",
    "red-1", "red-2", "red-3", "red-4", "red-5", "red-6",
    "green-1", "green-2", "green-3", "green-4", "green-5", "green-6",
    "blue-1", "blue-2", "blue-3", "blue-4", "blue-5", "blue-6",
]  # fmt: skip

COLOURS: tuple[Colour, ...] = get_args(Colour)
FACES: tuple[Face, ...] = get_args(Face)
TILES: tuple[Tile, ...] = get_args(Tile)

TILES_OF = {colour: tuple(tile for tile in TILES if tile.startswith(colour)) for colour in COLOURS}
COLOUR_OF = {tile: colour for colour, tiles in TILES_OF.items() for tile in tiles}
