"""One person on a phone, who wants to get better at a game."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.kits import kit_of

GAME = "margin-meadow"


def own_turn_or_end(device):
    def is_due(state):
        view = state.get("game") and state["game"]["views"][0]
        return view and (view["result"] or view["legal_moves"])

    return device.until(is_due)["game"]["views"][0]


def lose(device):
    while not (view := own_turn_or_end(device))["result"]:
        kit_of(GAME).perform(device, view, view["legal_moves"][0])
        device.sync(newer=True)


def test_the_level_the_coach_and_a_second_try_all_stay_in_one_room(party):
    phone = party.open("")
    phone.press(GAME)
    phone.control("level").select_option("expert")
    phone.until(lambda state: state["room"]["plan"]["level"] == "expert")
    audit(phone, "plan-alone")
    phone.press("start")
    lose(phone)
    room = phone.page.url
    assert [seat["bot"] for seat in phone.state["room"]["table"]["seats"]] == [None, "expert"]
    expect(phone.control("rematch")).to_be_in_viewport(ratio=1)
    audit(phone, "ending-alone")

    phone.page.get_by_role("link", name="Ask the coach").click()
    expect(phone.page.locator(".verdict h2")).to_be_in_viewport(timeout=120_000)
    audit(phone, "coach-alone")
    phone.press("try")
    phone.page.locator(".scene.on-phone").wait_for()
    assert phone.page.url == room

    phone.page.goto(party.url)
    phone.press("tiny-plan")
    expect(phone.control("level")).to_have_value("expert")
    assert phone.page.url == room
    for name in ("menu", "history"):
        phone.press(name)
    expect(phone.page.locator(".past-game .scores")).to_have_count(1)
    audit(phone, "history-alone")


def test_a_room_with_other_people_in_it_is_left_alone(party):
    phone = party.open("")
    phone.press(GAME)
    phone.control("start").wait_for()
    party.code = phone.sync()["room"]["code"]
    party.join("Ben")
    phone.page.goto(party.url)
    phone.press("tiny-plan")
    phone.control("start").wait_for()
    assert party.code not in phone.page.url


def test_the_board_stays_put_while_the_other_player_thinks(party):
    party.seat(2)
    party.start(GAME, button="practise")
    field = party.host.page.locator(".scene .grid")
    moves = party.moves()
    for _ in range(2):
        party.move(*next(moves))
    party.host.page.evaluate("nextFrame().then(nextFrame)")
    before = field.bounding_box()
    party.move(*next(moves))
    party.host.page.evaluate("nextFrame().then(nextFrame)")
    assert field.bounding_box() == pytest.approx(before, abs=1)
