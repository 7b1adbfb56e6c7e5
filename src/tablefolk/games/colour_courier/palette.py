"""The colours that a table can pick from."""

from typing import Literal, get_args

Colour = Literal[
    "red",
    "orange",
    "yellow",
    "green",
    "blue",
    "purple",
    "pink",
    "turquoise",
    "brown",
    "grey",
    "black",
    "white",
]
PALETTE: tuple[Colour, ...] = get_args(Colour)
COLOURS_IN_PLAY = 6
RAINBOW = PALETTE[:COLOURS_IN_PLAY]
