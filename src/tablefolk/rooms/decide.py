"""Turns a command into events, or refuses it. The room itself is not changed."""

from collections.abc import Callable
from typing import Any

from tablefolk.engine.errors import Refusal
from tablefolk.rooms import commands as c
from tablefolk.rooms import evening, limits, people, play
from tablefolk.rooms.people import Events
from tablefolk.rooms.room import Room, Sender

_DECIDERS: dict[type[c.Command], Callable[[Room, Sender, Any], Events]] = {
    c.Join: people.join,
    c.Watch: people.watch,
    c.Rename: people.rename,
    c.Seat: people.seat,
    c.Remove: people.remove,
    c.TakeHosting: people.take_hosting,
    c.Say: people.say,
    c.AddBot: people.add_bot,
    c.HandOver: people.hand_over,
    c.Lock: people.lock,
    c.DismissScreens: people.dismiss_screens,
    c.Plan: evening.plan,
    c.Start: evening.start,
    c.Practise: evening.practise,
    c.TryFrom: evening.try_from,
    c.EndGame: evening.end_game,
    c.SetLanguage: evening.set_language,
    c.AddPack: evening.add_pack,
    c.RemovePack: evening.remove_pack,
    c.CloseEvening: evening.close_evening,
    c.NewEvening: evening.new_evening,
    c.DeleteGame: evening.delete_game,
    c.DeleteRoom: evening.delete_room,
    c.Move: play.move,
    c.Redeal: play.redeal,
    c.Undo: play.undo,
    c.AnswerUndo: play.answer_undo,
    c.StandIn: play.stand_in,
}
#: A move checks its own seat, which also lets bots through.
_FOR_ANYONE = {c.Move, c.Join, c.Watch}


def decide(room: Room, sender: Sender, command: c.Command) -> Events:
    """Raises a `Refusal` from the rooms' catalogue, or an `Error` that a game has worded."""
    if sender.device in room.banned:
        raise Refusal("removed")
    if type(command) not in _FOR_ANYONE:
        if isinstance(command, c.HostCommand) and not room.is_host(sender.device):
            raise Refusal("host_only")
        if not room.people_on(sender.device):
            raise Refusal("join_first")
    if room.entries >= limits.ENTRIES and not isinstance(command, c.DeleteRoom | c.DeleteGame):
        raise Refusal("room_too_long", most=limits.ENTRIES)
    return _DECIDERS[type(command)](room, sender, command)
