"""SQLite's write-ahead log is copied into the database while commits go on."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock

import pytest

from tablefolk.store import checkpoints
from tablefolk.store.database import Row
from tablefolk.store.sqlite import SQLite


@pytest.fixture
def path(tmp_path):
    return tmp_path / "50% of a café?.sqlite3"


@pytest.fixture
def database(path, monkeypatch):
    monkeypatch.setattr(checkpoints, "ROWS", 20)
    with closing(SQLite(path)) as database:
        database.open_room("A", 0)
        yield database


def append(database, numbers, text="move"):
    for number in numbers:
        assert database.append([Row("A", number, 0, text)]) == [True]
        database._checkpoints.wait()


def rows_without_the_log(path):
    with closing(sqlite3.connect(shutil.copy(path, path.with_name("alone")))) as alone:
        return alone.execute("SELECT COUNT(*) FROM events").fetchone()[0]


def test_rows_reach_the_database_file_without_the_writers_help(database, path):
    append(database, range(20))
    assert rows_without_the_log(path) == 20


def test_a_quiet_server_does_not_wait_for_many_rows(database, path, monkeypatch):
    later = checkpoints.monotonic() + checkpoints.SECONDS + 1
    monkeypatch.setattr(checkpoints, "monotonic", lambda: later)
    append(database, range(2))
    assert rows_without_the_log(path) == 2
    append(database, range(2, 5))
    assert rows_without_the_log(path) == 2


def test_commits_go_on_while_no_thread_can_be_started(database, path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(checkpoints.Thread, "start", Mock(side_effect=RuntimeError))
        append(database, range(25))
    append(database, [25])
    assert rows_without_the_log(path) == 26


def test_the_log_stops_growing(database, path):
    log = path.with_name(f"{path.name}-wal")
    append(database, range(40))
    early = log.stat().st_size
    append(database, range(40, 400))
    assert log.stat().st_size < 2 * early
    assert len(database.entries("A")) == 400


def test_a_room_deleted_during_a_checkpoint_leaves_no_trace(database, path):
    append(database, range(19), "a secret" * 10_000)
    database.append([Row("A", 19, 0, "the row that starts the checkpoint")])
    database.delete_room("A")
    assert not any(b"a secret" in file.read_bytes() for file in path.parent.iterdir())


def test_a_checkpoint_does_not_make_a_missing_file_anew(path):
    with ThreadPoolExecutor() as thread:  # it lowers its thread's priority
        thread.submit(checkpoints.copy_log, path).result()
    assert not path.exists()
