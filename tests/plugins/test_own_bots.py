"""Bots that are named as `module:Class`: in `simulate`, in `play` and in a room."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tools.launch import free_port

BOTS = """
class First:
    def choose(self, view):
        return view["legal_moves"][0]

class Watcher(First):
    def observe(self, view):
        with open("seen", "a") as file:
            print(view["seat"], view["result"] is not None, file=file)

class Cheat:
    def choose(self, view):
        return {"type": "place", "cell": [2, 2]}

class Mute:
    def choose(self, view):
        return object

class Clumsy:
    def choose(self, view):
        return view["nothing"]

class Quitter(First):
    def observe(self, view):
        raise SystemExit

class Idle:
    pass
"""


@pytest.fixture(autouse=True)
def _in_the_working_folder(_own_folder, monkeypatch):
    Path("mine.py").write_text(BOTS)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delitem(sys.modules, "mine", raising=False)


def test_it_meets_a_level_in_simulate_and_sees_each_of_its_views_once(run):
    ran = run("simulate margin-meadow --bots easy,mine:Watcher --games 1 --json")
    assert [seat["level"] for seat in json.loads(ran.out)["seats"]] == ["easy", "mine:Watcher"]
    assert Path("seen").read_text().splitlines() == ["1 False"] * 24 + ["1 True"]


def test_its_file_may_stand_for_its_module(run):
    assert "First: a1" in run("play margin-meadow --bots mine.py:First", typed=["e5"]).out


def test_it_plays_in_the_terminal_but_a_saved_game_never_runs_it(run):
    ran = run("play margin-meadow --bots mine:First --save game.json", typed=["e5"])
    assert "First: a1" in ran.out
    assert '--resume game.json --seats "Player 1,mine:First"' in ran.out
    assert "never runs code" in run("play --resume game.json").complaint
    assert "First: b1" in run("play --resume game.json --seats Ann,mine:First", typed=["e4"]).out


@pytest.mark.parametrize("command", ["simulate margin-meadow --bots", "play margin-meadow --seats"])
@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("Cheat", 'chose the illegal move {"type":"place","cell":[2,2]}. The '),
        ("Mute", "chose the illegal move <class 'object'>"),
        ("Clumsy", "failed in `choose`, and made no move: KeyError: 'nothing' (mine.py:"),
        ("Quitter", "failed in `observe`"),
    ],
)
def test_a_fault_names_the_bot_the_move_and_the_position(run, command, bot, said):
    complaint = run(command, f"mine:{bot},easy").complaint
    assert complaint.startswith(f"The bot mine:{bot} {said}")
    assert json.loads(complaint.partition("as seat 0 saw it: ")[2])["game"] == "margin-meadow"


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("absent:Bot", "No module named 'absent'"),
        ("mine:Absent", "has no attribute 'Absent'"),
        ("mine:Idle", "no method `choose(view)`"),
        ("./mine.py:First", "Write it as module:Class"),
    ],
)
def test_a_bot_that_cannot_be_made_gets_one_message(run, bot, said):
    assert said in run("simulate tiny-plan --bots", bot).complaint


def test_join_refuses_a_link_that_leads_to_no_room(run):
    for link in ("ABCDEF", "http://127.0.0.1/tv/ABCDEF", "http://127.0.0.1:port/r/ABCDEF"):
        assert "not a link to a room" in run("join --bot mine:First", link).complaint
    link = f"http://127.0.0.1:{free_port()}/r/ABCDEF"
    assert "No Tablefolk answers" in run("join --bot mine:First", link).complaint


@pytest.fixture
def join():
    started = []

    def start(server, code, bot):
        command = [sys.executable, "-m", "tablefolk", "join", f"{server.url}/r/{code}"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        if os.name != "nt":  # a run in the background hands on that Ctrl-C is ignored
            pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        started.append(subprocess.Popen([*command, f"--bot=mine:{bot}"], **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def bot_of(phone):
    return next((each for each in phone.room["people"] if each["program"]), None)


def make_a_move(phone):
    phone.until(lambda: phone.view["legal_moves"] or phone.view["result"])
    if phone.view["legal_moves"]:
        phone.play(phone.view["legal_moves"][-1])


@pytest.mark.needs_more
@pytest.mark.skipif(os.name == "nt", reason="it sends Ctrl-C as a signal")
def test_it_joins_as_a_bot_outlasts_a_restart_and_leaves_at_ctrl_c(launch, table_on, join):
    server = launch()
    room = table_on(server, 0)
    process = join(server, room.code, "First")
    assert "First sits in room" in process.stdout.readline()
    ann = room.join("Ann")
    assert ann.room["owner"] == ann.person
    assert bot_of(ann)["figure"].endswith("bot")
    room.start("margin-meadow")
    make_a_move(ann)
    ann.until(lambda: ann.view["legal_moves"])
    ann.do("undo", seat=ann.view["seat"], moment=ann.game["moment"])
    ann.until(lambda: not ann.view["table"]["counters"][ann.view["seat"]])
    server.restart()
    room.reconnect()
    while not ann.view["result"]:
        make_a_move(ann)
    process.send_signal(signal.SIGINT)
    ann.until(lambda: bot_of(ann)["gone"])
    assert (process.wait(), process.stderr.read()) == (130, "")


@pytest.mark.needs_more
def test_in_a_room_it_waits_to_be_let_in_and_an_illegal_move_ends_it(server, table_on, join):
    room = table_on(server, 1)
    ann = room.host
    ann.do("set_controls", approval=True)
    for admit in (False, True):
        process = join(server, room.code, "Cheat")
        ann.until(lambda: ann.you.get("knocks"))
        ann.do("answer_knock", knock=ann.you["knocks"][0]["knock"], admit=admit)
        assert admit or "has not let the bot in" in process.communicate()[1]
    assert bot_of(ann)["name"] == "Cheat"
    room.start("margin-meadow")
    make_a_move(ann)
    assert "The bot mine:Cheat chose the illegal move" in process.communicate()[1]
    ann.until(lambda: ann.view["legal_moves"])  # one of the room's bots has taken over
    assert "no room" in join(server, "BBBBBB", "First").communicate()[1].lower()
