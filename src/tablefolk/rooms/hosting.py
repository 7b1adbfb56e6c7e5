"""Decides who hosts, and the host's controls."""

from collections.abc import Iterator

from msgspec import structs

from tablefolk.engine.words import tidy
from tablefolk.rooms import commands as c
from tablefolk.rooms import events as e
from tablefolk.rooms import limits
from tablefolk.rooms.coarse import is_coarse
from tablefolk.rooms.events import Events
from tablefolk.rooms.names import name_of_figure, own_name
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Room, Sender

CLASSROOM = e.Controls(
    no_deputies=True, approval=True, hide_code=True, no_chat=True, filter=True, timer=60
)


def take_hosting(room: Room, sender: Sender, command: c.TakeHosting) -> Events:
    person, host = room.member(command.person), room.host(sender.present)
    is_host = room.is_host(sender.device, sender.present)
    if person.device != sender.device and not is_host:
        raise RoomRefusal("host_only")
    if person.is_bot:
        raise RoomRefusal("bots_do_not_host")
    if room.is_owner(sender.device):
        return [e.HostChanged(person.id)]
    if host is not None and not is_host and room.people[host].is_here(sender.present):
        raise RoomRefusal("host_is_here")
    if room.controls.no_deputies:
        raise RoomRefusal("no_deputies")
    return [e.Deputised(person.id)]


def set_controls(room: Room, sender: Sender, command: c.SetControls) -> Events:
    assert room.owner is not None
    base = {None: room.controls, True: CLASSROOM, False: e.Controls()}[command.classroom]
    named = {name: getattr(command, name) for name in e.Controls.__struct_fields__}
    controls = structs.replace(base, **{name: to for name, to in named.items() if to is not None})
    events: Events = [e.ControlsSet(controls), *(_decent_names(room) if controls.filter else ())]
    if command.classroom is None:
        return events
    return [*events, e.Seated(room.owner, not command.classroom)]


def pause(room: Room, sender: Sender, command: c.Pause) -> Events:
    return [e.Paused(command.paused)]


def pin(room: Room, sender: Sender, command: c.Pin) -> Events:
    if command.game is not None and command.game not in room.tables:
        raise RoomRefusal("no_such_game")
    return [e.Pinned(command.game)]


def blank(room: Room, sender: Sender, command: c.Blank) -> Events:
    table = room.tables.get(command.game)
    if table is None and all(played.number != command.game for played in room.ledger.games):
        raise RoomRefusal("no_such_game")
    if table and len(table.blanks) >= limits.BLANKS:
        raise RoomRefusal("too_many_blanks", most=limits.BLANKS)
    return [e.Blanked(command.game, what)] if (what := tidy(command.what)) else []


def _decent_names(room: Room) -> Iterator[e.Renamed]:
    for person in room.members():
        if is_coarse(person.name, room.language):
            name = name_of_figure(person.figure, room.language)
            yield e.Renamed(person.id, own_name(room, name))
