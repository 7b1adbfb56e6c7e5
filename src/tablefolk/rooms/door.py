"""Decides who comes in: newcomers, shared screens, people who return, and an owner with a key."""

from typing import Literal

from tablefolk.engine.errors import check_language
from tablefolk.engine.shelf import word_languages
from tablefolk.rooms import commands as c
from tablefolk.rooms import events as e
from tablefolk.rooms import limits
from tablefolk.rooms.events import Events
from tablefolk.rooms.names import checked_name, looks_of, name_of_figure, own_name
from tablefolk.rooms.owner_keys import serial_of
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Person, Present, Room, Sender


def join(room: Room, sender: Sender, command: c.Join) -> Events:
    assert sender.device is not None
    trusted = _is_trusted(room, sender)
    if room.locked and not trusted:
        raise RoomRefusal("room_locked")
    check_language(command.language)
    name = command.name
    if command.may_be_nameless and not name.strip():
        name = name_of_figure(room.free_figures(for_bot=False)[0], command.language)
    events = _joined(room, sender.device, name, program=command.program)
    if needs_approval(room, sender):
        return knock(room, sender.device, "join", checked_name(name), program=command.program)
    has_people = any(not person.program for person in room.people.values())
    if has_people or command.program or command.language not in word_languages():
        return events
    return [*events, e.LanguageSet(command.language)]


def watch(room: Room, sender: Sender, command: c.Watch) -> Events:
    assert sender.device is not None
    if sender.device in room.devices():
        return []
    if room.locked:
        raise RoomRefusal("room_locked")
    events = _screen_joined(room, sender.device)
    must_ask = command.knock or needs_approval(room, sender)
    return knock(room, sender.device, "watch") if must_ask else events


def claim(room: Room, sender: Sender, command: c.Claim) -> Events:
    """A locked room takes this knock too: it is locked against strangers."""
    assert sender.device is not None
    name = looks_of(checked_name(command.name))
    person = next((p for p in absent(room, sender.present) if looks_of(p.name) == name), None)
    if person is None:
        raise RoomRefusal("nobody_absent")
    events = _claimed(room, sender.device, person, sender.present)
    if room.is_owner(sender.device) or sender.device == room.key_holder:
        return events
    return knock(room, sender.device, "claim", person.name, person.id)


def withdraw(room: Room, sender: Sender, command: c.Withdraw) -> Events:
    return [e.KnockAnswered(each.knock) for each in room.knocks if each.device == sender.device]


def own(room: Room, sender: Sender, command: c.Own) -> Events:
    assert sender.device is not None
    if command.key is None:
        return _waived(room) if sender.device == room.key_holder else []
    serial = serial_of(command.key, sender.secret, room.code, sender.now)
    if serial is None or serial in room.used_keys:
        if room.is_owner(sender.device) or sender.device == room.key_holder:
            return []
        raise RoomRefusal("bad_key")
    owners = [e.HostChanged(person.id) for person in room.people_on(sender.device)[:1]]
    return [e.KeyUsed(sender.device, serial), *owners]


def answer_knock(room: Room, sender: Sender, command: c.AnswerKnock) -> Events:
    found = next((each for each in room.knocks if each.knock == command.knock), None)
    if found is None:
        raise RoomRefusal("nothing_to_answer")
    answered = e.KnockAnswered(found.knock)
    if not command.admit:
        return [answered]
    if found.person is None:
        if found.wish == "watch":
            return [answered, *_screen_joined(room, found.device)]
        return [answered, *_joined(room, found.device, found.name, program=found.program)]
    person = room.people[found.person]
    if found.wish == "rename":
        return [answered, e.Renamed(person.id, own_name(room, found.name, person))]
    if not room.is_owner(sender.device):
        raise RoomRefusal("owner_only")
    return [answered, *_claimed(room, found.device, person, sender.present)]


def lock(room: Room, sender: Sender, command: c.Lock) -> Events:
    return [e.Locked(command.locked)]


def dismiss_screens(room: Room, sender: Sender, command: c.DismissScreens) -> Events:
    return [e.ScreensDismissed()]


def lift_bans(room: Room, sender: Sender, command: c.LiftBans) -> Events:
    return [e.BansLifted()]


def absent(room: Room, present: Present) -> list[Person]:
    return [person for person in room.members() if not person.is_here(present)] + room.leavers()


def needs_approval(room: Room, sender: Sender) -> bool:
    return room.controls.approval and room.owner is not None and not _is_trusted(room, sender)


def knock(
    room: Room,
    device: str,
    wish: Literal["join", "watch", "claim", "rename"],
    name: str = "",
    person: int | None = None,
    *,
    program: bool = False,
) -> Events:
    """A device has one knock at a time. In a flood, the oldest give way."""
    dropped = [e.KnockAnswered(each.knock) for each in room.knocks[: 1 - limits.KNOCKS]]
    return [*dropped, e.Knocked(room.entries, device, wish, name, person, program)]


def check_space(room: Room) -> None:
    if len(room.members()) >= limits.PEOPLE:
        raise RoomRefusal("room_full", most=limits.PEOPLE)


def check_takes_over(room: Room, device: str, person: Person, present: Present) -> None:
    """Nobody gets the seat of someone who is here, nor a second seat's secrets at one table."""
    if person.gone:
        check_space(room)
    elif person.is_here(present):
        raise RoomRefusal("is_here", name=person.name)
    if len(room.people_on(device)) >= limits.PEOPLE_ON_A_DEVICE:
        raise RoomRefusal("device_full", most=limits.PEOPLE_ON_A_DEVICE)
    strangers = [each for each in room.people_on(device) if each.came_from != person.device]
    for table in room.tables.values():
        people = room.people_at(table)
        if table.running and person in people:
            for other in strangers:  # those who shared a device with them before may do so again
                if other in people:
                    raise RoomRefusal("already_playing", name=other.name)


def _is_trusted(room: Room, sender: Sender) -> bool:
    return sender.device == room.key_holder or room.is_host(sender.device, sender.present)


def _joined(room: Room, device: str, name: str, *, program: bool) -> Events:
    check_space(room)
    if len(room.people_on(device)) >= limits.PEOPLE_ON_A_DEVICE:
        raise RoomRefusal("device_full", most=limits.PEOPLE_ON_A_DEVICE)
    person = room.people_joined + 1
    joined = e.Joined(person, own_name(room, name), device, program=program)
    owns = device == room.key_holder or (room.owner is None and room.key_holder is None)
    return [joined, e.HostChanged(person)] if owns and not program else [joined]


def _screen_joined(room: Room, device: str) -> Events:
    if len(room.screens) >= limits.SCREENS:
        raise RoomRefusal("too_many_screens", most=limits.SCREENS)
    return [e.ScreenJoined(device)]


def _claimed(room: Room, device: str, person: Person, present: Present) -> Events:
    check_takes_over(room, device, person, present)
    events: Events = [e.HandedOver(person.id, device)]
    if person.gone:  # someone may have taken their character since
        free = room.free_figures(for_bot=False)
        events.append(e.Dressed(person.id, person.figure if person.figure in free else free[0]))
    takes_room = device == room.key_holder
    return [*events, e.HostChanged(person.id)] if takes_room else events


def _waived(room: Room) -> Events:
    first = next((person for person in room.members() if person.device), None)
    return [e.HostChanged(first.id)] if first and room.owner is None else [e.KeyWaived()]
