"""What the players agree on, and what they see."""

from typing import Literal

from tablefolk.engine.deck import WordOptions
from tablefolk.engine.rules import Frozen, View
from tablefolk.engine.words import LONGEST_WORD
from tablefolk.games.three_marks.drawing import CANVAS, MOST_POINTS, MOST_STROKES, Strokes
from tablefolk.games.three_marks.moves import Move

BANK = 12
FACE_UP = 4
TURNS = 8

Phase = Literal["bank", "choose", "draw", "guess", "over"]


class Variations(WordOptions, frozen=True):
    #: Whether the players may type nouns before the pack fills the bank.
    own_nouns: bool = True
    #: Whether every card is a picture. Then nobody types nouns.
    pictures: bool = False


class Turn(Frozen, frozen=True):
    sender: int
    cards: tuple[str, ...]
    word: str
    guess: str
    right: bool
    strokes: Strokes


class Limits(Frozen, frozen=True):
    bank: int = BANK
    turns: int = TURNS
    letters: int = LONGEST_WORD
    canvas: int = CANVAS
    strokes: int = MOST_STROKES
    points: int = MOST_POINTS


class Board(Frozen, frozen=True):
    phase: Phase
    #: The nouns typed so far, while the bank is being written.
    typed: tuple[str, ...]
    cards: tuple[str, ...]
    sender: int
    reader: int
    #: The chosen word, in the sender's view alone.
    own_word: str | None
    clue: Strokes
    fouled: Strokes
    #: To keep views small, only the last of these has its strokes until the game is over.
    turns: tuple[Turn, ...]
    #: With picture cards: the art of each word that this board holds.
    pictures: dict[str, str]
    score: int
    limits: Limits


Seen = View[Board, Move, Variations]
