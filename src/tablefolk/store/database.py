"""What the log asks of a database, in the SQL that SQLite and PostgreSQL share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

from msgspec import Struct

from tablefolk.store.schema import MIGRATIONS

#: What an erased row holds, unless its `remains` say otherwise.
ERASED = "{}"

_LAST_ACTIVE = "(SELECT at FROM events WHERE room = code ORDER BY number DESC LIMIT 1)"


class StoreError(Exception):
    """The database cannot be used. The message is for the host, and holds no password."""


class Row(Struct, gc=False):
    """One entry of a room's log. Entries count from 0."""

    room: str
    number: int
    at: int
    data: str
    #: The game that this entry is erased with, and on its first entry, the name of its record.
    game: int | None = None
    link: str | None = None
    #: What stays of `data` when that game is erased.
    remains: str | None = None
    #: The game that this entry erases, in the same transaction.
    erases: int | None = None


class Database(ABC):
    """Used by one thread at a time. Every method raises `StoreError` if the database fails."""

    #: Whether other servers may write to it too.
    shared = False

    @abstractmethod
    def execute(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """Runs one statement, with `?` for each value, and gives its rows."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _insert(self, rows: Sequence[Row]) -> list[bool]:
        """Adds the rows in one statement, except those whose number is taken or room is gone."""

    @abstractmethod
    def _has_table(self, name: str) -> bool: ...

    def _forget_deleted(self) -> None:  # noqa: B027 - most databases offer no way
        """Overwrites the copies of deleted data that the database still keeps."""

    def append(self, rows: Sequence[Row]) -> list[bool]:
        """Commits rows of different rooms together. Says of each whether it got its number."""
        if all(row.erases is None for row in rows):
            return self._insert(rows)
        with self.transaction():
            stored = self._insert(rows)
            for row, is_stored in zip(rows, stored, strict=True):
                if is_stored and row.erases is not None:
                    # The rows stay, so that their numbers stay taken.
                    self.execute(
                        "UPDATE events SET data = COALESCE(remains, ?),"
                        " game = NULL, link = NULL, remains = NULL WHERE room = ? AND game = ?",
                        (ERASED, row.room, row.erases),
                    )
        self._forget_deleted()
        return stored

    def entries(self, room: str, first: int = 0) -> list[tuple[int, str]] | None:
        """The numbers and data of a room's log from `first` on, or `None` if it is no room."""
        found = self.execute(
            "SELECT number, data FROM rooms LEFT JOIN events ON room = code AND number >= ?"
            " WHERE code = ? ORDER BY number",
            (first, room),
        )
        return [(number, data) for number, data in found if number is not None] if found else None

    def game_entries(self, link: str) -> list[str]:
        found = self.execute(
            "SELECT data FROM events WHERE (room, game) ="
            " (SELECT room, game FROM events WHERE link = ?) ORDER BY number",
            (link,),
        )
        return [data for (data,) in found]

    def open_room(self, code: str, now: int) -> bool:
        """Says whether the code was free."""
        sql = "INSERT INTO rooms VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING code"
        return bool(self.execute(sql, (code, now)))

    def count_rooms(self) -> int:
        return int(self.execute("SELECT COUNT(*) FROM rooms")[0][0])

    def last_active(self, room: str) -> int | None:
        sql = f"SELECT COALESCE({_LAST_ACTIVE}, opened) FROM rooms WHERE code = ?"
        return next((int(at) for (at,) in self.execute(sql, (room,))), None)

    def delete_room(self, code: str) -> None:
        self.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self._forget_deleted()

    def delete_idle_rooms(self, used_before: int, unused_before: int) -> list[str]:
        """Deletes the rooms last used, or if never used then opened, before these times."""
        found = self.execute(
            f"DELETE FROM rooms WHERE COALESCE({_LAST_ACTIVE} < ?, opened < ?) RETURNING code",
            (used_before, unused_before),
        )
        if found:
            self._forget_deleted()
        return [code for (code,) in found]

    def note(self, name: str) -> str | None:
        found = self.execute("SELECT value FROM tablefolk WHERE name = ?", (name,))
        return next((str(value) for (value,) in found), None)

    def set_note(self, name: str, value: str) -> None:
        self.execute(
            "INSERT INTO tablefolk VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = ?",
            (name, value, value),
        )

    def version(self) -> int:
        """The schema's version. Refuses one that this Tablefolk does not know."""
        found = self.note("schema") if self._has_table("tablefolk") else "0"
        if found is None or not found.isdecimal():
            raise StoreError("The database is damaged: it has no version. Restore a backup.")
        if int(found) > len(MIGRATIONS):
            raise StoreError(
                f"The database has version {found}, and this Tablefolk reads up to version"
                f" {len(MIGRATIONS)}. It was left untouched. Update Tablefolk to open it."
            )
        return int(found)

    def _migrate(self) -> None:
        """Call it in a transaction that keeps other servers waiting."""
        for version in range(self.version(), len(MIGRATIONS)):
            for statement in MIGRATIONS[version]:
                self.execute(statement)
            self.set_note("schema", str(version + 1))
