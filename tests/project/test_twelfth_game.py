"""Follows the guide to adding a game, in a copy of the package."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.bootstrap import ROOT

SHARED_TESTS = [
    "tests/every_game",
    "tests/server/test_secrets.py",
    "tests/browser/test_every_game.py",
    "-k=last-pebble and (two_taps or not browser)",
]


def python(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", *arguments], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.needs_more
def test_a_new_folder_appears_in_the_lobby_the_commands_and_the_shared_tests(game_files):
    shutil.copytree(Path(__file__).with_name("last_pebble"), game_files / "last_pebble")
    assert "Last Pebble" in python("tablefolk", "games")
    assert "Der letzte Kiesel" in python("tablefolk", "rules", "last-pebble", "--lang=de")
    assert "last-pebble" in python("tablefolk", "simulate", "last-pebble", "--games=1", "--json")
    report = python("pytest", "-v", "-p", "no:cacheprovider", *SHARED_TESTS)
    for name in ("random_play_ends", "no_frame_holds", "from_the_front_page"):
        assert any(name in line and "PASSED" in line for line in report.splitlines())
