"""A room with its sockets. A move's way: decide, commit, apply, then one view per seat."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tablefolk.engine.errors import Error, Refusal
from tablefolk.rooms import archive
from tablefolk.rooms import events as e
from tablefolk.rooms.commands import Command, Move
from tablefolk.rooms.decide import decide
from tablefolk.rooms.room import Room, Sender
from tablefolk.rooms.views import game_view, room_view
from tablefolk.server import wire
from tablefolk.server.client import Client
from tablefolk.store.database import Row

if TYPE_CHECKING:
    from tablefolk.server.hub import Hub

#: How often a command is decided again, when other servers keep writing first.
_ATTEMPTS = 20
_logger = logging.getLogger(__name__)


class LiveRoom:
    __slots__ = ("_behind", "_hub", "_turn", "clients", "ended", "present", "room", "used")

    def __init__(self, room: Room, hub: Hub) -> None:
        self.room = room
        self.clients: list[Client] = []
        #: The devices that are connected, here or to another server.
        self.present: frozenset[str] = frozenset()
        self.ended = False
        self.used = time.monotonic()
        self._hub = hub
        self._turn = asyncio.Lock()
        #: Whether the log may hold entries that memory lacks.
        self._behind = False

    async def submit(self, command: Command, client: Client | None) -> None:
        """Carries out a device's command, or a bot's. Raises `Refusal`, `Error` or `StoreError`."""
        device = client.device if client else None
        name = f"{device[:8] if device else 'bot'}:{command.id}"
        done = self.room.moves if isinstance(command, Move) else self.room.commands
        async with self._turn:
            for _ in range(_ATTEMPTS):
                is_current = self._behind or not self._hub.log.database.shared
                if self._behind:
                    await self._catch_up()
                if self.ended:
                    raise Refusal("no_such_room")
                if name in done:
                    return self._tell_only(client, command.id)
                sender = Sender(device, self.present, int(time.time()))
                try:
                    events = decide(self.room, sender, command)
                except (Refusal, Error):
                    if is_current:
                        raise
                    self._behind = True  # perhaps another server knows better
                    continue
                if not events:
                    return self._tell_only(client, command.id)
                if isinstance(events[0], e.RoomDeleted):
                    return await self._hub.delete(self)
                entry = e.Entry(name, events)
                self._behind = True  # a failed commit may have gone through all the same
                if await self._hub.log.append(self._row(entry, sender.now)):
                    self._behind = False
                    changed = self.room.apply(entry)
                    self._hub.peers.grew(self.room)
                    return self._tell_all(changed, client, command.id)
            raise Refusal("busy")

    async def refresh(self) -> None:
        """Takes in what other servers have written."""
        async with self._turn:
            await self._catch_up()

    def enter(self, client: Client) -> None:
        self.clients.append(client)
        client.admitted = self.room.admits(client.device)
        if not self.count_heads():
            self._tell_only(client, None)

    def leave(self, client: Client) -> None:
        self.clients.remove(client)
        self.used = time.monotonic()
        self.count_heads()

    def count_heads(self) -> bool:
        """Tells everyone if who is connected has changed, and says whether it has."""
        present = self._devices()
        if present == self.present or self.ended:
            return False
        self._tell_all(True)
        return True

    def show(self, signal: wire.Signal) -> None:
        for client in self.clients:
            if client.admitted:
                client.tell(signal)

    def end(self, reason: str) -> None:
        self.ended = True
        self._hub.forget(self)
        for client in self.clients:
            client.dismiss(wire.refused(Refusal(reason)))

    async def _catch_up(self) -> None:
        log, room = self._hub.log, self.room
        entries = await log.run(log.database.entries, room.code, room.entries)
        if entries is None:
            return self.end("room_deleted")
        try:
            archive.take_in(room, entries)
        except Exception:
            _logger.exception("Room %s is damaged.", room.code)
            return self.end("room_damaged")
        self._behind = False
        if entries:
            self._tell_all(True)

    def _row(self, entry: e.Entry, now: int) -> Row:
        room = self.room
        row = Row(room.code, room.entries, now, archive.written(entry))
        others: list[e.AnyEvent] = []
        for event in entry.events:
            if isinstance(event, e.Started):
                row.game, row.link = event.number, event.link
            elif isinstance(event, e.GameEvent):
                row.game = row.game or room.games_started
            else:
                others.append(event)
                row.erases = event.game if isinstance(event, e.GameDeleted) else row.erases
        if row.game and others:
            row.remains = archive.written(e.Entry(entry.command, others))
        return row

    def _devices(self) -> frozenset[str]:
        here = frozenset(each.device for each in self.clients if self.room.admits(each.device))
        return self._hub.peers.everywhere(self.room.code, here)

    def _tell_all(
        self, room_changed: bool, sender: Client | None = None, ack: str | None = None
    ) -> None:
        if room_changed:
            self.present = self._devices()
            self._show_room(self.clients, sender, ack)
        elif game := self.room.game:
            for client in self.clients:
                if client.admitted:
                    own_ack = ack if client is sender else None
                    client.tell(wire.State(own_ack, game=game_view(game, client.seats)))
        if self.room.game and self.room.game.company.bots:
            self._hub.bots.wake(self)

    def _tell_only(self, client: Client | None, ack: str | None) -> None:
        if client:
            self._show_room((client,), client, ack)
            self._hub.bots.wake(self)

    def _show_room(self, clients: Sequence[Client], sender: Client | None, ack: str | None) -> None:
        room, game = self.room, self.room.game
        shown = room_view(room, self.present)
        devices = game.devices if game else ()
        for client in clients:
            own_ack = ack if client is sender else None
            client.admitted = room.admits(client.device)
            client.seats = tuple(seat for seat, each in enumerate(devices) if each == client.device)
            if client.admitted:
                you = wire.You([each.id for each in room.people_on(client.device)], client.seats)
                views = game_view(game, client.seats) if game else None
                client.tell(wire.State(own_ack, shown, you, views))
            elif client.device in room.banned:
                client.dismiss(wire.refused(Refusal("removed")))
            else:
                if own_ack:
                    client.tell(wire.Reply(own_ack, None))
                client.tell(wire.Door(room.locked, room.host is None))
