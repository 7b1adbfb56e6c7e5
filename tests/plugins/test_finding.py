"""Installed games are found, and one with a fault costs only itself."""

import json
import subprocess
import sys

import pytest

import tablefolk
from tablefolk.engine.art import picture_of
from tablefolk.server.guides import guides
from tests.support.kits import GAMES
from tests.support.plugins import EXAMPLES

INFO = "from msgspec.structs import replace\nChanged.info = replace(Race.info, {})"


def ids():
    return [info.id for info in tablefolk.games()]


def test_one_file_is_a_whole_game_in_every_language(site, run):
    site.race()
    assert ids() == sorted([*GAMES, "race"])
    [guide] = [each for each in json.loads(guides("de")) if each["name"] == "Race"]
    assert (guide["rules"], guide["has_kit"]) == ([], False)
    assert "1 or 2." in run("rules race --lang de").out
    assert json.loads(run("rules race --json").out)["example"] == ""
    assert json.loads(run("simulate race --games 2 --bots easy,easy --json").out)["games"] == 2
    assert "no paper kit" in run("print race").complaint


def test_a_package_adds_languages_variations_and_art_and_the_rest_is_in_its_colour(site, run):
    site.example("stepping-stones")
    assert "diagonals=true|false" in run("rules stepping-stones").out
    assert "Würfel: " in run("play stepping-stones --lang de").out
    emblem = (EXAMPLES["stepping-stones"] / "art/emblem.svg").read_text()
    assert picture_of("stepping-stones", "emblem") == emblem
    assert "#17657d" in picture_of("stepping-stones", "how-1")


def test_print_all_leaves_out_a_game_without_a_kit(site, run, monkeypatch):
    site.race()
    monkeypatch.setattr("tablefolk.paper.kit.print_kit", lambda games, **_: str(games).encode())
    assert run("print all -o -").out == str(GAMES)


@pytest.mark.parametrize(
    ("after", "cause"),
    [
        ("import no_such_module", "No module named 'no_such_module' (race.py:"),
        ("def (", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("RULES = Changed", "no `RULES` that is an instance"),
        ("Changed.info = {}", "not a `GameInfo`"),
        (INFO.format("id='other'"), "its id is 'other'"),
        (INFO.format("min_players=3"), "`min_players`"),
        (INFO.format("kind='racing'"), "one of strategy, memory, words, drawing, and not"),
        (INFO.format("colour='red\"/><script>'"), "`colour`"),
        ("Changed.move_type = dict", "subclasses of `Action`"),
        ("Changed.move_type = Go, Go", "joined by `|`"),
        ("Changed.chance_type = Go", "needs `resolve"),
        ("TEXT['moves'] = {'run': 'Run'}", "'run', but none has that `tag`"),
        ("del Race.board_type", "board_type"),
        ("del TEXT", "missing required field `name`"),
        ("TEXT['name'] = 'A {brace'", "ValueError"),
        ("TEXT['options'] = {'fast': {'label': '', 'help': ''}}", "not a field of `options_type`"),
    ],
)
def test_a_game_that_cannot_load_is_named_once_and_left_out(site, caplog, after, cause):
    site.race(after=after)
    assert ids() == ids() == GAMES
    [message] = caplog.messages
    assert "The game race of the package tablefolk-race is left out" in message
    assert cause in message
    with pytest.raises(tablefolk.BadSetup) as refused:
        tablefolk.start("race")
    assert str(refused.value) == message


def test_in_a_clash_the_built_in_game_or_the_first_package_keeps_the_id(site, caplog):
    site.race(game="last-seat", package="copy")
    site.race(package="first")
    site.race(package="second", after="TEXT['name'] = 'Second'")
    names = {info.id: info.name for info in tablefolk.games()}
    assert (names["last-seat"], names["race"]) == ("Last Seat", "Race")
    assert caplog.messages == [
        "The game last-seat of the package copy is left out: Tablefolk has a game with that id.",
        "The game race of the package second is left out: first has a game with that id.",
    ]


def test_a_built_in_game_loads_no_plugin_and_the_list_names_a_broken_one_in_one_line(site):
    site.race(after="raise SystemExit")
    code = (
        "import sys, tablefolk; tablefolk.start('last-seat');"
        "assert 'importlib.metadata' not in sys.modules; print(len(tablefolk.games()))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (int(done.stdout), done.stderr.count("\n")) == (len(GAMES), 1)


@pytest.mark.parametrize(
    ("methods", "said"),
    [
        ("def setup(self, *_): raise SystemExit", "`setup`: SystemExit (race.py:"),
        ("def apply(self, *_): 1 / 0", "`apply`: ZeroDivisionError: division by zero (race.py:"),
        ("def apply(self, *_): pass", "returns no state"),
        ("def apply(self, *_): raise Refusal('not_now')", "`apply`"),
        ("def awaited(self, _): return (2,)", "not seats from 0 to 1"),
        ("def moves(self, *_): return [{'type': 'go'}]", "not of the game's `move_type`"),
        ("def awaited(self, _): return 0", "0 is not a tuple of seats"),
        ("def moves(self, *_): pass", "None is not a list of moves"),
        ("def open_moves(self, *_): return 'go'", "is not a tuple such as"),
        ("def open_moves(self, *_): return (Go,)", "is not the `tag` of a move"),
        ("def chances(self, _): return [Go(1)]", "not an (outcome, weight) pair"),
        ("def result(self, _): return [1, 0]", "made by `highest_wins`"),
        ("TEXT['moves'] = {'go': 'Go {far}'}", "`moves.go` names 'far', which is no field"),
        ("def board(self, *_): return object()", "`board`: TypeError"),
        ("def result(self, _): return highest_wins([0.5, 1])", "a whole number for each seat"),
        ("def result(self, _): return highest_wins([1])", "a whole number for each seat"),
        ("def result(self, _): pass", "there is no result"),
        ("def chances(self, _): return [(Go(1), 1)]", "`chance_type`"),
        ("def layout(self, view, say): return Layout([7])", "7 is not a part"),
        ("def layout(self, view, say): return say('missing')", "no message 'missing'"),
    ],
)
def test_a_fault_in_play_is_one_message_that_names_the_game(site, run, methods, said):
    site.race(methods)
    complaint = run("play race --bots easy", typed=["2"] * 6).complaint
    assert complaint.startswith("The game race has a fault in")
    assert said in complaint


def test_a_refusal_without_a_text_is_the_games_fault(site):
    site.race("def check(self, *_): raise Refusal('unwritten')")
    with pytest.raises(tablefolk.Error, match=r"race has a fault in `check`.*refusals\.unwritten"):
        tablefolk.start("race").play(0, {"type": "go", "steps": 5})
