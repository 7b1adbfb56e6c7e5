"""Whatever becomes of a game, every screen shows a way on."""

import shutil

from playwright.sync_api import expect

from tests.support.audit import audit

UNSHOWN = "A fault keeps this game from being shown"


def plan_tournament(party, first, second):
    party.plan(first)
    party.host.press("tournament")
    party.host.press(f"also-{second}")
    party.host.until(lambda state: state["room"]["plan"]["more_games"])


def test_a_fault_in_a_games_screen_costs_only_its_round(game_files, launch, party_on):
    text = game_files / "margin_meadow/en.toml"
    text.write_text(text.read_text("utf-8").partition("[screen]")[0], "utf-8")
    party = party_on(launch())
    host, _ = party.seat(2)
    tv = party.tv()
    plan_tournament(party, "margin-meadow", "tiny-plan")
    host.press("start")
    for device in party.devices:
        device.sees(UNSHOWN)
    audit(host, "unshown-host")
    audit(tv, "unshown-tv")
    for name in ("tables", "end-1", "sure"):
        host.press(name)
    tv.sees("starts round 2")
    host.press("start")
    for device in party.devices:
        device.page.locator(".scene.tiny-plan").wait_for(state="attached")
        assert device.faults  # the console was told
        device.faults.clear()


def test_a_tournament_without_its_last_round_offers_the_next(game_files, launch, party_on):
    party = party_on(server := launch())
    host, guest = party.seat(2)
    plan_tournament(party, "five-auctions", "tiny-plan")
    host.press("start")
    (table,) = party.tables()
    for seat, move in table.moves():
        table.arrange(seat, move)
    server.kill()
    shutil.rmtree(game_files / "five_auctions")
    server.start()
    for device in party.devices:
        device.page.reload()

    guest.sees("starts round 2")
    host.press("end-game")
    host.sees("The tournament stops now")
    audit(host, "between-rounds-host")
    expect(host.page.locator('[name^="option-"], [name="rounds"]')).to_have_count(0)
    host.press("start")
    expect(guest.page.locator(".scene.tiny-plan")).to_be_visible()
    assert guest.sync()["room"]["tournament"]["round"] == 2


def test_the_tv_names_the_next_round_before_anyone_has_a_standing(game_files, launch, party_on):
    party = party_on(server := launch())
    party.seat(2)
    plan_tournament(party, "five-auctions", "tiny-plan")
    party.host.press("start")
    party.tables()
    server.kill()
    shutil.rmtree(game_files / "five_auctions")
    server.start()
    (tv := party.tv()).sees("starts round 2")
    audit(tv, "between-rounds-tv")
