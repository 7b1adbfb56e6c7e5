"""The screen that draws a layout, and rooms whose game has a fault or is gone."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import audit, shoot
from tools.bootstrap import ROOT
from tools.launch import UNTHROTTLED


@pytest.fixture
def party_with(site, launch, party_on):
    return lambda: party_on(launch(limits=UNTHROTTLED))


@pytest.mark.parametrize(("game", "players"), [("stepping-stones", 2), ("night-market", 5)])
def test_an_example_passes_the_audit_on_a_phone_a_tv_and_in_a_replay(
    site, party_with, game, players
):
    site.example(game)
    party = party_with()
    phone, _ = (
        party.join("Maximiliane"),
        party.join(*["Ben", "Cleo", "Dev", "Émile"][: players - 1]),
    )
    tv = party.tv()
    party.start(game)
    seen = set()
    for count, (seat, move) in enumerate(party.moves()):
        if seat:
            party.arrange(seat, move)
            continue
        if (phase := f"{game}-{move['type']}-{count > 3 * players}") not in seen:
            seen.add(phase)
            audit(phone, phase, one_screen=True)
            audit(tv, f"{phase}-tv")
        party.move(seat, move)
    for device, name in ((phone, "phone"), (tv, "tv")):
        expect(device.page.locator(".scene.over")).to_be_visible()
        shoot(device, f"{game}-over-{name}")
    phone.page.locator(".ending a").click()
    phone.press("earlier")
    expect(phone.page.locator(".on-replay .panel").first).to_be_visible()
    audit(phone, f"{game}-replay")


def test_two_taps_a_text_and_a_button_work_by_keyboard_and_text_stays_text(site, party_with):
    site.add("medley", ROOT / "tests/plugins/medley.py")
    party = party_with()
    ann, ben = party.seat(2, keyboard=True)
    tv = party.tv()
    party.start("medley")
    ann.press("piece2-1")
    expect(ann.control("confirm")).to_be_disabled()
    ann.press("cell1-0-1")
    ann.press("cell1-1-3")
    expect(ann.control("confirm")).to_have_text("Lay 8 d2")
    audit(ann, "medley-picked", one_screen=True)
    ann.press("confirm")
    party.follow(ann)
    expect(ben.control("cell1-1-3")).to_have_accessible_name("d2, Ann, 8")
    party.move(1, {"type": "lay", "card": 9, "cell": [0, 0]})
    ann.write("entry-name", "far too long a name")
    ann.press("entry-name-send")
    ann.sees("At most twelve letters.")
    party.move(0, {"type": "name", "word": "<i>x</i>"})
    tv.sees("Ann calls it <i>x</i>")
    audit(tv, "medley-tv")
    party.move(1, {"type": "knock", "times": 2})
    ben.sees("You win!")


def test_a_tap_on_the_only_card_keeps_the_square(site, party_with):
    site.race("""
        def layout(self, view, say):
            squares = [Piece(move=move) for move in (Go(1), Go(2))]
            return Layout([Grid("", [squares]), Cards("", [Piece(7, move=[Go(1), Go(2)])])])
    """)
    party = party_with()
    ann, _ = party.seat(2)
    party.start("race")
    ann.press("cell0-0-1")
    ann.press("piece1-0")
    expect(ann.control("confirm")).to_have_text("Go 2")


def test_words_are_legible_and_the_field_is_in_sight_on_a_small_phone(site, party_with):
    site.race("""
        def layout(self, view, say):
            words = [Piece("Gigantically", seat=0), Piece("a b")]
            grid = Grid("", [[Piece("🐙 4", seat=1)] * 5] * 4)
            entry = [Entry("Far", Go)] * (view.table.total > 0)
            return Layout([grid, Cards("Hand", words * 3), Reveal("Said", 1, words), *entry])
    """)
    party = party_with()
    _, ben = party.seat(2)
    ben.page.set_viewport_size({"width": 320, "height": 568})
    party.start("race")
    party.arrange(0, {"type": "go", "steps": 1})
    expect(ben.control("entry-go")).to_be_in_viewport(ratio=1)
    texts = ben.page.locator(".piece bdi").evaluate_all("""all => all.map(text => [
        parseFloat(getComputedStyle(text).fontSize),
        text.parentElement.offsetWidth - text.offsetWidth,
    ])""")
    assert all(size >= 13 and margin >= 6 for size, margin in texts), texts


def test_a_reveal_holds_the_scores_back_until_its_cards_are_up(site, party_with):
    site.example("night-market")
    party = party_with()
    ann = party.join("Ann", motion=True)
    party.join("Ben")
    party.start("night-market")
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(60)
    party.arrange(0, {"type": "pitch", "stall": 1})
    party.arrange(1, {"type": "pitch", "stall": 2})
    expect(ann.page.locator(".panel-reveal .piece.down")).to_have_count(2)
    expect(ann.page.locator(".player-score")).to_have_text(["0", "0"])
    ann.page.clock.resume()
    expect(ann.page.locator(".player-score")).to_have_text(["6", "4"])
    expect(ann.page.locator(".panel-reveal .piece")).to_have_text(["🍜", "🍢"])


def test_a_game_without_a_layout_plays_and_its_room_opens_once_it_is_gone(site, party_with):
    site.race()
    party = party_with()
    ann, _ = party.seat(2)
    party.plan("race")
    shoot(ann, "race-plan")
    ann.press("start")
    for device in party.devices:
        device.page.locator(".scene").wait_for()
        if device.control("got-it").count():
            device.press("got-it")
    party.sync()
    audit(ann, "race", one_screen=True)
    assert "{" not in ann.page.locator(".board").inner_text()
    party.play_out()
    site.remove("race")
    party.server.restart()
    ann.page.reload()
    tv = party.tv()
    tv.sees("Ann")
    ann.press("menu")
    ann.press("history")
    expect(ann.page.locator(".past-game")).to_contain_text(["race"])
    ann.page.keyboard.press("Escape")
    ann.press("close-evening")
    expect(tv.page.locator(".finale-card").first).to_be_visible()


def test_a_tv_shows_several_tables_at_a_glance(site, party_with):
    site.example("stepping-stones")
    party = party_with()
    party.join("Ann", "Ben", "Cleo")
    party.join("Dev", "Émile", "Fatima")
    tv = party.tv()
    party.plan("stepping-stones")
    party.host.press("start")
    expect(tv.page.locator(".in-miniature .tray")).to_have_count(2)
    if tv.page.locator(".opening").count():
        tv.page.locator(".opening").click()
    audit(tv, "stepping-stones-glances")
