"""`new-game`, and the checks that authors run."""

import runpy
import tomllib
from pathlib import Path

import pytest

from tablefolk import author
from tablefolk.author import check_game
from tests.support.plugins import EXAMPLES

LISTS = """
def setup(self, players, options): return State(0, 0, [])
def board(self, state, seat): return State(state.total, state.turn, [])
def apply(self, state, seat, move): return State(state.total + move.steps, 1 - seat, state.log)
"""
WITH_A_LOG = "class State(State):\n    log: list"
SECRET = """
has_secrets = True
def setup(self, players, options): return Secret.among(2)
def awaited(self, state): return state.waiting
def moves(self, state, seat): return [Go(1), Go(2)] if seat in state.waiting else []
def apply(self, state, seat, move): return state.choose(seat, move.steps)
def result(self, state): return state.revealed and highest_wins(state.revealed)
def board(self, state, seat): return State(state.own(seat) or 0, 0)
"""
TYPED = """
def open_moves(self, state, seat): return ("go",) if seat == state.turn else ()
"""


@pytest.fixture(autouse=True)
def _briefly(monkeypatch):
    monkeypatch.setattr("tablefolk.checks.findings.GAMES", 1)
    monkeypatch.setattr("tablefolk.checks.findings.LONGEST_GAME", 100)
    monkeypatch.setattr("tablefolk.bots.search._EASY_GUESSES", 1)


def test_a_new_game_is_a_package_whose_own_tests_pass(site, run):
    assert "pip install -e ./my-game" in run("new-game my-game").out
    project = tomllib.loads(Path("my-game/pyproject.toml").read_text())["project"]
    assert project["entry-points"] == {"tablefolk.games": {"my-game": "my_game"}}
    site.add("my-game", Path("my-game/my_game.py"))
    tests = runpy.run_path("my-game/test_my_game.py")
    assert [test() for name, test in tests.items() if name.startswith("test_")] == [None, None]
    assert run("check my-game").prose.startswith("My Game passes")


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        *((name, "cannot be a game's id") for name in ("My Game", "../up", "7up", "a-", "all")),
        ("taken", "exists already"),
        ("last-seat", "There is a game called"),
        ("race", "There is a game called"),
        *((name, "Python already has") for name in ("random", "class", "msgspec")),
    ],
)
def test_a_name_that_cannot_work_is_refused_and_nothing_is_written(site, run, name, complaint):
    site.race()
    Path("taken").mkdir()
    assert complaint in run("new-game", name).complaint
    assert not list(Path().rglob("pyproject.toml"))


@pytest.mark.parametrize("game", EXAMPLES)
def test_an_example_is_short_and_passes_the_checks(site, game):
    files = EXAMPLES[game].parent.rglob("*.py")
    assert sum(len(file.read_text("utf-8").splitlines()) for file in files) < 120
    assert check_game(site.example(game)) == []


def test_the_authors_module_holds_only_what_the_examples_use():
    code = "".join(
        file.read_text("utf-8") for path in EXAMPLES.values() for file in path.parent.rglob("*.py")
    )
    assert {name for name in author.__all__ if f"tf.{name}" not in code} == {"check_game"}


@pytest.mark.parametrize("methods", ["", SECRET, TYPED])
def test_the_games_that_the_faults_are_added_to_pass(site, methods):
    assert check_game(site.race(methods)) == []


@pytest.mark.parametrize(
    ("methods", "after", "finding"),
    [
        ("def awaited(self, state): return (state.turn,)", "", "Random play has not ended"),
        ("def moves(self, *_): return []", "", "waits for seat 0, which has no move"),
        (
            "def moves(self, *_): return [Go(next(COUNT))]",
            "import itertools; COUNT = itertools.count()",
            "was offered, and then refused",
        ),
        (
            "def setup(self, *_): return State(-next(COUNT), 0)",
            "import itertools; COUNT = itertools.count()",
            "A record does not replay",
        ),
        (
            LISTS + "def resolve(self, *_): pass\nkeep = apply\n"
            "def apply(self, s, seat, move): return s.log.append(1) or self.keep(s, seat, move)",
            WITH_A_LOG,
            "changed the state that it was given",
        ),
        (
            LISTS + "def moves(self, state, seat): return [Go(1 + seat)]\n"
            "def check(self, state, seat, move): state.log.append(1)",
            WITH_A_LOG,
            "was refused, but it changed the game",
        ),
        (
            SECRET + "def board(self, state, seat): return State(state.choices.count(2), 0)",
            "",
            "others can tell from `table.total`",
        ),
        (TYPED + "def check(self, *_): raise Refusal('unwritten')", "", "refusals.unwritten"),
        (
            TYPED + "def check(self, *_): raise Refusal('far')",
            "TEXT['refusals'] = {'far': 'At most {most}.'}",
            "a value for its gaps: 'most'",
        ),
        (TYPED + "def check(self, state, seat, move): 6 / move.steps", "", "ZeroDivisionError"),
        (TYPED + "def check(self, *_): return Refusal('not_now')", "", "it has to `raise`"),
        ("def moves(self, *_): return [Go(1.5)]", "", "`Go(steps=1.5)` does not match"),
        (SECRET + "has_secrets = False", "", "`has_secrets` is not True"),
        ("has_secrets = True", "", "gives everyone the whole state"),
        ("def board(self, state, seat): return [1]", "", "annotations of `board_type`"),
        ("def layout(self, view, say): return Layout([Grid('', [[1]])])", "", "not a `Piece`"),
        ("", "class BOTS:\n    def __init__(self, *_): 1 / 0", "a fault in `BOTS`"),
        (
            "",
            "import msgspec; Race.info = msgspec.structs.replace(Race.info, colour='#ffee88')",
            "hard to read on the colour #ffee88",
        ),
    ],
)
def test_each_check_finds_its_fault(site, run, methods, after, finding):
    site.race(methods, after)
    ran = run("check race")
    assert ran.status == 1
    assert finding in ran.prose


def test_bots_do_not_play_once_a_fault_is_found(site, monkeypatch):
    monkeypatch.setattr("tablefolk.checks.findings.GAMES", 2)
    site.race("has_secrets = True", "class BOTS:\n    def __init__(self, *_): 1 / 0")
    [finding] = check_game("race")
    assert "the whole state" in finding


@pytest.mark.parametrize("game", ["./my-game", "three-marks"])
def test_only_an_installed_game_is_checked(game):
    [finding] = check_game(game)
    assert "pip install -e" in finding
