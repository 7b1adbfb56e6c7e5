"""Turns a command into a change, or refuses it. The room itself is not touched."""

from collections.abc import Callable
from typing import Any

from tablefolk.rooms import chat, door, evening, hosting, limits, people, play, starting
from tablefolk.rooms import commands as c
from tablefolk.rooms.change import Change, worked_out
from tablefolk.rooms.events import Events
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Room, Sender

_DECIDERS: dict[type[c.Command], Callable[[Room, Sender, Any], Events]] = {
    c.Join: door.join,
    c.Watch: door.watch,
    c.Claim: door.claim,
    c.Withdraw: door.withdraw,
    c.Own: door.own,
    c.AnswerKnock: door.answer_knock,
    c.Lock: door.lock,
    c.DismissScreens: door.dismiss_screens,
    c.LiftBans: door.lift_bans,
    c.AddBot: people.add_bot,
    c.Rename: people.rename,
    c.Dress: people.dress,
    c.Seat: people.seat,
    c.Remove: people.remove,
    c.HandOver: people.hand_over,
    c.Say: chat.say,
    c.Mute: chat.mute,
    c.TakeHosting: hosting.take_hosting,
    c.SetControls: hosting.set_controls,
    c.Pause: hosting.pause,
    c.Pin: hosting.pin,
    c.Blank: hosting.blank,
    c.Plan: evening.plan,
    c.Arrange: evening.arrange,
    c.EndGame: evening.end_game,
    c.Suggest: evening.suggest,
    c.SetLanguage: evening.set_language,
    c.AddPack: evening.add_pack,
    c.RemovePack: evening.remove_pack,
    c.CloseEvening: evening.close_evening,
    c.NewEvening: evening.new_evening,
    c.DeleteGame: evening.delete_game,
    c.DeleteRoom: evening.delete_room,
    c.Start: starting.start,
    c.Practise: starting.practise,
    c.AnswerPractice: starting.answer_practice,
    c.TryFrom: starting.try_from,
    c.Move: play.move,
    c.Redeal: play.redeal,
    c.Undo: play.undo,
    c.AnswerUndo: play.answer_undo,
    c.StandIn: play.stand_in,
    c.Guess: play.guess,
}
#: A move checks its own seat.
_FOR_ANYONE = (c.Move, c.Join, c.Watch, c.Claim, c.Withdraw, c.Own)
#: What a room that has reached its limit still takes, so that its games can end and its people go.
_WINDING_UP = (
    *(c.Move, c.StandIn, c.Pause, c.EndGame, c.CloseEvening, c.Remove, c.TakeHosting, c.Own),
    *(c.RemovePack, c.DeleteGame, c.DeleteRoom),
)


def decide(room: Room, sender: Sender, command: c.Command) -> Change:
    """Raises an `Error`. A repeat changes nothing."""
    name = f"{sender.device[:8] if sender.device else 'bot'}:{command.id}"
    if name in (room.moves if isinstance(command, c.Move) else room.commands):
        return Change([], {})
    if sender.device is not None:
        _check_sender(room, sender, command)
    is_full = room.entries >= limits.ENTRIES or room.size >= limits.BYTES
    if is_full and not isinstance(command, _WINDING_UP):
        raise RoomRefusal("room_too_long")
    return worked_out(room, name, _DECIDERS[type(command)](room, sender, command), sender.now)


def _check_sender(room: Room, sender: Sender, command: c.Command) -> None:
    if sender.device in room.banned and not isinstance(command, c.Own):
        raise RoomRefusal("removed")
    if isinstance(command, _FOR_ANYONE):
        return
    if isinstance(command, c.HostCommand) and not room.is_host(sender.device, sender.present):
        raise RoomRefusal("host_only")
    if isinstance(command, c.OwnerCommand) and not room.is_owner(sender.device):
        raise RoomRefusal("owner_only")
    if not room.people_on(sender.device):
        raise RoomRefusal("join_first")
