"""The messages on a room's socket. The web client's types are generated from these."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tablefolk.engine.catalogues import Language
from tablefolk.engine.errors import Error, cause_of, text_of
from tablefolk.engine.messages import Translatable
from tablefolk.rooms.commands import AnyCommand, Id
from tablefolk.rooms.table_views import GameView, News
from tablefolk.rooms.views import KnockView, RoomView
from tablefolk.server.refusal import ServerRefusal

Reaction = Literal["laugh", "clap", "wow", "think", "heart", "groan"]
_Coordinate = Annotated[int, Meta(ge=0, le=99)]


class Request(Struct, tag_field="type", forbid_unknown_fields=True, gc=False):
    """What a device sends beside commands. None of it is stored."""


class Hello(Request, tag="hello"):
    """A socket's first message. The device makes up its token, and keeps it."""

    room: Annotated[str, Meta(max_length=20)]
    token: Annotated[str, Meta(min_length=22, max_length=128)]
    #: An owner's key, as `own` takes it. It lets in a device that has been removed, too.
    key: Annotated[str, Meta(max_length=200)] | None = None
    #: That of its screen. Without it, each text is sent in every language.
    language: Language | None = None


class ReadIn(Request, tag="read_in"):
    """The device's screen has been switched to another language."""

    language: Language


class Ping(Request, tag="ping"):
    pass


class Signal(Request, tag="signal"):
    """A reaction, or a finger on a square. Everyone in the room is sent the same message."""

    person: int
    reaction: Reaction | None = None
    cell: tuple[_Coordinate, _Coordinate] | None = None
    #: The server fills in the table that the sender is shown.
    game: int | None = None


class Look(Request, tag="look"):
    """Asks to be shown a table, or with none, the room as it now is."""

    id: Id
    game: int | None = None


class Check(Request, tag="check"):
    """Would this move be accepted? Nothing is played."""

    id: Id
    seat: int
    move: Any


class AskHint(Request, tag="hint"):
    id: Id
    seat: int


class Question(Request):
    """One that is answered with what the room knows."""

    id: Id


class AskHistory(Question, tag="history"):
    pass


class AskBests(Question, tag="bests"):
    """The group's, and the head-to-head scores of the device's people."""


class AskPack(Question, tag="pack"):
    name: str


class AskStandings(Question, tag="standings"):
    """A tournament's, as CSV."""

    language: Language = "en"


class AskMade(Question, tag="made"):
    """The words and drawings that watchers see at the table, and that `blank` can name."""


Incoming = (
    AnyCommand
    | Hello
    | ReadIn
    | Ping
    | Signal
    | Look
    | Check
    | AskHint
    | AskHistory
    | AskBests
    | AskPack
    | AskStandings
    | AskMade
)


class Message(Struct, tag_field="type", omit_defaults=True, gc=False):
    """What the server sends."""


class Door(Message, tag="door"):
    """All that a device is told of a room that it has not joined."""

    locked: bool
    empty: bool
    #: The names that it may claim.
    absent: list[str] = []
    #: Whether those names are kept from strangers, so that one has to be typed.
    guarded: bool = False
    #: Whether it waits for the host's answer, and whether it has shown an owner's key.
    waiting: bool = False
    owner: bool = False
    #: Whether the host expects people who cannot read.
    without_reading: bool = False
    #: The character of each in `absent`.
    figures: list[str] = []


class You(Struct, omit_defaults=True, gc=False):
    people: Sequence[int]
    seats: Sequence[int]
    #: The running games that its people play in.
    tables: Sequence[int] = ()
    #: Whether it waits for the host's answer, and for the host, who does.
    waiting: bool = False
    knocks: Sequence[KnockView] = ()


class State(Message, tag="state"):
    """`game` is always whole, or missing if there is none. `room` and `you` come on a change."""

    ack: str | None = None
    room: RoomView | None = None
    you: You | None = None
    game: GameView | None = None


class Glance(Struct, omit_defaults=True, gc=False):
    number: int
    awaited: Sequence[int]
    #: Missing while another table plays with the same words.
    game: GameView | None = None
    news: News | None = None


class Glances(Message, tag="glances"):
    """For a shared screen that shows all tables: those that have changed."""

    tables: list[Glance]


class Reply(Message, tag="reply"):
    id: str
    data: Any


class Refused(Message, tag="refused"):
    code: str
    text: Translatable
    #: The message that is refused, if its id could be read.
    id: str | None = None


class Pong(Message, tag="pong"):
    pass


Outgoing = Door | State | Glances | Reply | Refused | Pong | Signal

_decode = msgspec.json.Decoder(Incoming).decode


class _Identified(Struct):
    id: Id


class _Typed(Struct):
    type: str = ""


def read(data: str | bytes, longest: int) -> Incoming:
    """Only a word pack may be longer."""
    try:
        if len(data) > longest and not _is_pack(data):
            raise ServerRefusal("message_too_large", most=longest // 1024)
        message: Incoming = _decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ServerRefusal("malformed_message", cause=cause_of(error)) from None
    except RecursionError:
        raise ServerRefusal("nested_too_deeply") from None
    return message


def id_in(data: str | bytes) -> str | None:
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def refused(cause: Error, message: str | None = None) -> Refused:
    return Refused(cause.code, text_of(cause), message)


def _is_pack(data: str | bytes) -> bool:
    return msgspec.json.decode(data, type=_Typed).type == "add_pack"
