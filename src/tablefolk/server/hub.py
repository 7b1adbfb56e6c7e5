"""The rooms that are in memory. It is only a cache: the log is the truth."""

import asyncio
import logging
import time
from contextlib import suppress

from tablefolk.engine.errors import Refusal
from tablefolk.rooms import archive
from tablefolk.rooms.evening import OVERNIGHT
from tablefolk.rooms.room import Room
from tablefolk.server.bots import Bots
from tablefolk.server.guards import Throttle, new_code, parse_code
from tablefolk.server.live import LiveRoom
from tablefolk.server.peers import peers_of
from tablefolk.server.settings import Settings
from tablefolk.server.workers import Workers
from tablefolk.store.database import Database, StoreError
from tablefolk.store.log import Log

_DAY = 24 * 3600
_IDLE_SECONDS = 60
_KNOWN_VISITS = 50_000
_logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.log = Log(database)
        self.rooms: dict[str, LiveRoom] = {}
        self.peers = peers_of(self)
        self.bots = Bots(settings)
        #: Reviews, replays and PDFs have workers of their own, so that no bot waits for one.
        self.jobs = Workers(1, settings.limits.waiting_jobs)
        self._loading: dict[str, asyncio.Task[LiveRoom | None]] = {}
        self._wrong_codes = Throttle(settings.limits.wrong_codes)
        self._new_rooms = Throttle(settings.limits.new_rooms)
        #: The latest pairs of a room and an address that knew its code.
        self._visits: dict[str, None] = {}

    async def open_room(self, address: str) -> str:
        log = self.log
        if not self._new_rooms.take(address):
            raise Refusal("too_fast")
        if await log.run(log.database.count_rooms) >= self.settings.limits.rooms:
            raise Refusal("too_many_rooms")
        while not await log.run(log.database.open_room, code := new_code(), int(time.time())):
            continue
        self._visit(code, address)
        return code

    async def tonights_room(self) -> str:
        """The room whose code is printed at the start. A restart in mid-evening keeps it."""
        log = self.log
        code = await log.run(log.database.note, "tonight") or ""
        last_active = await log.run(log.database.last_active, code)
        if last_active is None or time.time() - last_active > OVERNIGHT:
            code = await self.open_room("")
            await log.run(log.database.set_note, "tonight", code)
        return code

    async def find(self, typed: str, device: str, address: str) -> LiveRoom:
        """An address that keeps guessing is refused, except where it or the device has been."""
        code = parse_code(typed)
        live = await self._load(code) if code else None
        known = live and (live.room.admits(device) or f"{code}{address}" in self._visits)
        if not known and self._wrong_codes.is_spent(address):
            raise Refusal("too_many_guesses")
        if live is None:
            self._wrong_codes.take(address)
            raise Refusal("no_such_room")
        self._visit(live.room.code, address)
        live.used = time.monotonic()
        return live

    async def delete(self, live: LiveRoom) -> None:
        await self.log.run(self.log.database.delete_room, live.room.code)
        self.peers.deleted(live.room)
        live.end("room_deleted")

    def forget(self, live: LiveRoom) -> None:
        if self.rooms.get(live.room.code) is live:
            del self.rooms[live.room.code]
            self.peers.forget(live.room.code)

    async def keep_house(self) -> None:
        """Drops idle rooms from memory, and deletes those past their time."""
        while True:
            for live in list(self.rooms.values()):
                if not live.clients and time.monotonic() - live.used > _IDLE_SECONDS:
                    self.forget(live)
            with suppress(StoreError):
                await self._delete_old_rooms()
            await asyncio.sleep(_IDLE_SECONDS)

    def close(self) -> None:
        self.bots.close()
        self.jobs.close()
        self.log.close()

    async def _delete_old_rooms(self) -> None:
        now, days = int(time.time()), self.settings.keep_days
        used_before = now - days * _DAY if days else 0
        delete = self.log.database.delete_idle_rooms
        for code in await self.log.run(delete, used_before, now - 7 * _DAY):
            if live := self.rooms.get(code):
                live.end("room_deleted")

    async def _load(self, code: str) -> LiveRoom | None:
        if live := self.rooms.get(code):
            if self.log.database.shared:
                with suppress(StoreError):  # the device may come from a server that knew more
                    await live.refresh()
            return None if live.ended else live
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._read(code))
        return await asyncio.shield(self._loading[code])

    async def _read(self, code: str) -> LiveRoom | None:
        try:
            entries = await self.log.run(self.log.database.entries, code)
            if entries is None:
                return None
            room = Room(code)
            try:
                if entries:
                    await asyncio.to_thread(archive.take_in, room, entries)
            except Exception as error:
                _logger.error("Room %s is damaged at entry %d: %r", code, room.entries, type(error))
                raise Refusal("room_damaged") from None
            live = self.rooms[code] = LiveRoom(room, self)
            self.peers.loaded(room)
            return live
        finally:
            del self._loading[code]

    def _visit(self, code: str, address: str) -> None:
        self._visits[f"{code}{address}"] = None
        if len(self._visits) > _KNOWN_VISITS:
            del self._visits[next(iter(self._visits))]
