"""What a device may ask of a room. Each command has an id, and counts once."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tablefolk.engine.messages import Language
from tablefolk.engine.parts.bots import Level

Id = Annotated[str, Meta(min_length=1, max_length=40)]


class Command(Struct, tag_field="type", forbid_unknown_fields=True, gc=False):
    id: Id


class HostCommand(Command):
    """One that only the host's device may send."""


# People.


class Join(Command, tag="join"):
    """Adds a person to this device. Sent again, it makes the device a shared one."""

    name: str
    #: The first to join gives the room its language.
    language: Language = "en"


class Watch(Command, tag="watch"):
    """Makes this device a shared screen."""


class Rename(Command, tag="rename"):
    person: int
    name: str


class Seat(Command, tag="seat"):
    """Whether a person plays in the next games. For the host, or the person."""

    person: int
    sitting: bool


class Remove(Command, tag="remove"):
    """For the host, or for a person who leaves."""

    person: int


class TakeHosting(Command, tag="take_hosting"):
    """The host passes hosting on, or someone takes it while the host is away."""

    person: int


class Say(Command, tag="say"):
    text: str


class AddBot(HostCommand, tag="add_bot"):
    level: Level


class HandOver(HostCommand, tag="hand_over"):
    """Gives a person who lost their token back to the device on which they joined anew."""

    person: int
    newcomer: int


class Lock(HostCommand, tag="lock"):
    locked: bool


class DismissScreens(HostCommand, tag="dismiss_screens"):
    pass


# The evening.


class Plan(HostCommand, tag="plan"):
    """Picks the next game, or with none, goes back to the list."""

    game: str | None
    options: dict[str, Any] = {}
    pack: str | None = None
    hints: bool = False
    starter: int | None = None


class Start(HostCommand, tag="start"):
    """Starts the planned game, with bots in any seats that lack a player. Also the rematch."""


class Practise(Command, tag="practise"):
    """Starts the planned game as a round that counts for nothing."""


class TryFrom(HostCommand, tag="try_from"):
    """Starts a practice game against bots, just before one event of a record."""

    record: dict[str, Any]
    event: int


class EndGame(HostCommand, tag="end_game"):
    """Goes back to the lobby, whether or not the game is over."""

    game: int


class SetLanguage(HostCommand, tag="set_language"):
    language: Language


class AddPack(HostCommand, tag="add_pack"):
    name: str
    words: list[str]


class RemovePack(HostCommand, tag="remove_pack"):
    name: str


class CloseEvening(HostCommand, tag="close_evening"):
    """Shows the closing screen, or with `closed` false, goes on with the same evening."""

    closed: bool


class NewEvening(HostCommand, tag="new_evening"):
    pass


class DeleteGame(HostCommand, tag="delete_game"):
    game: int


class DeleteRoom(HostCommand, tag="delete_room"):
    pass


# The game in play.


class Move(Command, tag="move"):
    seat: int
    #: From the state in which the move was chosen. A later stretch of play refuses it.
    moment: str
    move: Any


class Redeal(Command, tag="redeal"):
    """Replaces the set-up with one of the game's ready-made openings."""

    name: str


class Undo(Command, tag="undo"):
    seat: int
    moment: str


class AnswerUndo(Command, tag="answer_undo"):
    agree: bool


class StandIn(Command, tag="stand_in"):
    """Lets a bot or another person play a seat, or with neither, gives it back to its owner."""

    seat: int
    level: Level | None = None
    person: int | None = None


AnyCommand = (
    Join
    | Watch
    | Rename
    | Seat
    | Remove
    | TakeHosting
    | Say
    | AddBot
    | HandOver
    | Lock
    | DismissScreens
    | Plan
    | Start
    | Practise
    | TryFrom
    | EndGame
    | SetLanguage
    | AddPack
    | RemovePack
    | CloseEvening
    | NewEvening
    | DeleteGame
    | DeleteRoom
    | Move
    | Redeal
    | Undo
    | AnswerUndo
    | StandIn
)
