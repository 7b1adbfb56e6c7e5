import json
from pathlib import Path

import pytest

import tablefolk
from tablefolk.cli import tournament
from tablefolk.cli.tournament import Tournament, play_all
from tests.support.kits import GAMES


@pytest.fixture(autouse=True)
def _one_core(monkeypatch):
    monkeypatch.setattr(tournament, "cores", lambda: 1)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_simulated(run, game):
    players = str(tablefolk.start(game).players)
    shown = run(f"simulate {game} --games 1 --bots easy --seed 1 --players", players)
    assert (shown.status, shown.err) == (0, "")
    assert "95% interval" in shown.out
    assert "█ 1" in shown.out


def test_the_summary_is_that_of_the_records(run):
    command = "simulate tiny-plan --bots expert,easy --games 60 --seed 5 --option rounds=1"
    summary = json.loads(run(f"{command} --json --records kept/here").out)
    records = [json.loads(path.read_text()) for path in Path("kept/here").iterdir()]
    results = [tablefolk.replay(record).result for record in records]
    assert len(results) == 60
    assert all(record["options"] == {"rounds": 1} for record in records)
    assert summary["ties"] == sum(len(result.winners) == 2 for result in results) > 0
    for number, seat in enumerate(summary["seats"]):
        wins = sum(1 / len(result.winners) for result in results if number in result.winners)
        scores = [result.scores[number] for result in results]
        assert seat["interval"][0] < seat["share"] == pytest.approx(wins / 60)
        assert seat["scores"] == {str(score): scores.count(score) for score in scores}
    shown = run(command).out
    assert f"Ties: {summary['ties']} " in shown
    bars = shown.partition("Score  ")[2].splitlines()[1:]
    assert sum(int(word) for bar in bars for word in bar.split()[1:] if word.isdigit()) == 120


def test_spawned_workers_play_the_same_games_in_the_same_order(monkeypatch):
    monkeypatch.setattr(tournament, "SECONDS_ALONE", 0)
    games = Tournament("five-auctions", ["easy", "medium"], {}, seed=3, keep_records=True)
    alone = list(play_all(games, 30, workers=1))
    assert list(play_all(games, 30, workers=2)) == alone
    assert len({json.dumps(record) for _, record in alone}) > 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots expert,genius", "no level called 'genius'"),
        ("--bots easy,easy,easy", "2 players, not 3"),
        ("--bots easy,easy,easy --players 2", "3 levels for 2 players"),
        ("--option rounds", "KEY=VALUE"),
        ("--option rounds=many", "rounds"),
        ("--option colour=red", "This game's options: rounds"),
        ("--records taken", "cannot be written"),
    ],
)
def test_bad_arguments(run, arguments, cause):
    Path("taken").touch()
    assert cause in run(f"simulate tiny-plan {arguments}").complaint
