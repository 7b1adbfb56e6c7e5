"""What a device may ask of a room. Each command has an id, and counts once."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import LARGEST_PACK
from tablefolk.engine.parts.bots import Level
from tablefolk.rooms import limits

Id = Annotated[str, Meta(min_length=1, max_length=40)]
_Short = Annotated[str, Meta(max_length=200)]


class Command(Struct, tag_field="type", forbid_unknown_fields=True, gc=False):
    id: Id


class HostCommand(Command):
    """One that only the host's device may send."""


class OwnerCommand(HostCommand):
    """One that a deputy may not send."""


# People.


class Join(Command, tag="join"):
    """Adds a person to this device. Sent again, it makes the device a shared one."""

    name: str
    #: The first to join gives the room the language of its words.
    language: Language = "en"
    #: For those who cannot type: without a name, they are called after their character.
    may_be_nameless: bool = False
    #: Says that a program plays on this device. It is shown as a bot, and never owns the room.
    program: bool = False


class Watch(Command, tag="watch"):
    """Makes this device a shared screen."""

    #: Asks the host, even in a room that lets anyone in.
    knock: bool = False


class Withdraw(Command, tag="withdraw"):
    """Takes back this device's knock."""


class Claim(Command, tag="claim"):
    """Asks to be the absent person of this name, on this device."""

    name: str


class Own(Command, tag="own"):
    """Shows an owner's key. With none, a device that has shown one lets a guest own the room."""

    key: _Short | None


class AnswerKnock(HostCommand, tag="answer_knock"):
    knock: int
    admit: bool


class Rename(Command, tag="rename"):
    person: int
    name: str


class Dress(Command, tag="dress"):
    """Picks another character. For the host, or the person."""

    person: int
    figure: _Short


class Seat(Command, tag="seat"):
    """Whether a person plays in the next games. For the host, or the person."""

    person: int
    sitting: bool


class Remove(Command, tag="remove"):
    """For the host, or for a person who leaves."""

    person: int


class TakeHosting(Command, tag="take_hosting"):
    """The owner passes the room on, or someone hosts as a deputy while the owner is away."""

    person: int


class Say(Command, tag="say"):
    text: str
    #: By default, the device's first.
    person: int | None = None


class Mute(HostCommand, tag="mute"):
    person: int
    muted: bool


class AddBot(HostCommand, tag="add_bot"):
    level: Level


class HandOver(OwnerCommand, tag="hand_over"):
    """Gives a person who lost their token back to the device on which they joined anew."""

    person: int
    newcomer: int


class Lock(HostCommand, tag="lock"):
    locked: bool


class DismissScreens(OwnerCommand, tag="dismiss_screens"):
    pass


class LiftBans(HostCommand, tag="lift_bans"):
    """Lets removed people and dismissed screens come to the door again."""


class SetControls(OwnerCommand, tag="set_controls"):
    """Changes those that are named. `classroom` sets them all, and stands the owner up."""

    classroom: bool | None = None
    no_deputies: bool | None = None
    approval: bool | None = None
    hide_code: bool | None = None
    no_chat: bool | None = None
    filter: bool | None = None
    timer: Annotated[int, Meta(ge=0, le=600)] | None = None


class Pause(HostCommand, tag="pause"):
    """Holds every table's timer."""

    paused: bool


class Pin(HostCommand, tag="pin"):
    """Keeps one table on the shared screens, or with none, all."""

    game: int | None


class Blank(HostCommand, tag="blank"):
    """Hides a word or a drawing of a game from watchers, shared screens and the keepsake."""

    game: int
    what: _Short


# The evening.


class Plan(HostCommand, tag="plan"):
    """Picks the next game, or with none, goes back to the list."""

    game: str | None
    options: dict[str, Any] = {}
    pack: str | None = None
    hints: bool = False
    starter: int | None = None
    #: Whether as many tables open as it takes to seat all who are sitting.
    everyone: bool = False
    #: Makes it a tournament, in whose rounds `more_games` take turns with `game`.
    rounds: Annotated[int, Meta(ge=0, le=limits.ROUNDS)] = 0
    more_games: Annotated[list[_Short], Meta(max_length=limits.ROUNDS)] = []
    #: Of the bots that fill empty seats.
    level: Level = "medium"


class Arrange(HostCommand, tag="arrange"):
    """Says who sits at which table."""

    tables: Annotated[list[list[int]], Meta(max_length=limits.PEOPLE)]


class Start(HostCommand, tag="start"):
    """Starts the planned game, with bots in any seats that lack a player. Also the rematch,
    and a tournament's next round.
    """


class Practise(Command, tag="practise"):
    """Asks for the planned game as a round that counts for nothing."""


class AnswerPractice(Command, tag="answer_practice"):
    agree: bool


class TryFrom(HostCommand, tag="try_from"):
    """Starts a practice game against bots, just before one event of a record."""

    record: dict[str, Any]
    event: int


class EndGame(HostCommand, tag="end_game"):
    """Goes back to the lobby, whether or not the game is over.

    A running game that is one of several, or a tournament's, ends alone unless `all` is set.
    """

    game: int
    all: bool = False


class Suggest(HostCommand, tag="suggest"):
    """Has the room suggest only the games that someone who cannot read can play."""

    without_reading: bool


class SetLanguage(HostCommand, tag="set_language"):
    language: Language


class AddPack(HostCommand, tag="add_pack"):
    name: str
    words: Annotated[list[str], Meta(max_length=4 * LARGEST_PACK)]


class RemovePack(OwnerCommand, tag="remove_pack"):
    name: str


class CloseEvening(HostCommand, tag="close_evening"):
    """Shows the closing screen, or with `closed` false, goes on with the same evening."""

    closed: bool


class NewEvening(HostCommand, tag="new_evening"):
    pass


class DeleteGame(OwnerCommand, tag="delete_game"):
    game: int


class DeleteRoom(OwnerCommand, tag="delete_room"):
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
    #: By default, the one that the device is shown.
    game: int | None = None


class Guess(Command, tag="guess"):
    """A watcher's answer to the question of the table that the device is shown."""

    question: _Short
    choice: _Short
    #: By default, the device's first.
    person: int | None = None


AnyCommand = (
    Join
    | Watch
    | Claim
    | Withdraw
    | Own
    | AnswerKnock
    | Rename
    | Dress
    | Seat
    | Remove
    | TakeHosting
    | Say
    | Mute
    | AddBot
    | HandOver
    | Lock
    | DismissScreens
    | LiftBans
    | SetControls
    | Pause
    | Pin
    | Blank
    | Plan
    | Arrange
    | Start
    | Practise
    | AnswerPractice
    | TryFrom
    | EndGame
    | SetLanguage
    | Suggest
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
    | Guess
)
