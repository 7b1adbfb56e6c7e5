"""What the players do, and what chance does."""

from tablefolk.engine.rules import Action
from tablefolk.games.three_marks.drawing import Strokes


class Add(Action, frozen=True, tag="add"):
    word: str


class Remove(Action, frozen=True, tag="remove"):
    word: str


class Ready(Action, frozen=True, tag="ready"):
    pass


class Choose(Action, frozen=True, tag="choose"):
    word: str


class Send(Action, frozen=True, tag="send"):
    strokes: Strokes


class Foul(Action, frozen=True, tag="foul"):
    pass


class Guess(Action, frozen=True, tag="guess"):
    word: str


class Fill(Action, frozen=True, tag="fill"):
    """A noun from the pack joins the bank."""

    word: str


class Reveal(Action, frozen=True, tag="reveal"):
    """A card of the bank is turned face up."""

    word: str


Move = Add | Remove | Ready | Choose | Send | Foul | Guess
