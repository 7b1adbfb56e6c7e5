"""Decides the commands about those who are in a room."""

from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.rooms import commands as c
from tablefolk.rooms import door
from tablefolk.rooms import events as e
from tablefolk.rooms.events import Events
from tablefolk.rooms.names import bot_names, name_of_figure, own_name
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Person, Room, Sender


def add_bot(room: Room, sender: Sender, command: c.AddBot) -> Events:
    door.check_space(room)
    return [e.Joined(room.people_joined + 1, next(bot_names(room)), level=command.level)]


def rename(room: Room, sender: Sender, command: c.Rename) -> Events:
    person = _own_or_hosted(room, sender, command.person)
    name = own_name(room, command.name, person)
    if sender.device and door.needs_approval(room, sender):
        return door.knock(room, sender.device, "rename", name, person.id)
    return [e.Renamed(person.id, name)]


def dress(room: Room, sender: Sender, command: c.Dress) -> Events:
    person = _own_or_hosted(room, sender, command.person)
    if command.figure == person.figure:
        return []
    if command.figure not in room.free_figures(for_bot=person.is_bot):
        raise RoomRefusal("figure_taken")
    dressed = e.Dressed(person.id, command.figure)
    for language in room.language, *LANGUAGES:  # a Fox who becomes the owl is called Owl
        if person.name == name_of_figure(person.figure, language):
            name = own_name(room, name_of_figure(command.figure, language), person)
            return [dressed, e.Renamed(person.id, name)]
    return [dressed]


def seat(room: Room, sender: Sender, command: c.Seat) -> Events:
    if door.needs_approval(room, sender):
        raise RoomRefusal("host_only")
    return [e.Seated(_own_or_hosted(room, sender, command.person).id, command.sitting)]


def remove(room: Room, sender: Sender, command: c.Remove) -> Events:
    person = _own_or_hosted(room, sender, command.person)
    banned = person.device != sender.device and room.people_on(person.device) == [person]
    events: Events = [e.Left(person.id, banned)]
    if room.owner == person.id:
        heirs = [other for other in room.members() if not other.is_bot and other is not person]
        heirs.sort(
            key=lambda heir: (heir.device != person.device, not heir.is_here(sender.present))
        )
        events.append(e.HostChanged(heirs[0].id if heirs else None))
        if not heirs:  # nobody could ever unlock it
            events.append(e.Locked(False))
    return events


def hand_over(room: Room, sender: Sender, command: c.HandOver) -> Events:
    person, newcomer = room.member(command.person), room.member(command.newcomer)
    if person.device is None or newcomer.device is None or newcomer.device == person.device:
        raise RoomRefusal("not_two_devices")
    if person.device != sender.device:  # or else they ask for it themselves
        door.check_takes_over(room, newcomer.device, person, sender.present)
    playing = [p for table in room.tables.values() if table.running for p in room.people_at(table)]
    if person in playing and newcomer in playing:
        raise RoomRefusal("already_playing", name=newcomer.name)
    events: Events = [
        e.HandedOver(person.id, newcomer.device),
        e.Merged(newcomer.id, person.id),
        e.Left(newcomer.id),
    ]
    return [*events, e.HostChanged(person.id)] if room.owner == newcomer.id else events


def _own_or_hosted(room: Room, sender: Sender, person: int) -> Person:
    """A deputy tidies up after bots and the absent, and leaves everyone else alone."""
    found = room.member(person)
    if found.device != sender.device:
        if not room.is_host(sender.device, sender.present):
            raise RoomRefusal("host_only")
        is_protected = found.id == room.owner or found.device in sender.present
        if is_protected and not room.is_owner(sender.device):
            raise RoomRefusal("owner_only")
    return found
