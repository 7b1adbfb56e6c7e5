"""The parts from which a game describes a view. Phones, TVs and the terminal all draw them."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

#: These two are no characters, so they cannot be mistaken for text.
NAME_OPENS, NAME_CLOSES = "\ufdd0", "\ufdd1"


def player(seat: int) -> str:
    """Stands for a seat's name in any text of a layout. Each screen fills it in."""
    return f"{NAME_OPENS}{seat:d}{NAME_CLOSES}"


class Piece(Struct, frozen=True):
    """A square of a grid, a card, or a space of a track."""

    #: A number, an emoji or a word.
    text: str | int = ""
    #: Whose it is. It bears that seat's character and colour.
    seat: int | None = None
    #: The move that a tap picks, if it is legal. With a list, further taps narrow it down.
    move: Any = None
    #: Lights it up, as the last move or the winning line.
    marked: bool = False
    face_down: bool = False


class Grid(Struct, frozen=True):
    label: str
    rows: Sequence[Sequence[Piece]]


class Cards(Struct, frozen=True):
    label: str
    cards: Sequence[Piece]


class Counters(Struct, frozen=True):
    label: str
    count: int
    seat: int | None = None
    move: Any = None


class Track(Struct, frozen=True):
    label: str
    spaces: Sequence[Piece]
    #: For each seat, the index of the space that its pawn is on, or `None`.
    pawns: Sequence[int | None] = ()


class Reveal(Struct, frozen=True):
    """The latest secret choices. They are turned up one by one whenever `count` grows."""

    label: str
    #: How many reveals there have been.
    count: int
    #: A card for each seat, or none before the first reveal.
    cards: Sequence[Piece]


class Note(Struct, frozen=True):
    text: str


class Entry(Struct, frozen=True):
    """A text or number to enter. It shows while the seat may make that type of move."""

    label: str
    #: A type of move with one field, a `str` or an `int`.
    move_type: Any


Part = Grid | Cards | Counters | Track | Reveal | Note | Entry


class Layout(Struct, frozen=True):
    """A view, as parts from top to bottom. Legal moves that no part makes become buttons."""

    parts: Sequence[Part]
    #: What the seat is asked. It shows while the seat is awaited.
    prompt: str = ""
    #: What has just happened. It is the TV's headline.
    news: str = ""
    scores: Sequence[int] = ()
