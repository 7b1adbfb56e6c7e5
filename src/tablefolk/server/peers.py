"""What servers that share PostgreSQL tell each other. Any of it may get lost."""

from __future__ import annotations

import asyncio
import secrets
import threading
from collections.abc import Coroutine
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, cast

import msgspec
from msgspec import Struct

from tablefolk.rooms.room import Room
from tablefolk.server.wire import Signal
from tablefolk.store.database import StoreError

if TYPE_CHECKING:
    from tablefolk.server.hub import Hub
    from tablefolk.server.live import LiveRoom
    from tablefolk.store.postgres import Postgres

#: Every so many seconds, a server says that it is alive and looks for entries that it missed.
_POLL = 2.0
_SILENCE = 4 * _POLL


class Notice(Struct, omit_defaults=True):
    """With only its server named, it says that the server is alive."""

    server: str
    room: str = ""
    #: The length of the room's log, or -1 once the room is deleted.
    entries: int = 0
    #: The devices that are connected to this server, and whether it wants to know the others'.
    devices: frozenset[str] | None = None
    asks: bool = False
    signal: Signal | None = None


class Peers:
    """A server on SQLite has none."""

    def grew(self, room: Room) -> None: ...
    def deleted(self, room: Room) -> None: ...
    def loaded(self, room: Room) -> None: ...
    def forget(self, code: str) -> None: ...
    def pass_on(self, room: Room, signal: Signal) -> None: ...
    async def keep_in_touch(self) -> None: ...

    def everywhere(self, code: str, here: frozenset[str]) -> frozenset[str]:
        """A room's connected devices on all servers, given those on this one."""
        return here


class PostgresPeers(Peers):
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._database = cast("Postgres", hub.log.database)
        self._name = secrets.token_hex(4)
        self._outbox: list[str] = []
        self._tasks: set[asyncio.Task[object]] = set()
        self._heard: dict[str, float] = {}
        #: By room, then by server, this one included.
        self._devices: dict[str, dict[str, frozenset[str]]] = {}

    def grew(self, room: Room) -> None:
        self._send(Notice(self._name, room.code, room.entries))

    def deleted(self, room: Room) -> None:
        self._send(Notice(self._name, room.code, -1))

    def loaded(self, room: Room) -> None:
        self._introduce(room.code, asks=True)

    def forget(self, code: str) -> None:
        self._devices.pop(code, None)

    def pass_on(self, room: Room, signal: Signal) -> None:
        self._send(Notice(self._name, room.code, signal=signal))

    def everywhere(self, code: str, here: frozenset[str]) -> frozenset[str]:
        servers = self._devices.setdefault(code, {})
        if servers.get(self._name) != here:
            servers[self._name] = here
            self._introduce(code, asks=False)
        return here.union(*servers.values())

    async def keep_in_touch(self) -> None:
        call = asyncio.get_running_loop().call_soon_threadsafe

        def listen() -> None:
            with suppress(RuntimeError):  # the event loop has ended
                self._database.listen(
                    lambda payload: call(self._hear, payload), lambda: call(self._introduce_all)
                )

        threading.Thread(target=listen, name="tablefolk-listen", daemon=True).start()
        while True:
            self._send(Notice(self._name))
            await asyncio.sleep(_POLL)
            self._forget_silent_servers()
            rooms = dict(self._hub.rooms)
            with suppress(StoreError):
                lengths = await self._hub.log.run(self._database.lengths, list(rooms))
                for code, live in rooms.items():
                    self._spawn(self._reach(live, lengths.get(code, -1)))

    def _hear(self, payload: str) -> None:
        try:
            notice = msgspec.json.decode(payload, type=Notice)
        except msgspec.DecodeError:  # from some other program
            return
        if notice.server == self._name:
            return
        if notice.server not in self._heard:
            self._introduce_all()
        self._heard[notice.server] = monotonic()
        if (live := self._hub.rooms.get(notice.room)) is None:
            return
        if notice.signal:
            live.show(notice.signal)
        elif notice.devices is None:
            self._spawn(self._reach(live, notice.entries))
        else:
            self._devices.setdefault(notice.room, {})[notice.server] = notice.devices
            live.count_heads()
            if notice.asks:
                self._introduce(notice.room, asks=False)

    async def _reach(self, live: LiveRoom, entries: int) -> None:
        if entries < 0 or entries > live.room.entries:
            with suppress(StoreError):  # the next poll tries again
                await live.refresh()

    def _forget_silent_servers(self) -> None:
        for server in [each for each, at in self._heard.items() if monotonic() - at > _SILENCE]:
            del self._heard[server]
            for code, servers in list(self._devices.items()):
                if servers.pop(server, None) and (live := self._hub.rooms.get(code)):
                    live.count_heads()

    def _introduce_all(self) -> None:
        for code in self._hub.rooms:
            self._introduce(code, asks=True)

    def _introduce(self, code: str, *, asks: bool) -> None:
        here = self._devices.get(code, {}).get(self._name, frozenset())
        self._send(Notice(self._name, code, devices=here, asks=asks))

    def _send(self, notice: Notice) -> None:
        # Never in a move's transaction: NOTIFY holds a global lock until its commit is on disk.
        self._outbox.append(msgspec.json.encode(notice).decode())
        if len(self._outbox) == 1:
            self._spawn(self._flush())

    async def _flush(self) -> None:
        # Of equal payloads PostgreSQL delivers only the first, but here the last is the truth.
        payloads, self._outbox = [*dict.fromkeys(reversed(self._outbox))][::-1], []
        with suppress(StoreError):
            await self._hub.log.run(self._database.notify, payloads)

    def _spawn(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def peers_of(hub: Hub) -> Peers:
    return PostgresPeers(hub) if hub.log.database.shared else Peers()
