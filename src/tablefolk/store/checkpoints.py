"""Copies SQLite's write-ahead log into its database, beside the commits.

Left to itself, SQLite does that within a commit, and every room waits for it. A checkpoint that
fails loses nothing: all stays in the log until the next.
"""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from time import monotonic

#: A checkpoint is due after this long, or this many rows. Each holds up a few commits.
SECONDS, ROWS = 60, 60_000
#: Each pass copies what was committed during the one before, and so leaves less.
_PASSES = 3


class Checkpoints:
    """Call it on the thread that uses `writer`, outside a transaction."""

    def __init__(self, path: Path, writer: sqlite3.Connection) -> None:
        self._path, self._writer = path, writer
        self._copier: Thread | None = None
        self._rows, self._last = 0, monotonic()

    def count(self, rows: int) -> None:
        self._rows += rows
        if self._copier is None:
            if self._rows >= ROWS or monotonic() - self._last >= SECONDS:
                copier = Thread(target=copy_log, args=[self._path], name="tablefolk-copy")
                with suppress(RuntimeError):  # no thread is to be had: the next commit tries again
                    copier.start()
                    self._copier = copier
        elif not self._copier.is_alive():
            # The log starts afresh only once all is copied, also what came in the meantime.
            self._finish("PASSIVE")

    def empty_the_log(self) -> None:
        self._finish("TRUNCATE")

    def wait(self) -> None:
        if self._copier:
            self._copier.join()

    def _finish(self, mode: str) -> None:
        self.wait()
        self._copier, self._rows, self._last = None, 0, monotonic()
        with suppress(sqlite3.Error):
            self._writer.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()


def copy_log(path: Path) -> None:
    if sys.platform == "linux":  # elsewhere, this would slow the whole process, not this thread
        os.nice(10)
    existing = f"{path.as_uri()}?mode=rw"
    with suppress(sqlite3.Error), closing(sqlite3.connect(existing, uri=True)) as connection:
        connection.execute("PRAGMA synchronous=FULL")
        for _ in range(_PASSES):
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
