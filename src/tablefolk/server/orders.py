"""A command's way through its room: wait its turn, decide, commit, apply, tell.

Each step calls the next. Waking a task for each would make a move measurably dearer.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from tablefolk.engine.errors import Error, Refusal
from tablefolk.rooms import archive
from tablefolk.rooms import events as e
from tablefolk.rooms.commands import Command, Move
from tablefolk.rooms.decide import decide
from tablefolk.rooms.room import Room, Sender
from tablefolk.server.client import Client
from tablefolk.store.database import Row
from tablefolk.store.log import Outcome
from tablefolk.store.thread import settle

if TYPE_CHECKING:
    from tablefolk.server.live import LiveRoom

#: How often a command is decided again, when other servers keep writing first.
_ATTEMPTS = 20


class Order(Struct, gc=False):
    live: LiveRoom
    #: Without one, the order only takes in what other servers have written.
    command: Command | None
    #: A bot has none.
    client: Client | None
    #: Called once, with `None` or what went wrong: a `Refusal`, an `Error` or a `StoreError`.
    done: Callable[[Exception | None], None]
    _attempts: int = 0
    _entry: e.Entry | None = None
    _waiting: asyncio.Task[None] | None = None

    def place(self) -> None:
        orders = self.live.orders
        orders.append(self)
        if len(orders) == 1:
            self._attempt()

    def _attempt(self) -> None:
        if self.live.behind or self.command is None:
            self._catch_up()
        else:
            self._decide()

    def _catch_up(self) -> None:
        self._attempts += 1
        if self._attempts > _ATTEMPTS:
            return self._finish(Refusal("busy"))
        self._after(self.live.catch_up(), partial(self._decide, caught_up=True))

    def _decide(self, caught_up: bool = False) -> None:
        live, command, client = self.live, self.command, self.client
        if command is None:
            return self._finish()
        room, device = live.room, client.device if client else None
        name = f"{device[:8] if device else 'bot'}:{command.id}"
        sender = Sender(device, live.present, int(time.time()))
        try:
            if live.ended:
                raise Refusal("no_such_room")
            is_repeat = name in (room.moves if type(command) is Move else room.commands)
            if is_repeat or not (events := decide(room, sender, command)):
                live.tell_only(client, command.id)
            elif type(events[0]) is e.RoomDeleted:
                return self._after(live.hub.delete(live), self._finish)
            else:
                self._entry = e.Entry(name, events)
                return live.hub.log.append(_row(room, self._entry, sender.now), self._apply)
        except Exception as error:
            is_current = caught_up or not live.hub.log.database.shared
            if is_current or not isinstance(error, Refusal | Error):
                return self._finish(error)
            live.behind = True  # perhaps another server knows better
            return self._attempt()
        self._finish()

    def _apply(self, stored: Outcome) -> None:
        live = self.live
        if stored is not True:
            live.behind = True  # a failed commit may have gone through all the same
            return self._finish(stored) if stored else self._attempt()
        assert self._entry is not None
        assert self.command is not None
        try:
            changed = live.room.apply(self._entry)
            live.hub.peers.grew(live.room)
            live.tell_all(changed, self.client, self.command.id)
        except Exception as error:
            return self._finish(error)
        self._finish()

    def _finish(self, error: Exception | None = None) -> None:
        orders = self.live.orders
        del orders[0]
        if orders:
            asyncio.get_running_loop().call_soon(orders[0]._attempt)
        self.done(error)

    def _after(self, work: Awaitable[None], step: Callable[[], None]) -> None:
        async def wait() -> None:
            try:
                await work
            except Exception as error:
                return self._finish(error)
            step()

        self._waiting = asyncio.create_task(wait())


def carry_out(live: LiveRoom, command: Command | None) -> asyncio.Future[None]:
    """An order of the server's own, for a task to wait for."""
    outcome: asyncio.Future[None] = asyncio.Future()
    Order(live, command, None, partial(settle, outcome, None)).place()
    return outcome


def _row(room: Room, entry: e.Entry, now: int) -> Row:
    row = Row(room.code, room.entries, now, archive.written(entry))
    if type(entry.events[0]) is e.Moved:  # only chance can follow it
        row.game = room.games_started
        return row
    others: list[e.AnyEvent] = []
    for event in entry.events:
        if type(event) is e.Started:
            row.game, row.link = event.number, event.link
        elif isinstance(event, e.GameEvent):
            row.game = row.game or room.games_started
        else:
            others.append(event)
            row.erases = event.game if isinstance(event, e.GameDeleted) else row.erases
    if row.game and others:
        row.remains = archive.written(e.Entry(entry.command, others))
    return row
