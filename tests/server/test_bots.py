"""Bots in a room."""

import time
from random import Random

import psutil
import pytest

from tablefolk.engine.shelf import rules_of
from tests.support.kits import GAMES, kit_of
from tests.support.phone import RefusedError
from tests.support.sampling import sample


def finish_alone(phone):
    """Plays one person's seat to the end, whenever the game waits for nobody else."""
    rng = Random(0)
    for _ in range(1000):
        phone.until(lambda: phone.view["result"] or phone.view["to_act"] == [phone.view["seat"]])
        if phone.view["result"]:
            return phone.view["result"]
        phone.play(kit_of(phone.view["game"]).solo_move(phone.view, rng))


@pytest.mark.parametrize("game", GAMES)
def test_bots_can_sit_in_for_absent_players_in_a_running_game(server, table_on, game):
    info = rules_of(game).info
    table = table_on(server, min(info.min_players + 1, info.max_players)).start(game).play(1)
    for absent in table.phones[1:]:
        absent.socket.close()
        table.host.until(lambda a=absent: not table.host.room["people"][a.person - 1]["present"])
        table.host.do("stand_in", seat=absent.view["seat"], level="easy")
    assert finish_alone(table.host)


@pytest.mark.parametrize("mishap", sample(["kill", "suspend"], quick=["kill"]))
def test_a_crashed_or_stuck_worker_is_replaced_and_the_game_goes_on(launch, table_on, mishap):
    server = launch(bot_timeout=3)
    host = table_on(server, 1).start("margin-meadow").host
    host.play(host.view["legal_moves"][0])
    host.until(lambda: host.view["legal_moves"])
    children = psutil.Process(server.process.pid).children()
    workers = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
    assert workers
    try:
        for worker in workers:
            getattr(worker, mishap)()
        assert finish_alone(host)
    finally:
        for worker in filter(psutil.Process.is_running, workers):
            worker.kill()


def test_hints_need_a_solo_or_practice_game_or_the_tables_agreement(server, table_on):
    with pytest.raises(RefusedError, match="no_hints"):
        table_on(server).start("tiny-plan").host.do("hint", seat=0)
    practice = table_on(server)
    practice.host.do("plan", game="tiny-plan")
    practice.host.do("practise")
    agreed, solo = table_on(server).start("tiny-plan", hints=True), table_on(server, 1)
    for table in (practice, agreed, solo.start("tiny-plan")):
        assert "commit" in str(table.host.do("hint", seat=0)["data"])


def test_a_hint_holds_up_nothing_else_on_its_socket(server, table_on):
    host = table_on(server, 1).start("margin-meadow").host
    hint = host.send("hint", seat=0)
    host.sync()
    assert all(frame.get("id") != hint for frame in host.frames)
    assert host.answer(hint)["data"]


COMPETITIVE = [game for game in GAMES if not rules_of(game).info.cooperative]


@pytest.mark.parametrize("game", sample(COMPETITIVE, quick=COMPETITIVE[:1]))
def test_when_time_runs_out_a_bot_makes_that_one_move(server, table_on, game):
    table = table_on(server, rules_of(game).info.min_players)
    table.host.do("set_controls", timer=1)
    host = table.start(game).host
    assert 0 <= next(frame for frame in host.frames if "game" in frame)["game"]["seconds"] <= 2
    moments = set()
    host.until(lambda: moments.add(host.game["moment"]) or len(moments) > 3 or host.view["result"])
    assert host.game.get("late") or host.view["result"]
    assert not any(seat["bot"] for seat in host.room["table"]["seats"])


def test_the_host_pauses_the_timer(server, table_on):
    table = table_on(server)
    table.host.do("set_controls", timer=600)
    host = table.start("margin-meadow").host
    held = host.do("pause", paused=True)["game"]["seconds"]
    assert held > 600, "the first move leaves time for the how-to"
    time.sleep(0.05)
    assert host.do("look")["game"]["seconds"] == held
    host.do("pause", paused=False)
    time.sleep(0.05)
    assert host.do("look")["game"]["seconds"] < held
