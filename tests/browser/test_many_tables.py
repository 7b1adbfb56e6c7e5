"""Everyone plays, in browsers."""

import csv

import pytest
from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.party import NAMES


@pytest.mark.timeout(900)
def test_a_tv_and_nine_phones_play_a_three_round_tournament_through_a_restart(party_on, launch):
    party = party_on(server := launch(bot_pause=0))
    host, *_ = phones = [party.join(name) for name in (*NAMES, "=Ida")]
    tv = party.tv()
    party.plan("tiny-plan", {"rounds": 1})
    host.press("tournament")
    host.press("also-last-seat")
    tv.sees("A tournament of 3 rounds: Tiny Plan and Last Seat")
    audit(host, "tournament-plan")
    host.press("start")
    for number, game in enumerate(("Tiny Plan", "Last Seat", "Tiny Plan"), 1):
        tv.sees(f"{game} · Round {number} of 3")
        tables = party.tables()
        assert sum(len(table.devices) for table in tables) == 9
        if number == 2:
            server.restart()
            for device in party.devices:
                device.until(lambda state: all(p["present"] for p in state["room"]["people"]))
        for table in tables:
            table.play_out()
        title = "Final standings" if number == 3 else f"Standings after round {number} of 3"
        tv.sees(title)
        phones[4].sees(title)
        if number < 3:
            host.press("rematch")
    audit(host, "tournament-over")
    with host.page.expect_download() as standings:
        host.press("standings")
    _, *rows = csv.reader(standings.value.path().read_text("utf-8-sig").splitlines())
    assert {row[1] for row in rows} == {*NAMES, "'=Ida"}
    assert {row[-1] for row in rows} == {"3"}


def test_the_host_moves_people_and_early_finishers_watch_and_guess(party):
    host, ben, cleo, dev = party.seat(4)
    tv = party.tv()
    party.plan("five-auctions")
    assert host.until(lambda s: s["room"]["plan"])["room"]["plan"]["tables"] == [[1, 2], [3, 4]]
    host.press("seated-2")
    audit(host, "arranging")
    host.press("seated-3")
    host.until(lambda state: state["room"]["plan"]["tables"] == [[1, 3], [2, 4]])
    host.press("start")
    first, second = party.tables()
    assert (first.devices, second.devices) == ([host, cleo], [ben, dev])

    first.play_out()
    tv.sees("Table 1")
    expect(tv.page.locator(".scene.over")).to_be_visible()
    host.press("other-tables")
    audit(host, "tables")
    host.press("pin-2")
    host.press("watch-2")
    host.press("guess-1")
    tv.sees("1 watcher has guessed")
    audit(host, "guessing")
    assert "crowd" not in ben.sync()["game"]
    second.move(0, {"type": "bid", "counters": 0})
    second.move(1, {"type": "bid", "counters": 2})
    host.sees("Your last guess was right!")
    expect(tv.page.locator(".vote.right")).to_contain_text("Dev ×1")
    audit(tv, "crowd")

    for name in ("tables", "end-2", "sure", "close", "lobby"):
        host.press(name)
    tv.sees("Best guesser")
    assert [each["games"] for each in tv.sync()["room"]["people"]] == [1, 0, 1, 0]


def test_people_on_one_device_play_at_two_tables_and_hear_when_one_is_ended(party):
    host, shared = party.join("Ann"), party.join("Ben", "Cleo")
    party.join("Dev")
    party.plan("margin-meadow")
    host.press("seated-1")
    host.press("seated-2")
    shared.until(
        lambda state: not any({2, 3} <= {*each} for each in state["room"]["plan"]["tables"])
    )
    host.press("start")
    party.tables()
    audit(shared, "two-tables", one_screen=True)
    shared.press("over-to-2")
    shared.until(lambda state: state["room"]["table"]["place"] == 2)
    shared.control("over-to-1").wait_for()
    for name in ("tables", "end-2", "sure"):
        host.press(name)
    shared.sees("The host has ended the game at your table.")


def test_a_phone_lets_the_tv_tell_the_finale_first(party):
    host, _ = party.seat(2)
    party.tv()
    party.start("five-auctions")
    party.play_out()
    host.page.emulate_media(reduced_motion="no-preference")
    host.press("lobby")
    host.press("close-evening")
    host.sees("Look at the TV!")
    expect(host.page.locator(".scoreboard")).to_have_count(0)
    host.press("show-here")
    expect(host.page.locator(".scoreboard")).to_be_visible()
