"""The options, moves and draws of One More Word."""

from typing import Literal

from tablefolk.engine.deck import WordOptions
from tablefolk.engine.rules import Action


class StoryOptions(WordOptions, frozen=True):
    mode: Literal["spoken", "typed"] = "spoken"
    #: The seat that enters the table's theme. A room gives that job to a person.
    chooser: int = 0
    #: Shows the teller the newest word, in place of hearing it. Bots neither speak nor listen.
    echo: bool = True


class Draw(Action, frozen=True, tag="draw"):
    theme: str


class Theme(Action, frozen=True, tag="theme"):
    text: str


class Redraw(Action, frozen=True, tag="redraw"):
    """Asks for other themes to pick from."""


class Repeat(Action, frozen=True, tag="repeat"):
    text: str


class Add(Action, frozen=True, tag="add"):
    word: str
    ends: bool = False


class Pass(Action, frozen=True, tag="pass"):
    """Hands the turn on."""


class AskHint(Action, frozen=True, tag="ask_hint"):
    """Calls on a neighbour for the turn's hint. Bots and a passed device act only when called."""


class Hint(Action, frozen=True, tag="hint"):
    text: str


class Show(Action, frozen=True, tag="show"):
    """The other kind of hint: turns one word face up."""

    place: int


class AskReplacement(Action, frozen=True, tag="ask_replacement"):
    """Asks for the last word to be replaced. No state holds who did."""


class Replace(Action, frozen=True, tag="replace"):
    word: str


class Mark(Action, frozen=True, tag="mark"):
    story: int
    favourite: bool = True


class Done(Action, frozen=True, tag="done"):
    """The seat has marked all its favourites."""


Move = (
    Theme
    | Redraw
    | Repeat
    | Add
    | Pass
    | AskHint
    | Hint
    | Show
    | AskReplacement
    | Replace
    | Mark
    | Done
)
