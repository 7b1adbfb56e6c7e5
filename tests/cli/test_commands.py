"""The commands that read something and print something."""

import json
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

import tablefolk
from tablefolk.cli import games
from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.shelf import has_part, translator_of
from tests.support.kits import GAMES, random_game
from tests.support.sampling import sample

WORDS = "apple Bär café tree house river cloud spoon garden lamp window [red]moon[/]"


def auction(bids, **extra):
    events = [
        {"seat": seat, "move": {"type": "bid", "counters": counters}}
        for pair in bids
        for seat, counters in enumerate(pair)
    ]
    record = {"format": 1, "game": "five-auctions", "players": 2, "events": events, **extra}
    Path("game.json").write_text(json.dumps(record))
    return record


SPENDTHRIFT = [(12, 0), (0, 1), (0, 1), (0, 1), (0, 1)]


def test_games_lists_every_game(run):
    assert all(game in run("games").out for game in GAMES)
    listed = json.loads(run("games --json --lang de").out)
    assert [(each["id"], each["min_players"], each["name"]) for each in listed] == [
        (info.id, info.min_players, translator_of(info.id, "de")("name"))
        for info in tablefolk.games()
    ]


@pytest.mark.parametrize("language", sample(LANGUAGES, quick=["de"]))
@pytest.mark.parametrize("game", GAMES)
def test_rules_shows_every_rule_and_option(run, game, language):
    page = json.loads(run(f"rules {game} --json --lang {language}").out)
    shown = run(f"rules {game} --lang {language}")
    assert page["rules"] == translator_of(game, language).entry("rules")
    assert all(rule["title"] in shown.out for rule in page["rules"])
    for name, option in page["options"].items():
        assert f"--option {name}=" in shown.prose
        assert tablefolk.start(game, options={name: option["default"]}).to_act


def test_the_language_may_come_from_the_environment(run, monkeypatch):
    monkeypatch.setenv("TABLEFOLK_LANG", "de")
    assert "gibt es nicht" in run("replay missing.json").complaint


@pytest.mark.parametrize("command", ["rules", "play", "simulate", "print"])
def test_a_mistyped_game_gets_the_nearest(run, command):
    assert "Did you mean last-seat?" in run(f"{command} lsat-seat").complaint


@pytest.mark.parametrize("game", GAMES)
def test_replay_shows_and_scores_any_game(run, game):
    match = random_game(game, tablefolk.start(game).players, seed=2)[-1]
    Path("game.json").write_text(json.dumps(match.record()))
    assert json.loads(run("replay game.json --json").out) == {
        "over": True,
        "scores": list(match.result.scores),
        "winners": list(match.result.winners),
    }
    whole, last = run("replay game.json"), run("replay game.json --last")
    assert "\n1. Player " in whole.out
    assert whole.out.endswith(last.out.split("\n", 2)[2])


def test_replay_of_an_unfinished_game_from_standard_input(run):
    typed = json.dumps(auction([(1, 2)])).encode("utf-16")
    answer = json.loads(run("replay - --json", typed=typed).out)
    assert answer == {"over": False, "scores": None, "winners": None}
    assert "To move: Player 1 and Player 2." in run("replay -", typed=typed).out


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_bad_record_is_named_and_nothing_is_shown(run, command):
    auction([(1, 2), (12, 0)])
    refused = run(f"{command} game.json")
    assert refused.complaint.startswith("Event 2: ")
    assert refused.out == ""
    Path("game.json").write_bytes(b"\xff{")
    assert "not a saved game" in run(f"{command} game.json").complaint
    assert "There is no file nothing.json" in run(f"{command} nothing.json").complaint
    assert "cannot be read" in run(f"{command} .").complaint


def test_names_and_paths_are_only_text(run):
    auction(SPENDTHRIFT, names=["[bold]A[/] :smile:", "\x1b[2JB{0}"])
    for shown in (run("replay game.json").out, run("review game.json").out):
        assert "[bold]A[/] :smile:" in shown
        assert "B{0} wins." in shown
        assert "\x1b" not in shown
    assert "\x1b" not in run("replay", "\x1b[2J.json").complaint


def test_review_finds_the_mistake(run):
    auction(SPENDTHRIFT, names=["Ada", "Bo"])
    shown = run("review game.json").prose
    assert "1. Ada: a bid of 12 (mistake)" in shown
    assert "with a chance of 50% instead of 0%" in shown
    assert "All are exact." in shown
    first = json.loads(run("review game.json --json").out)["decisions"][0]
    assert (first["seat"], first["verdict"], first["exact"]) == (0, "mistake", True)


def test_the_graphs_of_a_review_line_up_when_one_player_has_moved_more(run):
    match = tablefolk.start("five-auctions").play(0, {"type": "bid", "counters": 0})
    match = match.play(1, {"type": "bid", "counters": 0}).play(0, {"type": "bid", "counters": 12})
    Path("game.json").write_text(json.dumps(match.record()))
    first, second = re.findall("[▁-█]+", run("review game.json").out)
    assert len(first) == len(second)
    assert first[-1] < second[-1]


def test_review_needs_a_coach(run):
    game = next(game for game in GAMES if not has_part(game, "coach"))
    Path("game.json").write_text(json.dumps(tablefolk.start(game).record()))
    assert "has no coach" in run("review game.json").complaint


def test_pack_check_prints_the_words(run):
    Path("pack.csv").write_bytes(";".join(WORDS.split()).encode("cp1252"))
    assert run("pack check pack.csv").out.splitlines() == WORDS.split()
    assert "zu kurz" in run("pack check - --lang de", typed=["one", "two"]).complaint


def test_print_writes_a_kit_with_the_pack(run):
    Path("pack.txt").write_text(WORDS.replace(" ", "\n"), "utf-8")
    assert run("print one-more-word --pack pack.txt --paper Letter -o kit.pdf").status == 0
    pages = PdfReader("kit.pdf").pages
    assert (pages[0].mediabox.width, pages[0].mediabox.height) == (612, 792)
    assert "spoon" in "".join(page.extract_text() for page in pages)


def test_print_names_the_file_after_the_game(run):
    assert "tablefolk-one-more-word.pdf" in run("print one-more-word --lang de").out
    assert "Noch ein Wort" in PdfReader("tablefolk-one-more-word.pdf").pages[0].extract_text()


def test_print_refuses_what_it_cannot_do(run):
    assert "2 players, not 5" in run("print tiny-plan --players 5").complaint
    assert "uses no word pack" in run("print tiny-plan --pack pack.txt").complaint
    assert "cannot be written" in run("print tiny-plan -o nowhere/kit.pdf").complaint
    assert not list(Path().iterdir())


def test_a_fault_of_our_own_is_one_line_too(run, monkeypatch):
    monkeypatch.setattr(games, "seats", lambda info: 1 / 0)
    failed = run("games")
    assert (failed.status, failed.err.count("\n")) == (1, 1)
    assert "ZeroDivisionError" in failed.err


def test_without_a_command_it_serves(run):
    assert "--public-url" in run("--port 9 --help").out
    assert "simulate" in run("--help").out
