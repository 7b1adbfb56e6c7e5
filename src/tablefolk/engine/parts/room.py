"""A game with needs of its own in a room has a `room.py`, with a `RoomPolicy` named `ROOM`."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal

from tablefolk.engine.catalogues import Language
from tablefolk.engine.messages import Phrase
from tablefolk.engine.rules import AnyView, Frozen, MoveT, OptionsT, RecordEvent, StateT


class Seating(Frozen, frozen=True):
    """Who plays at a table."""

    players: int
    bots: tuple[int, ...]
    #: That of the words, and those of the players' screens.
    language: Language
    screen_languages: frozenset[Language] = frozenset()
    #: Whether the room has asked for games that need no reading.
    without_reading: bool = False

    @property
    def people(self) -> int:
        return self.players - len(self.bots)


class Choice(Frozen, frozen=True):
    """An answer that a watcher may give. It shows as a seat's player, a phrase or a typed word."""

    name: str
    seat: int | None = None
    label: Phrase | None = None
    word: str | None = None
    #: The name of one of the game's pictures, to go with it.
    art: str | None = None


class Question(Frozen, frozen=True):
    """What watchers are asked before a reveal."""

    #: Tells it from the game's other questions, and says which reveal answers it.
    name: str
    prompt: Phrase
    choices: tuple[Choice, ...]


#: Watchers may name the winner until the game has had this many moves for each player.
_MOVES_TO_NAME_THE_WINNER = 4


class RoomPolicy(Generic[StateT, MoveT, OptionsT]):
    """What a room asks of a game beyond its rules. The defaults suit a game of open turns."""

    #: Whether the room asks the catalogue's `starter` question to find who sits first.
    asks_starter: ClassVar[bool] = False
    #: Whose best total a co-operative game shows at the table, if any.
    best_of: ClassVar[Literal["head count", "people"] | None] = None
    #: Whether the highest total of a co-operative game is worth keeping as the room's best.
    keeps_best_total: ClassVar[bool] = True

    def options_for(self, chosen: dict[str, Any], seating: Seating) -> dict[str, Any]:
        """The options that a table plays with, given those that the host chose. May refuse."""
        return chosen

    def playable_words(
        self, pack: Sequence[str], language: Language, *, with_bots: bool
    ) -> Sequence[str]:
        """The words of the host's pack that a table can play with. May refuse the pack."""
        return pack

    def moment(self, state: StateT) -> str | None:
        """Names the stretch of play that a move is meant for. A later stretch refuses it.

        With `None`, every event starts a new one. Games in which several seats move at once
        name the round, so that one seat's move does not outdate another's.
        """
        return None

    def can_undo(self, before: StateT, move: MoveT, after: StateT) -> bool:
        """In a game with secrets: whether the move showed nobody anything new."""
        return False

    def for_people(self, state: StateT, move: MoveT, seating: Seating) -> bool:
        """Whether a person may make this legal move, with these seats played by bots."""
        return True

    def chat_allowed(self, state: StateT) -> bool:
        return True

    def bot_pace(self, state: StateT) -> float:
        """How long a bot pauses here, as a multiple of its usual pause."""
        return 1.0

    def fresh_setups(self, state: StateT) -> tuple[str, ...]:
        """The names of the ready-made openings that may replace what has been set up so far."""
        return ()

    def fresh_setup(
        self, name: str, players: int, options: OptionsT, rng: Random
    ) -> Sequence[tuple[int, MoveT]]:
        """The seats and moves of one such opening."""
        raise NotImplementedError

    def anonymous(
        self, players: int, options: OptionsT, events: Sequence[RecordEvent]
    ) -> Sequence[RecordEvent]:
        """A finished game's events as a room may offer them: same result, nobody given away."""
        return events

    def question(self, view: AnyView, moves: int) -> Question | None:
        """What watchers may guess now, from a spectator's view after so many moves."""
        if moves >= _MOVES_TO_NAME_THE_WINNER * view.players:
            return None
        seats = tuple(Choice(str(seat), seat) for seat in range(view.players))
        return Question("winner", Phrase("questions.winner"), seats)

    def answer(self, view: AnyView, question: str) -> tuple[str, ...] | None:
        """The names of the right choices, or `None` until a spectator's view reveals them."""
        return None if view.result is None else tuple(map(str, view.result.winners))


AnyPolicy = RoomPolicy[Any, Any, Any]
