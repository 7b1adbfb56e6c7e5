"""Decides the commands at a table: moves, undo, stand-ins and watchers' guesses."""

from collections.abc import Iterator
from random import SystemRandom

import msgspec

from tablefolk.engine.errors import IllegalMove, Refusal, error_from
from tablefolk.engine.parts.room import Seating
from tablefolk.engine.position import Position, parse_move
from tablefolk.engine.rules import package_of, type_of
from tablefolk.engine.shelf import has_part
from tablefolk.rooms import commands as c
from tablefolk.rooms import events as e
from tablefolk.rooms import limits
from tablefolk.rooms.change import logged
from tablefolk.rooms.coarse import check_decent
from tablefolk.rooms.events import Events
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Person, Room, Sender
from tablefolk.rooms.table import Table


def move(room: Room, sender: Sender, command: c.Move) -> Events:
    seat, table = command.seat, _table_for(room, sender, command.seat, command.moment)
    position, rules = table.position, table.position.rules
    _check_size(table, command.move)
    try:
        typed = parse_move(rules, command.move)
        position.check(seat, typed)
        rules.look_up(position.state, seat, typed)
        seating = Seating(position.setup.players, room.bots_at(table), room.language)
        if sender.device and not table.policy.for_people(position.state, typed, seating):
            raise Refusal("not_now")
    except Refusal as refusal:
        raise error_from(IllegalMove, refusal, package_of(table.started.game)) from None
    is_filtered = room.controls.filter and sender.device
    if is_filtered and type_of(typed) in rules.open_moves(position.state, seat):
        check_decent(room, " ".join(_texts_in(command.move)))
    return [e.Moved(table.number, seat, command.move, sender.late)]


def redeal(room: Room, sender: Sender, command: c.Redeal) -> Events:
    table = room.running_table(sender.table)
    if sender.device not in room.devices_at(table):
        raise RoomRefusal("not_your_seat")
    if command.name not in table.shown.redeals:
        raise RoomRefusal("not_now")
    _check_size(table, None)
    position = table.opening().with_chance_settled()
    players, options = position.setup.players, position.setup.options
    for seat, made in table.policy.fresh_setup(command.name, players, options, SystemRandom()):
        position = position.play(seat, made)
    return [e.Rewound(table.number, 0), *logged(table.number, position.events)]


def undo(room: Room, sender: Sender, command: c.Undo) -> Events:
    table = _table_for(room, sender, command.seat, command.moment)
    if (index := table.undoable(command.seat)) is None:
        raise RoomRefusal("timed_moves_stand" if table.started.timer else "cannot_undo")
    crossed = {seat for seat, _ in table.position.events[index + 1 :] if seat is not None}
    asked = sorted(seat for seat in crossed if room.device_at(table, seat) is not None)
    number = table.number
    return [e.UndoAsked(number, command.seat, asked) if asked else e.Rewound(number, index)]


def answer_undo(room: Room, sender: Sender, command: c.AnswerUndo) -> Events:
    table = room.running_table(sender.table)
    devices, request, number = room.devices_at(table), table.undo, table.number
    if request is None:
        raise RoomRefusal("nothing_to_answer")
    others = [seat for seat in request.awaited if devices[seat] not in (sender.device, None)]
    asked = any(devices[seat] == sender.device for seat in request.awaited)
    if not asked and (command.agree or devices[request.seat] != sender.device):
        raise RoomRefusal("nothing_to_answer")
    index = table.undoable(request.seat)
    if not command.agree or index is None:
        return [e.UndoAsked(number, request.seat, [])]
    return [e.UndoAsked(number, request.seat, others) if others else e.Rewound(number, index)]


def stand_in(room: Room, sender: Sender, command: c.StandIn) -> Events:
    table, seat = room.running_table(command.game or sender.table), command.seat
    if not 0 <= seat < len(table.started.seats):
        raise RoomRefusal("not_your_seat")
    owner = room.seat_owner(table, seat)
    asks_for_self = owner.device == sender.device and not owner.gone
    is_strict = room.controls.approval or (room.tournament and not room.tournament.left)
    needs_host = not asks_for_self or (is_strict and (command.level or command.person))
    if needs_host and not room.is_host(sender.device, sender.present):
        raise RoomRefusal("host_only")
    person = None if command.person is None else room.member(command.person)
    if person and any(person in room.people_at(t) for t in room.tables.values() if t.running):
        raise RoomRefusal("already_playing", name=person.name)
    is_stalled = seat in table.late and person is None  # a bot learns no secrets
    if not (asks_for_self or is_stalled) and (person or command.level):
        _check_may_lend(room, sender, table, seat, person)
    if person is None:
        return [e.StoodIn(table.number, seat, command.level)]
    return [e.StoodIn(table.number, seat, person=person.id)]


def guess(room: Room, sender: Sender, command: c.Guess) -> Events:
    table, person = room.running_table(sender.table), room.speaker(sender.device, command.person)
    if not may_guess(room, table, sender.device):
        raise RoomRefusal("players_do_not_guess")
    question = table.shown.question
    if question is None or question.name != command.question:
        raise RoomRefusal("too_late_to_guess")
    if all(choice.name != command.choice for choice in question.choices):
        raise RoomRefusal("no_such_choice")
    if table.guesses.choices_for(question).get(person.id) == command.choice:
        return []
    return [e.Guessed(table.number, person.id, command.choice)]


def may_guess(room: Room, table: Table, device: str | None) -> bool:
    return all(person.device != device for person in room.people_at(table))


def hints_allowed(room: Room, table: Table) -> bool:
    started = table.started
    people = sum(room.people[person].level is None for person in started.seats)
    solo = people == 1 and started.tables == 1
    return (started.practice or started.hints or solo) and has_part(started.game, "coach")


def position_for_hint(room: Room, sender: Sender, seat: int) -> Position:
    table = room.running_table(sender.table)
    _table_for(room, sender, seat, table.shown.moment)
    if not hints_allowed(room, table):
        raise RoomRefusal("no_hints")
    if seat not in table.position.awaited:
        raise RoomRefusal("not_your_turn")
    return table.position


def _table_for(room: Room, sender: Sender, seat: int, moment: str) -> Table:
    """The table that a moment names, if the sender plays that seat and it is still that moment."""
    named = moment.partition(".")[0]
    number = int(named) if named.isdecimal() and len(named) < 10 else None
    table = room.running_table(number if number in room.tables else sender.table)
    if not 0 <= seat < len(table.started.seats):
        raise RoomRefusal("not_your_seat")
    if room.device_at(table, seat) != sender.device and not sender.late:
        raise RoomRefusal("not_your_seat")
    if moment != table.shown.moment:
        raise RoomRefusal("stale_move")
    return table


def _check_size(table: Table, move: object) -> None:
    if len(table.position.events) + table.rewinds >= limits.GAME_EVENTS:
        raise RoomRefusal("game_too_long", most=limits.GAME_EVENTS)
    if (size := len(msgspec.json.encode(move))) <= limits.SMALL_MOVE_BYTES:
        return
    if size > limits.MOVE_BYTES or sum(map(len, _texts_in(move))) > limits.MOVE_TEXT:
        raise RoomRefusal("move_too_large")
    if table.size > limits.GAME_BYTES:
        raise RoomRefusal("game_too_large")


def _check_may_lend(
    room: Room, sender: Sender, table: Table, seat: int, borrower: Person | None
) -> None:
    """The host lends only an absent player's seat, and to no device that plays against it."""
    for player in (room.seat_owner(table, seat), room.person_at(table, seat)):
        if player.device in sender.present and not player.gone:
            raise RoomRefusal("is_here", name=player.name)
    if borrower and borrower.device and not may_guess(room, table, borrower.device):
        raise RoomRefusal("already_playing", name=borrower.name)


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
