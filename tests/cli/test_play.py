"""`tablefolk play`, with the moves coming through a pipe."""

import json
from pathlib import Path

import pytest

import tablefolk
from tablefolk.bots.simulation import play_game
from tablefolk.engine.shelf import part_of
from tests.support.kits import GAMES

PLAYABLE = [game for game in GAMES if getattr(part_of(game, "terminal"), "playable", False)]


def saved(path="game.json"):
    return json.loads(Path(path).read_text("utf-8"))


def moves_of(record, seat):
    return [event["move"] for event in record["events"] if event.get("seat") == seat]


@pytest.mark.parametrize("game", PLAYABLE)
def test_people_play_a_whole_game_by_turns(run, game):
    """They type what bots once played. The draws come from the record's own seed."""
    players = tablefolk.start(game).players
    model = play_game(game, ["easy"] * players, {}, seed=1)
    typed = [
        part_of(game, "terminal").write(move) for seat, move in model.events if seat is not None
    ]
    names = ",".join(["Ada", "Bo", "Cy", "Di"][:players])
    ran = run(
        f"play {game} --seats {names} --save game.json --seed {model.setup.seed}", typed=typed
    )
    assert (ran.status, ran.err) == (0, "")
    assert saved()["events"] == model.record()["events"]


def test_a_game_against_a_bot_with_commands_and_slips(run):
    typed = ["help", "rules", "hint", "", "13", "lots", "board", "12", *"0000"]
    ran = run("play five-auctions --bots expert --seed 1", typed=typed)
    for expected in ("save [FILE]", "An example", "The coach would play", "'lots' is not a number"):
        assert expected in ran.prose
    assert "Pebble wins." in ran.out
    assert (
        "a bid of 12 (mistake)" in run("review", ran.out.split("tablefolk review ")[1].strip()).out
    )


def test_in_a_word_game_hint_is_a_word_and_commands_take_a_slash(run):
    run("play one-more-word --seed 1 --save game.json", typed=["1", "hint", "/hint", "/quit", "x"])
    assert moves_of(saved(), 0)[1:] == [
        {"type": "add", "word": "hint", "ends": False},
        {"type": "ask_hint"},
    ]


def test_a_word_game_takes_the_language_and_a_pack(run):
    Path("pack.txt").write_text("\n".join(f"Thema {letter}" for letter in "ABCDEFGHIJKL"))
    ran = run("play one-more-word --lang de --pack pack.txt --seats easy,Ada --save game.json")
    assert " 1. Thema " in ran.out
    assert (saved()["options"]["language"], saved()["options"]["chooser"]) == ("de", 1)


def test_saving_and_resuming_keeps_the_moves_and_the_seats(run):
    run("play tiny-plan --seats expert,Ada", typed=["2 1 4 3", "save my game.json", "quit"])
    ran = run("play --save game.json --resume", "my game.json", typed=["1 2 3 4", "4 3 2 1"])
    assert "Ada> " in ran.out
    assert (saved()["names"], saved()["bots"]) == (["Pebble", "Ada"], ["expert", None])
    assert [move["order"][0] for move in moves_of(saved(), 1)] == [2, 1, 4]
    assert tablefolk.replay(saved()).result


def test_a_game_is_kept_when_the_input_ends_and_replaces_no_other(run):
    paths = [
        run("play margin-meadow --bots easy", typed=[square]).out.split("--resume ")[1].strip()
        for square in ("a1", "b3")
    ]
    assert [moves_of(saved(path), 0)[0]["cell"] for path in paths] == [[0, 0], [2, 1]]


def test_a_save_that_fails_does_not_end_the_game(run):
    ran = run("play five-auctions", typed=["1", "save nowhere/game.json", *"0000"])
    assert "cannot be written" in ran.prose
    assert "Scores: " in ran.out


def test_a_ready_made_set_up(run):
    ran = run("play shared-map --save game.json", typed=["new odd", "new easy"])
    assert "no set-up called 'odd'" in ran.prose
    assert saved()["events"][-1]["move"]["type"] == "destination"


def test_a_secret_from_a_pipe_is_not_echoed(run):
    assert "3 4 1 2" not in run("play tiny-plan --seats Ada,Bo", typed=["3 4 1 2"]).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Name a game"),
        ("three-marks", "needs the browser"),
        ("tiny-plan --bots easy,easy", "2 players, not 3"),
        ("last-seat --seats A,B,C,D --players 3", "do not fit 3 seats"),
        ("tiny-plan --bots hard", "no level called"),
        ("tiny-plan --pack game.json", "uses no word pack"),
        ("tiny-plan --save nowhere/game.json", "cannot be written"),
        ("last-seat --resume game.json", "a game of tiny-plan"),
        ("--resume game.json --option rounds=2", "keeps its head count"),
    ],
)
def test_bad_arguments(run, arguments, cause):
    Path("game.json").write_text(json.dumps(tablefolk.start("tiny-plan").record()))
    assert cause in run(f"play {arguments}").complaint
