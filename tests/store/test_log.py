"""Rows are committed in batches, and each one's sender hears how it went."""

import asyncio
from contextlib import closing

import pytest

from tablefolk.store.database import Row, StoreError
from tablefolk.store.log import Log
from tests.support import loops


@pytest.fixture
def log(database):
    with closing(Log(database)) as log:
        yield log


async def append(log, rooms):
    outcomes = {room: asyncio.Future() for room in rooms}
    for room, outcome in outcomes.items():
        log.append(Row(room, 0, 0, "move"), outcome.set_result)
    return await asyncio.gather(*outcomes.values())


def test_what_is_queued_together_is_committed_together(log):
    assert loops.run(append(log, ["A", "no room", "B"])) == [True, False, True]
    assert (log.rows, log.commits) == (2, 1)


def test_a_long_queue_takes_several_commits(log):
    rooms = [str(number) for number in range(150)]
    for room in rooms:
        log.database.open_room(room, 0)
    assert loops.run(append(log, rooms)) == [True] * 150
    assert log.commits > 1
    assert all(log.database.entries(room) == [(0, "move")] for room in rooms)


def test_a_room_that_fails_after_its_commit_keeps_no_other_waiting(log, caplog):
    async def append_both():
        log.append(Row("A", 0, 0, "move"), lambda _: 1 / 0)
        return await append(log, "B")

    assert loops.run(append_both()) == [True]
    assert "ZeroDivisionError" in caplog.text


def test_calls_go_on_after_one_is_abandoned_and_one_fails(log, caplog):
    async def call_thrice():
        log.run(log.database.count_rooms).cancel()
        with pytest.raises(StoreError):
            await log.run(log.database.execute, "no SQL")
        return await log.run(log.database.count_rooms)

    assert loops.run(call_thrice()) == 2
    assert not caplog.text
