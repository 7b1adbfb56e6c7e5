"""What a room has stored stays as it was, whatever becomes of a game's code."""

import json
from random import Random

import pytest
from msgspec import structs

import tablefolk
from tablefolk.engine import shelf
from tablefolk.engine.rules import Result
from tablefolk.rooms import archive
from tablefolk.server.finale import evening_of, finale
from tests.support.sitting import Sitting


@pytest.fixture
def sitting():
    """Five Auctions is over, and Tiny Plan is under way."""
    sitting, rng = Sitting("Ann", "Ben"), Random(0)
    sitting.start("five-auctions").play_out(rng)
    sitting.start("tiny-plan").move_at_random(rng)
    return sitting


def rules_class(game):
    return type(shelf.rules_of(game))


def fail(*arguments):
    raise ZeroDivisionError


def test_loading_asks_no_finished_games_rules(sitting, monkeypatch):
    before = sitting.shown()
    for method in ("setup", "apply", "result"):
        monkeypatch.setattr(rules_class("five-auctions"), method, fail)
    assert sitting.reload().shown() == before


def test_a_changed_rule_changes_no_stored_result(monkeypatch):
    sitting = Sitting("Ann", "Ben")
    result = sitting.start("five-auctions").play_out(Random(0))
    scored = rules_class("five-auctions").result
    monkeypatch.setattr(
        rules_class("five-auctions"),
        "result",
        lambda *args: scored(*args) and Result((99, 0), (0,)),
    )
    assert [played.result for played in sitting.reload().room.ledger.games] == [result]


def test_a_stored_game_names_its_rules_and_every_option(sitting):
    [started] = [each for text in sitting.log for each in json.loads(text)["events"]
                 if each["type"] == "started" and each["number"] == 2]  # fmt: skip
    assert (started["rules"], started["options"]) == (1, {"rounds": 3})


def test_a_game_goes_on_under_its_own_rules_after_a_new_version_with_another_default(monkeypatch):
    sitting = Sitting("Ann", "Ben").start("five-auctions")
    sitting.move(0, {"type": "bid", "counters": 9})
    old = shelf.rules_of("five-auctions")

    class Options(old.options_type, frozen=True):
        budget: int = 5

    new = type("Rules", (type(old),), {"version": 2, "options_type": Options})()
    parts, part_of = {"rules": new, "earlier": (old,)}, shelf.part_of
    monkeypatch.setattr(shelf, "part_of", lambda game, part: parts.get(part) or part_of(game, part))
    assert tablefolk.start("five-auctions").view(0)["options"] == {"budget": 5}
    result = sitting.reload().play_out(Random(0))
    assert tablefolk.replay(archive.past_game(sitting.log).record).result == result


@pytest.mark.parametrize("fault", ["missing", "broken"])
def test_a_missing_or_broken_game_costs_that_game_and_not_the_room(sitting, monkeypatch, fault):
    if fault == "missing":
        others = tuple(game for game in shelf.game_ids() if game != "tiny-plan")
        monkeypatch.setattr(shelf, "game_ids", lambda: others)
        for module in ("engine.shelf", "rooms.lineup", "rooms.views"):
            monkeypatch.setattr(f"tablefolk.{module}.has_game", others.__contains__)
    else:
        monkeypatch.setattr(rules_class("tiny-plan"), "apply", fail)
    shown = sitting.reload().shown()
    assert (shown.lost, shown.tables, shown.games) == (["tiny-plan"], [], 1)
    assert sitting.start("margin-meadow").play_out(Random(0))


@pytest.mark.parametrize("method", ["moment", "can_undo", "question", "chat_allowed"])
def test_a_fault_in_a_games_code_shows_before_anything_is_stored(sitting, monkeypatch, method):
    before, stored = sitting.table, len(sitting.log)
    with monkeypatch.context() as patched, pytest.raises(ZeroDivisionError):  # noqa: PT012
        patched.setattr(type(before.policy), method, fail)
        sitting.move(before.position.awaited[0], {"type": "commit", "order": [1, 2, 3, 4]})
    assert (sitting.table, len(sitting.log)) == (before, stored)
    assert sitting.play_out(Random(0))


def test_a_snapshot_holds_all_that_the_log_does(sitting):
    sitting.do("Ann", "say", text="hello")
    sitting.do("Ann", "end_game", game=2)
    restored = archive.from_snapshot(archive.snapshot_of(sitting.room), [])
    assert structs.asdict(restored) == structs.asdict(sitting.reload().room)


def test_a_tournament_passes_over_a_game_that_has_gone(monkeypatch):
    sitting = Sitting("Ann", "Ben")
    sitting.start("five-auctions", rounds=3, more_games=["tiny-plan", "margin-meadow"])
    sitting.play_out(Random(0))
    monkeypatch.setattr("tablefolk.rooms.lineup.has_game", lambda game: game != "tiny-plan")
    sitting.do("Ann", "start")
    assert sitting.table.started.game == "margin-meadow"


def test_a_finale_does_not_judge_an_older_game_by_todays_rules(monkeypatch):
    sitting = Sitting("Ann", "Ben")
    sitting.start("five-auctions").play_out(Random(0))

    def turning_points():
        return finale(evening_of(None, []), [sitting.log], "en").games[0].mementos

    assert turning_points()
    old = shelf.rules_of("five-auctions")
    parts = {"rules": type("Rules", (type(old),), {"version": 2})(), "earlier": (old,)}
    monkeypatch.setattr(shelf, "part_of", lambda game, part: parts.get(part))
    assert not turning_points()
