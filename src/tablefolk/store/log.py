"""The database as the event loop sees it: one thread, and one commit for all that is queued."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from tablefolk.store.database import Database, Row, StoreError
from tablefolk.store.sqlite import FILE_NAME, SQLite
from tablefolk.store.thread import CallThread

_LARGEST_BATCH = 128
#: The turns of the event loop in which a message that has arrived becomes a row.
_TURNS_TO_A_ROW = 3
_logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
#: True once a row is committed, and false if another has its number.
Outcome = bool | StoreError
Then = Callable[[Outcome], None]


def sqlite_path(url: str | None, folder: Path) -> Path | None:
    """The file that the settings name, or `None` if they name PostgreSQL."""
    if url is None:
        return folder / FILE_NAME
    if url.startswith("sqlite:///"):
        return Path(url.removeprefix("sqlite:///"))
    if url.startswith(("postgresql://", "postgres://")):
        return None
    raise StoreError("--database takes postgresql://user@host/name or sqlite:///file.")


def open_database(url: str | None, folder: Path) -> Database:
    if path := sqlite_path(url, folder):
        return SQLite(path)
    try:
        from tablefolk.store.postgres import Postgres
    except ImportError:
        raise StoreError("PostgreSQL needs an extra: pip install 'tablefolk[postgres]'") from None
    assert url is not None
    return Postgres(url)


class Log:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.commits = self.rows = self.failures = 0
        #: Whether the last write, if any, went through.
        self.healthy = True
        self._thread = CallThread("tablefolk-store")
        self._rows: list[Row] = []
        self._thens: list[Then] = []
        self._writer: asyncio.Task[None] | None = None

    def run(self, call: Callable[P, T], *args: P.args, **named: P.kwargs) -> asyncio.Future[T]:
        """Calls a method of the database, on its thread."""
        return self._thread.run(partial(call, *args, **named))

    def append(self, row: Row, then: Then) -> None:
        self._rows.append(row)
        self._thens.append(then)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    def close(self) -> None:
        self._thread.close()
        self.database.close()

    async def _write(self) -> None:
        try:
            while rows := self._rows[:_LARGEST_BATCH]:
                thens = self._thens[:_LARGEST_BATCH]
                del self._rows[:_LARGEST_BATCH], self._thens[:_LARGEST_BATCH]
                outcomes = await self._commit(rows)
                await self._fill_next_batch()
                # Soon, and not now, so that the disk has the next batch in the meantime.
                asyncio.get_running_loop().call_soon(_report, thens, outcomes)
        finally:
            self._writer = None

    async def _fill_next_batch(self) -> None:
        """Takes in the commands that have already arrived: a few cost as much to commit as many."""
        queued = -1
        while queued < len(self._rows) < _LARGEST_BATCH:
            queued = len(self._rows)
            for _ in range(_TURNS_TO_A_ROW):
                await asyncio.sleep(0)

    async def _commit(self, rows: list[Row]) -> Sequence[Outcome]:
        try:
            stored = await self.run(self.database.append, rows)
        except Exception as error:  # whatever it is, nobody may be left waiting
            if self.healthy:
                _logger.error("Moves are refused, because they cannot be saved. %s", error)
            self.healthy = False
            self.failures += 1
            return [StoreError(str(error)) for _ in rows]
        if not self.healthy:
            _logger.warning("Moves are being saved again.")
        self.healthy = True
        self.commits += 1
        self.rows += sum(stored)
        return stored


def _report(thens: list[Then], outcomes: Sequence[Outcome]) -> None:
    for then, outcome in zip(thens, outcomes, strict=True):
        try:
            then(outcome)
        except Exception:  # the other rooms must still hear of theirs
            _logger.exception("A commit could not be followed up.")
