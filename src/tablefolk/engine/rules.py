"""What a game is: pure functions over frozen state."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from tablefolk.engine.layout import Layout
from tablefolk.engine.messages import Translator
from tablefolk.engine.packages import plugin_for


class Frozen(Struct, frozen=True, gc=False):
    """The base of states and views. They never form cycles, so the collector may skip them."""


class Action(Frozen, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    """The base of moves and chance outcomes. Each subclass names its `tag`."""


class Options(Frozen, frozen=True, forbid_unknown_fields=True):
    """The base of a game's house variations. The defaults are the printed rules."""


class GameInfo(Struct, frozen=True, kw_only=True):
    """What the side of the box says."""

    id: str
    min_players: int
    max_players: int
    minutes: int
    kind: Literal["strategy", "memory", "words", "drawing"]
    rulebook: str = ""
    cooperative: bool = False
    #: The colour of its box. White text must be readable on it.
    colour: str = "#8a4b1e"
    #: Whether someone who cannot read or type is left out, even with a device that reads aloud.
    needs_reading: bool = True
    #: For a game with words: the languages that they can be in, and those that its bots speak.
    word_languages: tuple[str, ...] = ()
    bot_languages: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return Translator(package_of(self.id), "en")("name")


class Result(Frozen, frozen=True):
    """The rulebook's points for each seat, and the seats that won."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]


StateT = TypeVar("StateT")
BoardT = TypeVar("BoardT")
MoveT = TypeVar("MoveT")
OptionsT = TypeVar("OptionsT")

#: A seat's move, or with `None` for the seat, a chance outcome.
RecordEvent = tuple[int | None, Any]


class View(Struct, Generic[BoardT, MoveT, OptionsT], frozen=True, gc=False):
    """All that one seat, or a spectator, may know."""

    game: str
    players: int
    options: OptionsT
    seat: int | None
    to_act: tuple[int, ...]
    legal_moves: Sequence[MoveT]
    open_moves: tuple[str, ...]
    result: Result | None
    table: BoardT


AnyView = View[Any, Any, Any]


class Rules(ABC, Generic[StateT, BoardT, MoveT, OptionsT]):
    """A game. Its module, or its `rules.py`, holds one instance, named `RULES`."""

    info: ClassVar[GameInfo]
    options_type: ClassVar[Any] = Options
    board_type: ClassVar[Any]
    move_type: ClassVar[Any]
    chance_type: ClassVar[Any] = None

    #: Whether a seat's view can hold what the others may not see. A passed device covers it.
    has_secrets: ClassVar[bool] = False
    #: Goes up with any change, to a default too, that would alter or refuse a stored game.
    #: The game's `earlier.py` keeps the rules of each version before, as `EARLIER`.
    version: ClassVar[int] = 1

    @abstractmethod
    def setup(self, players: int, options: OptionsT) -> StateT:
        """The table before the first event. May refuse options that do not go together."""

    @abstractmethod
    def awaited(self, state: StateT) -> tuple[int, ...]:
        """The seats that the game waits for: none when it is over, or when chance is due."""

    @abstractmethod
    def moves(self, state: StateT, seat: int) -> Sequence[MoveT]:
        """The seat's moves that can be listed. A seat that is not awaited may have some."""

    def open_moves(self, state: StateT, seat: int) -> tuple[str, ...]:
        """The types of move with free text or strokes that the seat may make."""
        return ()

    def check(self, state: StateT, seat: int, move: MoveT) -> None:
        """Raise a `Refusal` that names the rule that an unlisted move meets.

        If none is raised, a move of an open type is accepted, and any other is refused as
        untimely.
        """

    def look_up(self, state: StateT, seat: int, move: MoveT) -> None:
        """Raise a `Refusal` that rests on a dictionary, for a move that `check` lets through.

        A dictionary may change, so a move is held to this as it is played, and not in a replay.
        """

    @abstractmethod
    def apply(self, state: StateT, seat: int, move: MoveT) -> StateT:
        """The state after an accepted move."""

    def chances(self, state: StateT) -> Sequence[tuple[Any, int]]:
        """The outcomes of the roll or draw that is due, with their weights."""
        return ()

    def can_happen(self, state: StateT, outcome: Any) -> bool:
        """Whether a record may hold this outcome of the roll or draw that is due."""
        return any(outcome == possible for possible, _ in self.chances(state))

    def resolve(self, state: StateT, outcome: Any) -> StateT:
        """The state after a roll or draw."""
        raise NotImplementedError

    @abstractmethod
    def board(self, state: StateT, seat: int | None) -> BoardT:
        """What the seat, or a spectator, sees. Built from what may be shown."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """The result, once the game is over."""

    def layout(self, view: View[BoardT, MoveT, OptionsT], say: Translator) -> Layout | None:
        """How a view is drawn. With `None`, screens show the fields of its board."""
        return None


AnyRules = Rules[Any, Any, Any, Any]


def highest_wins(scores: Sequence[int]) -> Result:
    best = max(scores)
    return Result(tuple(scores), tuple(seat for seat, score in enumerate(scores) if score == best))


def group_result(players: int, score: int, *, won: bool = True) -> Result:
    """Every seat has the group's score, and all win or none."""
    return Result((score,) * players, tuple(range(players)) if won else ())


def share_of_win(result: Result, seat: int, *, cooperative: bool = False) -> float:
    if seat not in result.winners:
        return 0.0
    return 1.0 if cooperative else 1 / len(result.winners)


_Item = TypeVar("_Item")


def with_item(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    """A copy of a tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])


def type_of(action: Action) -> str:
    return str(action.__struct_config__.tag)


def package_of(game: str) -> str:
    """The package, or the one module, that holds a game's parts, text and art."""
    plugin = plugin_for(game)
    return plugin.module if plugin else f"tablefolk.games.{game.replace('-', '_')}"
