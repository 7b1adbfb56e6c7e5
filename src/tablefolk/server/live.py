"""A room in memory, and a command's way through it: decide, commit, apply, tell."""

import asyncio
import time
from collections.abc import Callable, Iterable

from tablefolk.engine.errors import Error
from tablefolk.rooms import commands as c
from tablefolk.rooms import events as e
from tablefolk.rooms.change import Change
from tablefolk.rooms.decide import decide
from tablefolk.rooms.room import Room, Sender
from tablefolk.rooms.table import Table
from tablefolk.server.audience import NO_ACK, Ack, Audience
from tablefolk.server.client import Client
from tablefolk.server.peers import Peers
from tablefolk.server.refusal import ServerRefusal
from tablefolk.store.database import Database
from tablefolk.store.log import Log
from tablefolk.store.stored_room import DamagedError, StoredRoom, erased_by, read_room

#: How often a command is decided again, when other servers keep writing first.
_ATTEMPTS = 20
#: These may lay thirty tables or read a whole pack, so they are decided off the event loop.
_SLOW = (c.Start, c.Practise, c.AnswerPractice, c.TryFrom, c.AddPack, c.Redeal)
#: These change nothing but their own table's `game` view.
_AT_THE_TABLE = (e.Moved, e.Chanced, e.Rewound, e.UndoAsked, e.Guessed)


class LiveRoom:
    __slots__ = (
        *("_is_behind", "_log", "_peers", "_secret", "_stored", "_wake_bots"),
        *("audience", "ended", "lock", "present", "used"),
    )

    def __init__(
        self,
        stored: StoredRoom,
        log: Log,
        peers: Peers,
        secret: str,
        wake_bots: Callable[["LiveRoom", Table], None],
    ) -> None:
        self._stored, self._log, self._peers = stored, log, peers
        self._secret, self._wake_bots = secret, wake_bots
        #: Whether the log may hold entries that memory lacks.
        self._is_behind = False
        self.audience = Audience()
        self.lock = asyncio.Lock()
        #: The devices that are connected, here or to another server.
        self.present: frozenset[str] = frozenset()
        self.ended = False
        self.used = time.monotonic()

    @property
    def room(self) -> Room:
        return self._stored.room

    async def submit(
        self, command: c.Command, client: Client | None = None, *, late: bool = False
    ) -> None:
        """Without a client, it is a bot's or the server's own. Raises `Error` or `StoreError`."""
        async with self.lock:
            for attempt in range(_ATTEMPTS):
                if self._is_behind:
                    await self._catch_up()
                sender = self.sender(client, late=late)
                try:
                    change = await self._decide(sender, command)
                except Error:
                    if attempt or not self._log.shared:
                        raise
                    self._is_behind = True  # perhaps another server knows better
                    continue
                if not change.entries:  # a repeat, or what was so already
                    inside = [each for each in self.audience.clients if each is client]
                    return self.show_room(inside, Ack(client, command.id))
                if isinstance(command, c.DeleteRoom):
                    return await self._delete()
                before = self.room.tables.get(change.entries[0].game or 0)
                if await self._commit(change, sender.now):
                    return self._tell(change.events, before, Ack(client, command.id))
            raise ServerRefusal("busy")

    async def refresh(self) -> None:
        """Takes in what other servers have written."""
        async with self.lock:
            await self._catch_up()

    def sender(self, client: Client | None, *, late: bool = False) -> Sender:
        device = client.device if client else None
        table = client.sight.table if client and client.sight else None
        return Sender(device, self.present, int(time.time()), table, late, self._secret)

    def enter(self, client: Client) -> None:
        self.audience.clients.append(client)
        self.show_room(self.audience.clients if self._note_presence() else [client])

    def leave(self, client: Client) -> None:
        self.audience.remove(client)
        self.used = time.monotonic()
        self.show_presence()

    def show_presence(self) -> None:
        if self._note_presence():
            self.show_room(self.audience.clients)

    def show_room(self, to: Iterable[Client], ack: Ack = NO_ACK) -> None:
        if not self.ended:
            for table in self.room.tables.values():
                self._follow(table)
            self.audience.show_room(self.room, self.present, to, ack)

    def end(self, reason: str) -> None:
        self.ended = True
        for client in self.audience.clients:
            client.dismiss(ServerRefusal(reason))

    async def _decide(self, sender: Sender, command: c.Command) -> Change:
        if self.ended:
            raise ServerRefusal("no_such_room")
        if isinstance(command, _SLOW):
            sender.screen_languages = self.audience.screen_languages()
            return await asyncio.to_thread(decide, self.room, sender, command)
        return decide(self.room, sender, command)

    async def _commit(self, change: Change, now: int) -> bool:
        write = self._stored.write_for(change, now)
        if erased := erased_by(change):
            write.erases = await self._log.read(Database.numbers_of, self.room.code, *erased)
        self._is_behind = True  # a commit that fails may have gone through all the same
        if not await self._log.append(write):
            return False
        self._stored.apply(change, write)
        self._is_behind = False
        self._peers.grew(self.room)
        return True

    def _tell(self, events: e.Events, before: Table | None, ack: Ack) -> None:
        """`before` is the table of the first event, as it was."""
        others = [event for event in events if not isinstance(event, _AT_THE_TABLE)]
        if before and not others:
            self._follow(self.room.tables[before.number])
            self.audience.show_move(self.room, self.present, before, ack)
        elif before and all(isinstance(event, e.Finished) and event.result for event in others):
            self.audience.show_finish(self.room, self.present, before, ack)
        else:
            self._note_presence()
            self.show_room(self.audience.clients, ack)

    def _follow(self, table: Table) -> None:
        if table.started.timer:
            self.audience.countdowns.follow(table, held=self.room.paused or not self.present)
        self._wake_bots(self, table)

    def _note_presence(self) -> bool:
        """Says whether who is connected has changed."""
        here = self.room.devices().intersection(each.device for each in self.audience.clients)
        before, self.present = self.present, self._peers.everywhere(self.room.code, frozenset(here))
        return self.present != before

    async def _delete(self) -> None:
        self._is_behind = True
        await self._log.delete_room(self.room.code)
        self._peers.deleted(self.room)
        self.end("room_deleted")

    async def _catch_up(self) -> None:
        code, before = self.room.code, dict(self.room.tables)
        rows = await self._log.read(Database.entries, code, self.room.entries - 1)
        try:
            if rows is not None and self._stored.is_followed_by(rows):
                self._tell_caught_up(self._stored.catch_up(rows), before)
            elif stored := await self._log.read(read_room, code):
                self._stored = stored
                self._tell([], None, NO_ACK)
            else:
                self.end("room_deleted")
        except DamagedError:
            self.end("room_damaged")
        self._is_behind = False

    def _tell_caught_up(self, events: e.Events, before: dict[int, Table]) -> None:
        games = {event.number if isinstance(event, e.GameEvent) else 0 for event in events}
        if not games <= before.keys() & self.room.tables.keys():
            return self._tell(events, None, NO_ACK)
        for game in games:
            own = [each for each in events if isinstance(each, e.GameEvent) and each.number == game]
            self._tell([*own], before[game], NO_ACK)
