"""What has happened in a room. These are stored for good: add to them, but change none."""

from typing import Any, Literal

from msgspec import Struct

from tablefolk.engine.catalogues import Language
from tablefolk.engine.parts.bots import Level
from tablefolk.engine.rules import Result


class RoomEvent(Struct, tag_field="type", omit_defaults=True, gc=False):
    pass


# People.


class Joined(RoomEvent, tag="joined"):
    person: int
    name: str
    #: The hash of the device's token. A bot has a level instead.
    device: str | None = None
    level: Level | None = None
    #: A bot that the room brought in, and that plays only where a table falls short.
    filler: bool = False
    #: A bot that plays from a device of its own.
    program: bool = False


class ScreenJoined(RoomEvent, tag="screen_joined"):
    device: str


class ScreensDismissed(RoomEvent, tag="screens_dismissed"):
    pass


class Knocked(RoomEvent, tag="knocked"):
    """A device waits for the host: to come in, to be `person` again, or to rename `person`."""

    knock: int
    device: str
    wish: Literal["join", "watch", "claim", "rename"]
    name: str = ""
    person: int | None = None
    program: bool = False


class KnockAnswered(RoomEvent, tag="knock_answered"):
    knock: int


class Renamed(RoomEvent, tag="renamed"):
    person: int
    name: str


class Dressed(RoomEvent, tag="dressed"):
    person: int
    figure: str


class Seated(RoomEvent, tag="seated"):
    person: int
    sitting: bool


class Left(RoomEvent, tag="left"):
    person: int
    #: Whether the device's token is refused from now on.
    banned: bool = False


class BansLifted(RoomEvent, tag="bans_lifted"):
    pass


class HandedOver(RoomEvent, tag="handed_over"):
    person: int
    device: str


class Merged(RoomEvent, tag="merged"):
    """Someone who joined twice is one person again, with one score."""

    person: int
    into: int


class Said(RoomEvent, tag="said"):
    person: int
    text: str


class Muted(RoomEvent, tag="muted"):
    person: int
    muted: bool


# Hosting.


class HostChanged(RoomEvent, tag="host_changed"):
    """The room has a new owner."""

    person: int | None


class Deputised(RoomEvent, tag="deputised"):
    person: int | None


class KeyUsed(RoomEvent, tag="key_used"):
    """The device has shown an owner's key, and owns the room as soon as it has a person."""

    device: str
    serial: str


class KeyWaived(RoomEvent, tag="key_waived"):
    pass


class Locked(RoomEvent, tag="locked"):
    locked: bool


class Controls(Struct, frozen=True, gc=False):
    """What a teacher or a café may want. All is off by default."""

    no_deputies: bool = False
    approval: bool = False
    hide_code: bool = False
    no_chat: bool = False
    filter: bool = False
    #: The seconds for a move in a competitive game, or 0.
    timer: int = 0


class ControlsSet(RoomEvent, tag="controls_set"):
    controls: Controls


class Paused(RoomEvent, tag="paused"):
    paused: bool


class Pinned(RoomEvent, tag="pinned"):
    game: int | None


# The evening.


class SuggestionsSet(RoomEvent, tag="suggestions_set"):
    without_reading: bool


class LanguageSet(RoomEvent, tag="language_set"):
    language: Language


class PackChanged(RoomEvent, tag="pack_changed"):
    name: str
    #: Empty when the pack is removed.
    words: list[str]


class Planned(RoomEvent, tag="planned"):
    game: str | None
    options: dict[str, Any] = {}
    pack: str | None = None
    hints: bool = False
    starter: int | None = None
    everyone: bool = False
    #: A tournament's number of rounds, and the games that take turns with `game`.
    rounds: int = 0
    more_games: list[str] = []
    #: Of the bots that fill empty seats.
    level: Level = "medium"

    @property
    def games(self) -> list[str]:
        """In the order of their turns."""
        return [self.game or "", *self.more_games]


class Arranged(RoomEvent, tag="arranged"):
    """The host has said who sits at which table in the planned game."""

    tables: list[list[int]]


class RoundBegun(RoomEvent, tag="round_begun"):
    """A tournament's round. The first, which is 1, begins the tournament."""

    round: int


class Cleared(RoomEvent, tag="cleared"):
    """The games are taken off the tables."""


class EveningClosed(RoomEvent, tag="evening_closed"):
    closed: bool


class EveningBegun(RoomEvent, tag="evening_begun"):
    #: Those who have not come. They get no seat until they do.
    absent: list[int] = []


class GameDeleted(RoomEvent, tag="game_deleted"):
    game: int


class RoomDeleted(RoomEvent, tag="room_deleted"):
    """Never stored: the log goes instead."""


# A game.


class GameEvent(RoomEvent):
    """One that belongs to a single game, and is erased with it."""

    #: The game's number, which also names its table.
    number: int


class Started(GameEvent, tag="started"):
    game: str
    #: The version of its rules, and every option but the words, which are dealt from `pack`.
    rules: int
    options: dict[str, Any]
    #: The person in each seat.
    seats: list[int]
    names: list[str]
    #: The unguessable name of the record, given out once the game is over.
    link: str
    #: Decides the bots' luck.
    seed: int
    at: int
    practice: bool = False
    hints: bool = False
    pack: str | None = None
    timer: int = 0
    #: The group's best total before this game.
    best: int | None = None
    #: Which of how many tables, from 0, that started together.
    table: int = 0
    tables: int = 1


class Moved(GameEvent, tag="moved"):
    seat: int
    move: Any
    #: Whether a bot made it, because the player's time had run out.
    late: bool = False


class Chanced(GameEvent, tag="chanced"):
    outcome: Any


class Rewound(GameEvent, tag="rewound"):
    """The game goes back to its first `events` events."""

    events: int


class UndoAsked(GameEvent, tag="undo_asked"):
    seat: int
    #: The seats that have yet to agree. With none, the request is off.
    awaited: list[int]


class StoodIn(GameEvent, tag="stood_in"):
    seat: int
    level: Level | None = None
    person: int | None = None


class Guessed(GameEvent, tag="guessed"):
    person: int
    choice: str


class Blanked(GameEvent, tag="blanked"):
    #: A word, or a drawing's name.
    what: str


class Finished(GameEvent, tag="finished"):
    """All that the room remembers of a game. It is never worked out again."""

    game: str
    at: int
    #: Who played each seat at the end, and gets the credit.
    seats: list[int]
    names: list[str]
    bots: list[int] = []
    practice: bool = False
    cooperative: bool = False
    #: Both are missing for a game that was ended early.
    result: Result | None = None
    link: str | None = None
    words: list[str] = []
    #: How often each watcher guessed right.
    guessed: dict[int, int] = {}
    #: When it was played to its end.
    ended: int = 0
    figures: list[str] = []
    #: The seats of those who had left the room. They get no points.
    forfeited: list[int] = []


class PracticeAsked(RoomEvent, tag="practice_asked"):
    person: int
    #: The people who have yet to agree. With none, the request is off.
    awaited: list[int]


AnyEvent = (
    Joined
    | ScreenJoined
    | ScreensDismissed
    | Knocked
    | KnockAnswered
    | Renamed
    | Dressed
    | Seated
    | Left
    | BansLifted
    | HandedOver
    | Merged
    | Said
    | Muted
    | HostChanged
    | Deputised
    | KeyUsed
    | KeyWaived
    | Locked
    | ControlsSet
    | Paused
    | Pinned
    | LanguageSet
    | SuggestionsSet
    | PackChanged
    | Planned
    | Arranged
    | RoundBegun
    | Cleared
    | EveningClosed
    | EveningBegun
    | GameDeleted
    | RoomDeleted
    | Started
    | Moved
    | Chanced
    | Rewound
    | UndoAsked
    | StoodIn
    | Guessed
    | Blanked
    | Finished
    | PracticeAsked
)
Events = list[AnyEvent]


class Entry(Struct, omit_defaults=True, gc=False):
    """One numbered row of a room's log: what one command did to the room, or to one game.

    An erased one is empty.
    """

    #: On a command's first entry: the sender's and the command's id, by which a repeat is known.
    command: str = ""
    events: Events = []
