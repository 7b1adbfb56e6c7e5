"""The host's controls, and the ways back into a room."""

import json
import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.device import TABLET, TV
from tests.support.party import Table

CONTROLS = "button, a, input, select"


def knock(party, name):
    device = party.open(f"r/{party.code}")
    device.control("join").wait_for()
    device.write("name", name)
    device.press("join")
    return device


def test_a_teacher_lets_a_class_in_at_once_and_sees_whose_device_a_name_is_on(party):
    teacher, zed = party.join("Ms Lee"), party.join("Zed")
    for name in ("menu", "controls", "classroom", "close"):
        teacher.press(name)
    zed.press("share-device")
    zed.write("name", "Ghost")
    zed.press("save-name")
    pupils = [knock(party, name) for name in ("Ben", "Cleo")]
    teacher.sees(re.compile("(Ben and Cleo|Cleo and Ben)"))
    audit(teacher, "knocks")
    teacher.press("admit-all")
    for pupil in pupils:
        pupil.sees("is picking a game")
    teacher.sees("Zed would like to add Ghost on their device")
    teacher.press("admit")
    teacher.sees("on Zed’s device")


def test_a_locked_room_says_so_and_chat_marks_the_real_host(party):
    host, guest = party.seat(2)
    for name in ("menu", "lock", "close", "unlock", "chat"):
        host.press(name)
    host.until(lambda state: not state["room"]["locked"])
    host.write("message", "Hello")
    host.press("say")
    guest.press("chat")
    expect(guest.page.locator(".chat-log .host-badge")).to_have_text("host")


def test_a_newcomers_door_and_the_hosts_menu_stay_small(party):
    host = party.join("Ann")
    party.tv()
    door = party.open(f"r/{party.code}")
    door.control("language").wait_for()
    expect(door.page.locator("#app").locator(CONTROLS)).to_have_count(3)
    host.press("menu")
    expect(host.page.locator("dialog > .stack").locator(CONTROLS)).to_have_count(8)


def test_the_host_hears_of_another_table_that_has_lost_a_player(party):
    party.seat(4)
    party.plan("margin-meadow")
    party.host.press("start")
    other = next(table for table in party.tables() if party.host not in table.devices)
    other.devices[0].page.close()
    expect(party.host.control("sit-in-elsewhere")).to_contain_text("Medium")
    party.host.press("sit-in-elsewhere")
    other.devices[1].until(lambda state: any(s["bot"] for s in state["room"]["table"]["seats"]))


def test_a_bot_that_sits_in_is_as_good_as_those_that_fill_seats_and_its_button_says_so(party):
    host, guest = party.seat(2)
    party.plan("last-seat")
    host.control("level").select_option("easy")
    host.until(lambda state: state["room"]["plan"]["level"] == "easy")
    host.press("start")
    party.tables()
    guest.page.close()
    expect(host.control("sit-in")).to_have_text("Let a bot sit in (Easy)")
    host.press("sit-in")
    host.until(lambda state: [s["bot"] for s in state["room"]["table"]["seats"]].count("easy") == 2)


def test_one_switch_makes_a_class(party):
    teacher, tv = party.join("Ms Lee"), party.tv()
    tv.sees(party.code)
    for name in ("menu", "controls", "classroom"):
        teacher.press(name)
    expect(teacher.control("host-watches")).to_be_checked()
    audit(teacher, "controls")
    teacher.press("close")
    expect(tv.page.locator("#app")).not_to_contain_text(party.code)

    refused = knock(party, "Gatecrasher")
    refused.sees("Waiting for the host")
    teacher.sees("Gatecrasher would like to join")
    audit(teacher, "knock")
    teacher.press("turn-away")
    refused.sees("has not let this device in")
    assert "Gatecrasher" not in tv.page.content()
    for name in ("Ben", "Cleo"):
        party.devices.append(pupil := knock(party, name))
        teacher.sees(f"{name} would like to join")
        teacher.press("admit")
        pupil.sees("is picking a game")
    expect(pupil.control("chat")).to_have_count(0)

    party.start("five-auctions")
    assert teacher.state["you"]["seats"] == []
    expect(pupil.page.get_by_role("timer")).to_be_visible()
    expect(tv.page.get_by_role("timer")).to_be_visible()
    audit(pupil, "timer", one_screen=True)
    teacher.press("pause")
    pupil.sees("The timer is paused")


def test_the_host_blanks_a_drawing_after_the_game_and_the_finale_forgets_it(party):
    host, _ = party.seat(2)
    party.start("three-marks")
    for count, (seat, move) in enumerate(party.moves()):
        # Drawings that are alike would be blanked as one.
        unlike = {"strokes": [[[100, 100], [900, 20 * count]]]} if "strokes" in move else {}
        party.arrange(seat, move | unlike)
    for name in ("lobby", "close-evening"):
        host.press(name)
    drawings = host.page.locator(".finale-card .sketch")
    expect(drawings).to_have_count(8)
    audit(host, "finale")
    for name in ("menu", "history", "blanking", "drawing-0"):
        host.press(name)
    audit(host, "blanking")
    points = host.control("drawing-0").locator("polyline").get_attribute("points")
    blanked = drawings.locator(f'[points="{points}"]')
    expect(blanked).to_have_count(1)
    host.press("blank")
    expect(drawings).to_have_count(7)
    expect(host.control("blank")).to_be_disabled()
    expect(blanked).to_have_count(0)
    expect(host.page.locator(".finale-card")).to_have_count(3 + 8)


def test_a_player_whose_phone_is_lost_gets_their_seat_back_in_mid_game(party):
    host, lost = party.seat(2)
    party.start("five-auctions")
    party.move(1, {"type": "bid", "counters": 3})
    lost.page.close()
    host.until(lambda state: not state["room"]["people"][1]["present"])
    borrowed = party.open(f"r/{party.code}")
    borrowed.press("returning")
    audit(borrowed, "returning")
    borrowed.press("claim")
    host.sees("Someone says that they are Ben")
    host.press("admit")
    assert borrowed.sync()["you"]["seats"] == [1]
    assert len(borrowed.state["room"]["people"]) == 2


def test_an_owners_link_opens_a_locked_room_once_for_a_device_that_knows_nothing(party):
    owner = party.join("Ann")
    for name in ("menu", "lock"):
        owner.press(name)
    owner.until(lambda state: state["room"]["locked"])
    owner.page.close()
    command = [sys.executable, "-m", "tablefolk", "rooms", party.code, "--json"]
    [room] = json.loads(subprocess.check_output([*command, "--data", party.server.data]))
    link = room["owner_link"][room["owner_link"].index("r/" + party.code) :]
    wiped = party.open(link)
    wiped.press("claim")
    wiped.sees("Pick a game")
    assert "#" not in wiped.page.url
    party.open(link).sees("has been used")


def test_a_quick_guest_does_not_host_unless_the_laptop_becomes_the_tv(party):
    laptop = party.open("", TABLET)
    laptop.control("host").dblclick()
    laptop.sees("You will be the host")
    party.code = laptop.page.url.rpartition("/")[2]
    guest = party.join("Ben")
    assert guest.state["room"]["host"] is None
    laptop.press("become-tv")
    laptop.sees("Ben is picking a game")
    guest.sees("Pick a game")


def test_a_tv_joins_with_its_remote_alone(party_on, launch):
    party = party_on(launch())
    host, tv = party.join("Ann"), party.open("TV", TV)
    expect(tv.control("knock")).to_be_focused()
    audit(tv, "screen-door")
    tv.page.keyboard.press("Enter")
    host.sees("A screen would like to be the TV")
    assert party.code not in tv.page.content()
    host.press("admit")
    tv.sees("Ann is picking a game")

    second = party.open("tv", TV)
    expect(second.control("knock")).to_be_focused()
    for letter in party.code:
        second.arrow_to(letter)
        second.page.keyboard.press("Enter")
    second.sees("Ann is picking a game")


def test_a_person_changes_their_character_and_the_tv_shows_it(party):
    host, guest = party.seat(2)
    guest.press("person-2")
    expect(guest.control("fox")).to_be_disabled()
    audit(guest, "wardrobe")
    guest.press("walrus")
    host.until(lambda state: state["room"]["people"][1]["figure"] == "walrus")


def test_a_host_who_does_not_play_sees_the_standings_and_no_single_table(party):
    teacher = party.join("Ms Lee", size=TABLET)
    party.join("Ben", "Cleo")
    for name in ("person-1", "sitting", "close", "five-auctions", "tournament"):
        teacher.press(name)
    teacher.until(lambda state: state["room"]["plan"]["rounds"])
    teacher.press("start")
    table = Table(party.devices[1:])
    table.devices[0].until(lambda state: state.get("game"))
    for seat, move in table.moves():
        table.arrange(seat, move)
    expect(teacher.page.locator("h1")).to_have_text("Standings after round 1 of 3")
    expect(teacher.page.locator(".standings")).to_be_in_viewport(ratio=1)
    audit(teacher, "between-rounds")
    teacher.press("rematch")
    teacher.page.locator(".scene").wait_for()
