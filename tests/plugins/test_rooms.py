"""Installed games in a room: secret choices, faults, and games that are gone."""

from datetime import timedelta
from random import Random

import httpx
import pytest

from tablefolk import Error
from tablefolk.server.finale import evening_of, finale
from tablefolk.server.keepsake import keepsake_page
from tests.support.phone import RefusedError
from tests.support.sitting import Sitting


def test_one_secret_choice_does_not_outdate_another_but_a_reveal_does(site):
    room = Sitting("Ann", "Ben").start(site.example("night-market"))
    order = {"moment": room.table.shown.moment, "move": {"type": "pitch", "stall": 1}}
    for seat, device in enumerate(room.devices()):
        room.reload().do(device, "move", seat=seat, **order)
    with pytest.raises(Error) as refused:
        room.do("Ann", "move", seat=0, **order)
    assert refused.value.code == "stale_move"


def test_a_room_keeps_the_results_of_a_game_that_is_gone(site):
    room = Sitting("Ann", "Ben").start(site.race())
    result = room.play_out(Random(1))
    entries = [text for text in room.log if '"number":1' in text]
    room.start("race")
    site.remove("race")
    shown = room.reload().shown()
    assert (shown.lost, shown.plan) == (["race"], None)
    assert [person.wins for person in shown.people] == list(result.scores)
    evening = evening_of(room.room, [room.room.ledger.games[0].link])
    [recap] = finale(evening, [entries], "en").games
    assert (recap.name, recap.scores) == ("race", list(result.scores))
    assert "</span>race</h2>" in keepsake_page(evening, [entries], "en", timedelta())
    assert room.start("tiny-plan").table.running


@pytest.mark.needs_more
def test_faults_cost_a_server_only_their_own_games(site, launch, table_on):
    site.race(game="unloadable", after="raise SystemExit")
    site.race("def apply(self, *_): raise SystemExit('the secret')", game="exits")
    site.race(game="bad-bot", after="class BOTS:\n    def __init__(self, *_): raise SystemExit")
    server = launch()
    room = table_on(server, 1).start("exits")
    for _ in range(2):
        with pytest.raises(RefusedError, match="game_failed"):
            room.host.play({"type": "go", "steps": 1})
    assert "The game exits has run into a fault" in room.host.frames[-1]["text"]["en"]
    room.host.do("stand_in", seat=0, level="easy")
    room.host.next(lambda frame: frame.get("code") == "game_failed" and "id" not in frame)
    assert "the secret" not in str(room.host.frames)
    room.host.do("end_game", game=1)
    assert room.start("bad-bot").play().host.view["result"]
    assert httpx.get(f"{server.url}/art/bad-bot/emblem.svg", trust_env=False).is_success
    named = [line.split("The game ")[1].split()[0] for line in server.log.read_text().splitlines()]
    assert named == ["unloadable", "exits", "bad-bot"]
