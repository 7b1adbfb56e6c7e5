"""From the QR code to the table, on a home network."""

import gzip
import re

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.device import TV
from tests.support.input_method import compose
from tests.support.proxy import behind_nginx


def test_the_join_page_is_at_most_50_kb_and_asks_only_its_own_server(party):
    device, responses = party.open("healthz"), []
    device.page.on("response", lambda response: responses.append(response))
    device.page.goto(f"{party.url}/r/{party.code}", wait_until="networkidle")
    assert device.control("join").is_visible()
    assert all(response.url.startswith(party.url) for response in responses)
    assert sum(len(gzip.compress(response.body())) for response in responses) <= 50_000
    audit(device, "door", one_screen=True)


def test_a_name_typed_before_the_code_has_arrived_is_not_lost(party):
    device, held = party.open("healthz"), []
    device.page.route("**/assets/index-*.js", lambda route: held.append(route), times=1)
    device.page.goto(f"{party.url}/r/{party.code}", wait_until="commit")
    device.write("name", "Quick")
    device.page.keyboard.press("Enter")
    held[0].continue_()
    assert device.sync()["room"]["people"][0]["name"] == "Quick"


def test_the_front_page_opens_a_room_lists_it_and_takes_codes(party):
    host = party.open("")
    host.control("tiny-plan").wait_for()
    audit(host, "front-page")
    host.press("host")
    host.control("join").wait_for()
    host.write("name", "Ann")
    host.press("join")
    code = host.sync()["room"]["code"]
    tv = party.open("tv", TV)
    tv.write("code", f"{party.url}/r/{code.lower()}")
    tv.press("enter")
    tv.sees("Ann is picking a game")
    host.page.goto(party.url)
    host.write("code", "CCCCCC")
    host.press("enter")
    host.sees("There is no room with that code")
    host.page.go_back()
    host.page.get_by_role("link", name=code).click()
    host.sees("Pick a game")


def test_the_link_is_copied_outside_a_secure_context(party):
    host = party.join("Ann", clock=True)
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host.press("invite")
    host.stop_clock()  # the word soon fades
    host.press("copy")
    host.sees("Copied")
    host.page.clock.resume()
    audit(host, "invite")
    host.page.keyboard.press("Escape")
    host.press("share-device")
    host.control("name").press("ControlOrMeta+v")
    expect(host.control("name")).to_have_value(f"{party.url}/r/{party.code}")


def test_a_game_is_played_over_tls_behind_nginx_under_a_path(party_on, launch, tmp_path):
    with behind_nginx(tmp_path, launch) as (server, url):
        party = party_on(server, url=url)
        host, _ = party.seat(2, ignore_https_errors=True)
        failed = []
        host.page.on("response", lambda each: each.ok or failed.append(each.url))
        host.page.reload()
        host.press("invite")
        host.sees(f"{url}/r/{party.code}")
        host.page.keyboard.press("Escape")
        party.start("five-auctions")
        party.play_out()
        host.page.locator(".ending a").click()
        expect(host.page).to_have_url(re.compile("/games/g/"))
        host.control("earlier").wait_for()
        assert failed == []


def test_a_clock_that_is_years_off_and_jumps_changes_nothing(party):
    devices = party.seat(2)
    party.start("five-auctions")
    for number, (seat, move) in enumerate(party.moves()):
        devices[seat].page.clock.set_system_time("1999-01-01" if number % 3 else "2099-01-01")
        party.move(seat, move)
    expect(party.host.page.locator(".scene.over")).to_be_visible()


def test_names_in_any_script_are_shown_as_text_and_twins_told_apart(party):
    for name in ("李", "李", "<img src=x>🦊"):
        party.join(name)
    expect(party.host.page.locator(".people bdi")).to_have_text(["李", "李 2", "<img src=x>🦊"])


def test_the_enter_that_confirms_a_composition_does_not_join(party):
    device = party.open(f"r/{party.code}")
    device.control("join").wait_for()
    compose(device, "name", "由紀")
    device.page.keyboard.press("Enter")
    assert [each["name"] for each in device.sync()["room"]["people"]] == ["由紀"]


def test_each_player_has_a_figure_and_a_name_beside_the_colour(party):
    tablet = party.join("A", *"BCDEFGH")
    party.start("common-ground")
    players = tablet.page.locator(".players li")
    expect(players).to_contain_text([*"ABCDEFGH"])
    expect(players.locator(".folk-disc")).to_have_count(0)
    assert len(set(players.evaluate_all("all => all.map(one => one.firstChild.innerHTML)"))) == 8
