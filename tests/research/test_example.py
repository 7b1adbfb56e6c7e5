import runpy
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_agent.py"


def run(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", [EXAMPLE.name, *arguments])
    runpy.run_path(str(EXAMPLE), run_name="__main__")


def test_the_agent_learns_to_do_better_against_the_bots_it_trained_with(monkeypatch, capsys):
    run(monkeypatch, "five-auctions", "--episodes", "600", "--games", "60")
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[2:]]
    gains = {level: float(trained) - float(untrained) for level, untrained, trained in rows}
    assert list(gains) == ["easy", "medium", "expert"]
    assert min(gains["easy"], gains["medium"]) > 0.3


def test_a_mistyped_game_gets_a_message(monkeypatch, capsys):
    with pytest.raises(SystemExit):
        run(monkeypatch, "five-actions")
    assert "Did you mean five-auctions?" in capsys.readouterr().err
