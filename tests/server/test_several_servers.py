"""Servers that share one PostgreSQL."""

import asyncio
import json
from contextlib import closing

import psutil
import psycopg
import pytest

from tablefolk.server.hub import Hub
from tablefolk.server.settings import Settings
from tablefolk.store.postgres import Postgres
from tests.support import logs, loops
from tests.support.phone import Phone, RefusedError
from tools.postgres import Cluster


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def spread(launch, table_on):
    """A host on one server and a guest on another."""

    def seat(url):
        first, second = launch(database=url), launch(database=url)
        table = table_on(first, 1)
        table.join("Ben", second)
        return table, first, second

    return seat


def moves_in(url):
    with psycopg.connect(url) as database:
        sql = "SELECT data::json->>'command' FROM events WHERE data LIKE '%\"moved\"%'"
        return [command for (command,) in database.execute(sql)]


def test_a_game_on_two_servers_goes_on_when_one_is_killed(spread, url):
    table, first, second = spread(url)
    host, guest = table.start("margin-meadow").play(9).phones
    host.until(lambda: host.room["people"][1]["present"])
    guest.socket.send('{"type":"signal","person":2,"reaction":"clap"}')
    assert host.next(lambda frame: frame["type"] == "signal")["reaction"] == "clap"
    first.kill()
    host.connect(second)
    assert table.play().host.view["result"] == guest.view["result"] is not None
    assert len(moves_in(url)) == 24


def test_bots_move_once_though_both_servers_play_them(spread, url):
    table, _, _ = spread(url)
    for _ in range(2):
        table.host.do("add_bot", level="easy")
    table.host.do("plan", game="last-seat")
    table.host.do("start")
    for phone in table.phones * 5:
        phone.until(lambda phone=phone: phone.game and phone.view["legal_moves"])
        phone.play(phone.view["legal_moves"][0])
    table.host.until(lambda: table.host.view["result"])
    assert len(set(moves_in(url))) == len(moves_in(url)) == 4 * 5


def test_an_entry_that_nobody_announced_is_noticed(spread, url):
    table, _, _ = spread(url)
    entry = '{"command":"x","events":[{"type":"said","person":1,"text":"psst"}]}'
    with psycopg.connect(url) as database:
        database.execute("INSERT INTO events VALUES (%s, 2, 0, %s)", (table.code, entry))
    for phone in table.phones:
        phone.until(lambda phone=phone: phone.room["chat"])
        assert phone.room["chat"][0]["text"] == "psst"


def test_a_phone_that_drops_and_is_back_at_once_is_last_announced_as_present(url, tmp_path):
    async def flicker():
        with closing(Hub(Settings(data=tmp_path), Postgres(url))) as hub:
            for devices in (["phone"], [], ["phone"]):
                hub.peers.everywhere("ROOM", frozenset(devices))
            await asyncio.sleep(0)  # the notices go out together

    with psycopg.connect(url, autocommit=True) as listener:
        listener.execute("LISTEN tablefolk")
        loops.run(flicker())
        notices = listener.notifies(timeout=30, stop_after=2)
        assert [json.loads(each.payload)["devices"] for each in notices] == [[], ["phone"]]


def test_a_room_deleted_on_one_server_closes_on_the_other(spread, url):
    table, _, second = spread(url)
    table.host.send("delete_room")
    assert table.phones[1].next(lambda frame: "code" in frame)["code"] == "room_deleted"
    with pytest.raises(RefusedError, match="no_such_room"):
        Phone(second, table.code)


@pytest.mark.needs_more
def test_moves_are_refused_while_the_database_is_down_and_play_resumes(spread):
    with Cluster() as cluster:
        table, _, _ = spread(url := cluster.new_database())
        table.start("margin-meadow").play(4)
        cluster.stop()
        with pytest.raises(RefusedError, match="not_saved"):
            table.play(1)
        cluster.start()
        assert table.play().host.view["result"]
        assert len(moves_in(url)) == 24


def test_after_a_failover_that_lost_a_commit_the_log_has_no_gap(launch, table_on, url):
    table = table_on(server := launch(database=url + "?client_encoding=utf8"))
    table.host.do("say", text="kept"), table.host.do("say", text="lost")
    logs.query(server, "DELETE FROM events WHERE data LIKE ?", "%lost%")
    chat = table.host.do("say", text="next")["room"]["chat"]
    assert [line["text"] for line in chat] == ["kept", "next"]
    server.restart()
    table.reconnect()
    assert table.host.room["chat"] == chat


def test_a_frozen_backend_costs_a_deadline_and_then_play_goes_on(launch, table_on, url):
    table = table_on(server := launch(database=url, database_timeout=2))
    sql = (
        "SELECT pid FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    backends = [
        psutil.Process(pid) for (pid,) in logs.query(server, f"{sql} AND query LIKE ?", "%INSERT%")
    ]
    assert backends
    try:
        for backend in backends:
            backend.suspend()
        with pytest.raises(RefusedError, match="not_saved"):
            table.host.do("say", text="into the ice")
    finally:
        for backend in backends:
            backend.resume()
    assert table.start("tiny-plan").play().host.view["result"]
