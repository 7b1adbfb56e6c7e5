"""Reads every frame that every socket gets during whole games, at two tables at once.

A frame may hold only views of the device's own seats and the spectator's. That those views hold
no one else's secret is tested in every_game, by changing each secret.
"""

import json
from random import Random

import httpx
import pytest

from tablefolk.engine.panels import for_screens
from tablefolk.engine.position import plain
from tablefolk.engine.records import positions
from tablefolk.engine.shelf import rules_of
from tests.support import logs
from tests.support.kits import GAMES

BESIDE_THE_VIEWS = {"moment", "views", "can_undo", "redeals", "chat_off"}


_HTTP = httpx.Client(trust_env=False, headers={"Connection": "close"})


def record_status(server, started):
    return _HTTP.get(f"{server.url}/api/records/{started['link']}").status_code


def assert_shown_in_order(games, steps, seat):
    allowed, shown = (plain(for_screens(step.rules, step.view(seat))) for step in steps), None
    for game in games:
        [view] = game["views"]
        while view != shown:  # in order, so none comes early
            shown = next(allowed)
        assert set(game.get("can_undo", ())) <= {seat}
    assert shown["result"]


@pytest.mark.parametrize("game", GAMES)
def test_no_frame_holds_more_than_its_seat_may_know(either_server, table_on, game):
    server, info, rng = either_server, rules_of(game).info, Random(0)
    room = table_on(server, 2 * max(info.min_players, info.max_players // 2 + 1))
    screen = room.screen()
    tables = room.start(game, everyone=True).tables()
    watcher = room.join("Watcher")
    starts = {e["number"]: e for e in logs.events(server, room.code) if e["type"] == "started"}
    assert [record_status(server, started) for started in starts.values()] == [404, 404]
    room.reconnect()  # the first sync is read too
    assert room.host.do("history")["data"] == []
    while running := [table for table in tables if not table.host.view["result"]]:
        rng.choice(running).play(1)
    assert [record_status(server, started) for started in starts.values()] == [200, 200]

    links = [started["link"] for started in starts.values()]
    steps = {number: list(positions(logs.record(server, room.code, number))) for number in starts}
    for phone in room.phones:
        phone.sync()
        sent = json.dumps(phone.frames)
        assert not any(str(started["seed"]) in sent for started in starts.values())
    for phone in (phone for table in tables for phone in table.phones):
        games = [frame["game"] for frame in phone.frames if "game" in frame]
        assert_shown_in_order(games, steps[phone.table], phone.view["seat"])
        assert all(game.keys() <= BESIDE_THE_VIEWS for game in games)
        for frame in (frame for frame in phone.frames if frame["type"] != "door"):
            assert frame.keys() <= {
                "type",
                "ack",
                "room",
                "you",
                "game",
                "id",
                "data",
                "code",
                "text",
            }
            if "game" in frame and not frame["game"]["views"][0]["result"]:
                assert not any(map(json.dumps(frame).__contains__, links))
    games = [frame["game"] for frame in watcher.frames if "game" in frame]
    assert_shown_in_order(games, steps[watcher.table], None)
    glances = [each for frame in screen.frames for each in frame.get("tables", ())]
    for number, each in steps.items():
        games = [g["game"] for g in glances if g["number"] == number and "game" in g]
        assert_shown_in_order(games, each, None)
