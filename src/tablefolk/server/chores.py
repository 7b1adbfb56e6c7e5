"""What a server does now and then."""

import asyncio
import time
from contextlib import suppress

from tablefolk.engine.word_forms import warm_up
from tablefolk.server.awake import stay_awake_while
from tablefolk.server.hub import Hub
from tablefolk.server.postgres_peers import PostgresPeers
from tablefolk.store.database import Database, StoreError

_DAY = 24 * 3600
_UNUSED_ROOM_DAYS = 7
_LANGUAGE_WATCH_SECONDS = 0.5


def start_chores(hub: Hub) -> list[asyncio.Task[None]]:
    chores = [asyncio.create_task(_tidy_up(hub))]
    if hub.settings.warm_up:
        chores.append(asyncio.create_task(_load_dictionaries(hub)))
    if isinstance(hub.peers, PostgresPeers):
        chores.append(asyncio.create_task(hub.peers.keep_in_touch(hub.rooms.live)))
    if hub.settings.keep_awake:
        stay_awake_while(lambda: any(live.present for live in list(hub.rooms.live.values())))
    return chores


async def delete_old_rooms(hub: Hub) -> None:
    now, days = int(time.time()), hub.settings.keep_days
    used_before, unused_before = now - days * _DAY if days else 0, now - _UNUSED_ROOM_DAYS * _DAY
    with suppress(StoreError):  # the next round tries again
        for code in await hub.log.read(Database.rooms_to_delete, used_before, unused_before):
            await hub.log.delete_room(code)
            if live := hub.rooms.live.get(code):
                live.end("room_deleted")


async def _load_dictionaries(hub: Hub) -> None:
    """Each takes a second to load: in a thread, while the first room that needs it gathers."""
    loaded: set[str] = set()
    while True:
        for language in {live.room.language for live in hub.rooms.live.values()} - loaded:
            await asyncio.to_thread(warm_up, language)
            loaded.add(language)
        await asyncio.sleep(_LANGUAGE_WATCH_SECONDS)


async def _tidy_up(hub: Hub) -> None:
    while True:
        await asyncio.sleep(hub.settings.idle_seconds)
        hub.rooms.drop_idle(hub.settings.idle_seconds)
        await delete_old_rooms(hub)
