"""Plays a room's bots: like people, they get views, take their time and send moves.

A bot also makes one move for a person whose time has run out.
"""

import asyncio
import logging
import os
import random
from time import monotonic
from typing import Any

from tablefolk.engine.errors import Error
from tablefolk.engine.faults import GameError
from tablefolk.engine.parts.bots import Level
from tablefolk.engine.shelf import has_game, rules_of
from tablefolk.rooms.commands import Move
from tablefolk.rooms.lineup import next_tables
from tablefolk.rooms.table import Table
from tablefolk.server import jobs, wire
from tablefolk.server.live import LiveRoom
from tablefolk.server.refusal import explained
from tablefolk.server.settings import Settings
from tablefolk.server.workers import Workers
from tablefolk.store.database import StoreError

#: After this many failures in a row, the simplest level makes the move.
_PATIENCE = 2
#: After this many, any listed move will do.
_GIVING_UP = 3
_WORKERS = max(2, min(4, (os.cpu_count() or 1) - 1))
_logger = logging.getLogger(__name__)


class Bots:
    def __init__(self, settings: Settings) -> None:
        self.workers = Workers(_WORKERS, prepare=jobs.prepare_bots)
        #: The most seconds that a bot has taken beyond its pause.
        self.longest_delay = 0.0
        self._getting_ready: dict[str, asyncio.Future[Any]] = {}
        self._settings = settings
        self._playing: dict[tuple[LiveRoom, int, int], asyncio.Task[None]] = {}

    def wake(self, live: LiveRoom, table: Table) -> None:
        for seat in table.position.awaited:
            place = live, table.number, seat
            if _table_awaiting(*place) and place not in self._playing:
                self._playing[place] = asyncio.create_task(self._play(*place))

    def get_ready(self, live: LiveRoom) -> None:
        """Loads the planned game's tables during its set-up, if bots would play."""
        game = live.room.plan.game
        if game is None or game in self._getting_ready or not has_game(game):
            return
        lineups = next_tables(live.room, live.present, rules_of(game).info)
        if any(person is None or person.level for lineup in lineups for person in lineup):
            timeout = self._settings.bot_timeout
            loads = (self.workers.run(timeout, jobs.load_bot, game) for _ in range(_WORKERS))
            self._getting_ready[game] = asyncio.gather(*loads, return_exceptions=True)

    def close(self) -> None:
        for task in self._playing.values():
            task.cancel()
        self.workers.close()

    async def _play(self, live: LiveRoom, number: int, seat: int) -> None:
        failures = 0
        try:
            while table := _table_awaiting(live, number, seat):
                try:
                    await self._take_turn(live, table, seat, failures)
                    failures = 0
                except StoreError:
                    await asyncio.sleep(1)
                except GameError as error:
                    refusal, failures = wire.refused(explained(error)), failures + 1
                    if failures == _GIVING_UP + 1:  # not even a random move could be made
                        live.audience.tell_table(number, refusal)
                    await asyncio.sleep(min(max(0, failures - _GIVING_UP), 30))
                except Exception as error:  # a worker may raise anything, or die
                    overtaken = live.room.tables.get(number) is not table
                    if not (overtaken and isinstance(error, Error)):
                        _logger.warning("A bot for %s failed: %r", table.started.game, type(error))
                        failures += 1
                        await asyncio.sleep(min(failures - 1, 30))
        finally:
            del self._playing[live, number, seat]

    async def _take_turn(self, live: LiveRoom, table: Table, seat: int, failures: int) -> None:
        level = live.room.bot_at(table, seat)
        if level is None and (seconds := live.audience.countdowns.seconds(table.number)):
            return await asyncio.sleep(min(seconds, 1))
        pause = self._settings.bot_pause * table.policy.bot_pace(table.position.state)
        due = monotonic() + (pause * random.uniform(0.7, 1.4) if level else 0)
        thinker = level if level and failures < _PATIENCE else "easy"
        move = await self._think(table, seat, thinker, failures)
        self.longest_delay = max(self.longest_delay, monotonic() - due)
        await asyncio.sleep(due - monotonic())
        if _table_awaiting(live, table.number, seat):
            await live.submit(move, late=level is None)

    async def _think(self, table: Table, seat: int, level: Level, attempt: int) -> Move:
        position, seed = table.position, table.started.seed + seat
        timeout, record = self._settings.bot_timeout, position.record()
        if attempt >= _GIVING_UP and position.rules.moves(position.state, seat):
            move = await self.workers.run(timeout, jobs.any_move, record, seat)
        else:
            move = await self.workers.run(
                timeout, jobs.bot_move, record, seat, level, seed, attempt
            )
        turn = sum(mover == seat for mover, _ in position.events)
        # Every server gives this move the same id, so it counts once.
        return Move(f"{table.number}.{table.rewinds}.{seat}.{turn}", seat, table.shown.moment, move)


def _table_awaiting(live: LiveRoom, number: int, seat: int) -> Table | None:
    """The table, if a bot or a clock is to act for the seat. Both rest while nobody is there."""
    room, table = live.room, live.room.tables.get(number)
    if table is None or seat not in table.position.awaited:
        return None
    is_due = room.bot_at(table, seat) or (table.started.timer and not room.paused)
    return table if is_due and live.present and live.audience.clients and not live.ended else None
