"""Copies a database as it stood at one moment, even while servers write to it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from tablefolk.store.database import StoreError
from tablefolk.store.log import open_database, sqlite_path
from tablefolk.store.schema import MIGRATIONS

if TYPE_CHECKING:
    from tablefolk.store.postgres import Postgres


def back_up(url: str | None, folder: Path, target: Path) -> None:
    """The copy is one SQLite file, whichever database it comes from."""
    source = sqlite_path(url, folder)
    if source and not source.is_file():
        raise StoreError(f"There is no database at {source}. Name its folder with --data.")
    if target.exists():
        raise StoreError(f"{target} already exists. Choose the name of a new file.")
    unfinished = target.with_name(f"{target.name}.part")
    try:
        with closing(sqlite3.connect(unfinished)) as copy:
            if source:
                with closing(sqlite3.connect(source)) as live:
                    live.backup(copy)
            else:
                with closing(cast("Postgres", open_database(url, folder))) as shared:
                    _copy_rows(shared, copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # so that the copy is one file
        unfinished.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"The backup to {target} failed: {error}.") from None
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _copy_rows(shared: "Postgres", copy: sqlite3.Connection) -> None:
    for step in MIGRATIONS:
        copy.executescript(";".join(step))
    tables = copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for table, row in shared.snapshot([name for (name,) in tables]):
        copy.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
    copy.commit()
