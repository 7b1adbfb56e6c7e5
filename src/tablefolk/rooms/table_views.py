"""What a device is shown of a table."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Raw, Struct

from tablefolk.engine.messages import Translatable
from tablefolk.engine.parts.bots import Level
from tablefolk.engine.parts.room import Question
from tablefolk.engine.rules import Result, package_of
from tablefolk.rooms.blanks import blanked
from tablefolk.rooms.guesses import Poll
from tablefolk.rooms.places import places
from tablefolk.rooms.play import hints_allowed
from tablefolk.rooms.room import Room
from tablefolk.rooms.sights import Sight
from tablefolk.rooms.table import Table

#: What makes a shared screen turn to a table.
News = Literal["reveal", "finish"]


class Occupant(Struct):
    person: int
    #: Who plays for the seat's owner: a bot of this level, or this person.
    bot: Level | None
    stand_in: int | None


class TableView(Struct):
    """What stays the same from move to move."""

    number: int
    #: Which of how many tables that started together, from 1.
    place: int
    among: int
    game: str
    seats: list[Occupant]
    practice: bool
    hints: bool
    #: The host's word pack, if the game plays with one.
    pack: str | None
    timer: int
    best: int | None
    result: Result | None
    #: Once a competitive game is over: each seat's place, and its points for the night.
    places: list[int]
    points: list[int]
    #: The name of its record, once it is over. Only the table that a device is shown has one.
    link: str | None


class UndoView(Struct):
    seat: int
    awaited: list[int]


class ChoiceView(Struct, omit_defaults=True):
    name: str
    seat: int | None = None
    label: Translatable | None = None
    word: str | None = None
    art: str | None = None
    #: Once it is revealed.
    votes: int = 0
    right: bool = False


class PollView(Struct):
    name: str
    prompt: Translatable
    choices: list[ChoiceView]
    #: How many have guessed, and what this device's people have.
    guessed: int
    own: dict[int, str]


class GameView(Struct, omit_defaults=True, gc=False):
    """What changes with every move."""

    moment: str
    #: One view for each of the device's seats. With none or several, a spectator's comes first.
    views: list[Raw]
    #: The device's seats that may take back a move, the one that moved latest last.
    can_undo: Sequence[int] = ()
    undo: UndoView | None = None
    redeals: tuple[str, ...] = ()
    chat_off: bool = False
    #: The seconds that are left for the move, and the seats for which they have last run out.
    seconds: float | None = None
    late: Sequence[int] = ()
    #: What watchers are asked now, and how they guessed before the latest reveal.
    question: PollView | None = None
    crowd: PollView | None = None


def table_view(room: Room, table: Table, *, with_link: bool = False) -> TableView:
    started, result = table.started, table.position.result
    is_cooperative = table.position.rules.info.cooperative
    seats = []
    for seat in range(len(started.seats)):
        owner, player = room.seat_owner(table, seat), room.person_at(table, seat)
        bot = room.bot_at(table, seat)
        seats.append(Occupant(owner.id, bot, None if player is owner else player.id))
    return TableView(
        started.number,
        started.table + 1,
        started.tables,
        started.game,
        seats,
        started.practice,
        hints_allowed(room, table),
        started.pack,
        started.timer,
        started.best,
        result,
        places(result) if result and not is_cooperative else [],
        room.ledger.points_in(table.number) if result else [],
        started.link if result and with_link else None,
    )


def game_view(table: Table, sight: Sight, seconds: float | None) -> GameView:
    shown, seats, guesses = table.shown, sight.seats, table.guesses
    view = GameView(shown.moment, [shown.views[seat] for seat in seats])
    if sight.is_shared or not seats:
        view.views.insert(0, shown.spectators)
    if guesses.revealed:
        view.crowd = _poll_view(table, guesses.revealed, sight.people)
    if not table.running:
        return view
    moves = {index: seat for seat in seats if (index := table.undoable(seat)) is not None}
    view.can_undo = [moves[index] for index in sorted(moves)] or ()
    view.undo = None if table.undo is None else UndoView(table.undo.seat, table.undo.awaited)
    view.redeals, view.chat_off = shown.redeals, shown.chat_off
    view.seconds, view.late = seconds, sorted(table.late) or ()
    if shown.question and sight.is_watching:
        view.question = _open_poll(table, shown.question, sight.people)
    return view


def news_between(before: Table, after: Table) -> News | None:
    if not after.running:
        return "finish"
    asked = before.shown.question
    if asked and after.policy.answer(after.position.view(None), asked.name) is not None:
        return "reveal"
    return None


def _open_poll(table: Table, question: Question, people: Sequence[int]) -> PollView:
    return _poll_view(table, Poll(question, table.guesses.choices_for(question)), people)


def _poll_view(table: Table, poll: Poll, people: Sequence[int]) -> PollView:
    package = package_of(table.started.game)
    votes = Counter(poll.choices.values() if poll.right else ())
    choices = [
        ChoiceView(
            choice.name,
            choice.seat,
            Translatable(package, choice.label) if choice.label else None,
            choice.word and blanked(choice.word, str, table.blanks),
            choice.art,
            votes[choice.name],
            choice.name in poll.right,
        )
        for choice in poll.question.choices
    ]
    own = {person: poll.choices[person] for person in people if person in poll.choices}
    prompt = Translatable(package, poll.question.prompt)
    return PollView(poll.question.name, prompt, choices, len(poll.choices), own)
