"""What real homes bring: old browsers, sleepy screens, odd networks and a wandering address."""

import json

from playwright.sync_api import expect

from tests.support.device import Device


def test_a_browser_without_scripts_is_told_what_to_do(party):
    device = party.open(f"r/{party.code}", java_script_enabled=False)
    assert "JavaScript" in device.page.get_by_role("alert").inner_text()


def test_a_browser_below_the_floor_is_told_what_to_do(party):
    device = party.open(f"r/{party.code}")
    expect(device.page.locator("#too-old")).to_be_hidden()
    device.context.add_init_script("delete Intl.DisplayNames")
    device.page.reload()
    expect(device.page.locator("#too-old")).to_contain_text("too old")


def test_my_turn_shows_in_the_tab_buzzes_and_marks_the_room_on_the_front_page(party):
    host, guest = party.seat(2)
    guest.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++buzzes }")
    party.start("margin-meadow")
    icon = guest.page.locator('link[rel="icon"]')
    idle = icon.get_attribute("href")
    expect(guest.page).to_have_title("Tablefolk")
    party.move(0, {"type": "place", "cell": [0, 0]})
    expect(guest.page).to_have_title("Your turn · Tablefolk")
    expect(host.page).to_have_title("Tablefolk")
    assert icon.get_attribute("href") != idle
    assert guest.page.evaluate("buzzes") == 1
    for device, marks in ((guest, 1), (host, 0)):
        with device.page.expect_response("**/api/turns?*"):
            device.page.goto(party.url)
        expect(device.page.locator(".visit .badge")).to_have_count(marks)


_NOTE_VIDEOS = """const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  if (!window.mayPlay) return Promise.reject(new DOMException("", "NotAllowedError"));
  window.video = this;
  return play.call(this);
};"""


def test_over_plain_http_a_tv_stays_awake_or_says_that_it_cannot(party):
    tv = party.tv()
    assert not tv.page.evaluate("'wakeLock' in navigator")
    tv.context.add_init_script(_NOTE_VIDEOS)
    tv.page.reload()
    tv.sees("so that this screen stays on")
    tv.page.keyboard.press("Enter")
    tv.sees("cannot keep its screen on")
    tv.page.evaluate("window.mayPlay = true")
    tv.page.keyboard.press("Enter")
    tv.page.wait_for_function("() => window.video?.currentTime > 0")
    expect(tv.page.locator(".footlights")).to_have_text("")


def test_a_socket_that_fails_while_pages_load_gets_advice(party, browser):
    device = Device(browser)
    device.page.route_web_socket("**/ws", lambda socket: socket.close())
    device.page.goto(f"{party.url}/r/{party.code}")
    expect(device.page.locator(".offline-banner")).to_contain_text("browser")
    device.context.close()


def test_a_stylesheet_that_fails_once_is_fetched_again(party):
    device = party.open("healthz")
    device.page.route("**/assets/Room-*.css", lambda route: route.abort(), times=1)
    device.page.goto(f"{party.url}/tv/{party.code}")
    device.sees("Welcome to game night")


def test_the_qr_code_follows_the_laptops_address(party):
    tv, addresses = party.tv(), ["http://192.168.1.20:8000"]
    tv.page.route("**/api/addresses?*", lambda route: route.fulfill(body=json.dumps(addresses)))
    tv.page.reload()
    tv.sees(f"http://192.168.1.20:8000/r/{party.code}")
    addresses[0] = "http://10.0.0.7:8000"
    tv.sees(f"http://10.0.0.7:8000/r/{party.code}")
    assert "10.0.0.7" in tv.page.locator(".invite img").get_attribute("src")


def test_after_a_wrong_letter_a_remote_gets_back_to_the_letters(party):
    tv = party.open("tv/CCCCCC")
    expect(tv.control("again")).to_be_focused()
    tv.page.keyboard.press("Enter")
    expect(tv.control("knock")).to_be_focused()


def test_the_second_person_of_a_shared_device_comes_back_too_and_the_host_sees_the_knock(party):
    host, lost = party.join("Ann"), party.join("Cleo")
    lost.page.close()
    ben = party.join("Ben")
    host.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    ben.press("share-device")
    ben.press("claim-2")
    expect(host.control("admit")).to_be_in_viewport()
    host.press("admit")
    ben.until(lambda state: sorted(state["you"]["people"]) == [2, 3])
