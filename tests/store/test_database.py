"""The same tests for SQLite and PostgreSQL."""

import pytest

from tablefolk.store.database import Row, StoreError
from tablefolk.store.log import open_database
from tablefolk.store.schema import MIGRATIONS
from tablefolk.store.sqlite import FILE_NAME


def test_entries_come_back_in_order_and_as_text(database, reopen):
    texts = ["'); DROP TABLE events; --", "50% ? %s", "李 👩‍👧"]
    for number, text in enumerate(texts):
        assert database.append([Row("A", number, 0, text)]) == [True]
    database = reopen()
    assert database.entries("A") == list(enumerate(texts))
    assert database.entries("A", 2) == [(2, texts[2])]
    assert (database.entries("B"), database.entries("C")) == ([], None)


def test_a_taken_number_or_a_missing_room_fails_alone(database):
    database.append([Row("A", 0, 0, "first")])
    rows = [Row("A", 0, 0, "second"), Row("B", 0, 0, "fine"), Row("C", 0, 0, "no room")]
    assert database.append(rows) == [False, True, False]
    assert database.entries("A") == [(0, "first")]
    assert not database.open_room("A", 0)


def test_an_erased_game_keeps_its_numbers_and_nothing_else(database):
    database.append([Row("A", 0, 0, "bot joins, game starts", 1, "link", "bot joins")])
    database.append([Row("A", 1, 0, "move", 1), Row("B", 0, 0, "another room's", 1)])
    assert database.game_entries("link") == ["bot joins, game starts", "move"]
    database.append([Row("A", 2, 0, "deleted", erases=1)])
    assert database.entries("A") == [(0, "bot joins"), (1, "{}"), (2, "deleted")]
    assert database.game_entries("link") == []
    assert database.entries("B") == [(0, "another room's")]


def test_idle_rooms_go_with_their_entries(database):
    database.append([Row("A", 0, 500, "used")])
    assert database.delete_idle_rooms(used_before=400, unused_before=50) == []
    assert database.delete_idle_rooms(used_before=400, unused_before=200) == ["B"]
    assert database.delete_idle_rooms(used_before=600, unused_before=0) == ["A"]
    assert database.execute("SELECT * FROM events") == []


def test_a_migration_runs_once_and_keeps_the_data(database, reopen, monkeypatch):
    database.append([Row("A", 0, 0, "kept")])
    steps = [*MIGRATIONS, ["ALTER TABLE rooms ADD COLUMN motto TEXT"]]
    monkeypatch.setattr("tablefolk.store.database.MIGRATIONS", steps)
    reopen()
    database = reopen()
    assert database.version() == len(steps)
    assert database.execute("SELECT motto FROM rooms") == [(None,), (None,)]
    assert database.entries("A") == [(0, "kept")]


def test_a_failed_migration_changes_nothing(database, reopen, monkeypatch):
    with monkeypatch.context() as patched:
        steps = [*MIGRATIONS, ["DELETE FROM rooms", "NONSENSE"]]
        patched.setattr("tablefolk.store.database.MIGRATIONS", steps)
        with pytest.raises(StoreError):
            reopen()
    assert reopen().count_rooms() == 2


def test_a_newer_database_is_refused(database, reopen):
    database.set_note("schema", "99")
    with pytest.raises(StoreError, match=r"version 99.*Update Tablefolk"):
        reopen()


def test_a_newer_or_foreign_file_is_left_untouched(tmp_path):
    database = open_database(None, tmp_path)
    database.set_note("schema", "99")
    database.close()
    file = tmp_path / FILE_NAME
    for content in (file.read_bytes(), b"a shopping list" * 100):
        file.write_bytes(content)
        with pytest.raises(StoreError):
            open_database(None, tmp_path)
        assert file.read_bytes() == content
