"""A room's code falls by chance, and its letters differ in width. No screen depends on that."""

import time

import pytest

from tablefolk.server.codes import CODE_LENGTH, CODE_LETTERS
from tests.support import logs, showing
from tests.support.audit import resize, shoot
from tests.support.device import PHONE, SMALL_PHONE, TABLET
from tests.support.wording import cut_off

WIDEST = "W" * CODE_LENGTH
SCREENS = [(SMALL_PHONE, "200%"), (SMALL_PHONE, ""), (TABLET, "200%"), (TABLET, ""), (PHONE, "")]

_WIDTHS = """(code, codes) => {
  const shown = code.lastChild.data;
  const widths = codes.map(each => (code.lastChild.data = each, code.parentElement.offsetWidth));
  code.lastChild.data = shown;
  return widths;
}"""


@pytest.fixture
def party(party_on, launch):
    made = party_on(launch())
    logs.query(made.server, "INSERT INTO rooms VALUES (?, ?, 0)", WIDEST, int(time.time()))
    made.code = WIDEST
    return made


def faults_on_any_screen(device, name):
    device.sees(WIDEST)
    faults = []
    for size, text_size in SCREENS:
        resize(device.page, size, text_size)
        shoot(device, f"code-{name}-{size[0]}{text_size[:-1]}")
        faults += [f"{name} {size} {text_size}: {it}" for it in cut_off(device) if WIDEST in it]
    return faults


def test_the_widest_code_stays_whole_on_phones_and_laptops(party):
    faults = faults_on_any_screen(party.open(f"r/{WIDEST}", TABLET), "door")
    faults += faults_on_any_screen(party.join("Ann", size=TABLET), "host")
    faults += faults_on_any_screen(guest := party.join("Ben"), "guest")
    guest.press("invite")
    faults += faults_on_any_screen(guest, "invite")
    guest.page.keyboard.press("Escape")
    guest.press("menu")
    faults += faults_on_any_screen(guest, "menu")
    guest.page.goto(party.url)
    faults += faults_on_any_screen(guest, "home")
    assert not faults, "\n".join(faults)


def test_the_widest_code_stays_whole_on_a_tv_and_no_code_moves_the_rest(party):
    party.seat(2)
    tv = party.tv()
    codes = [letter * CODE_LENGTH for letter in CODE_LETTERS]

    def look(page):
        tv.page.locator(f"{page} .invite img").wait_for()
        assert showing.illegible(tv, [WIDEST]) == []
        shoot(tv, f"code-tv{page}")
        assert len(set(tv.page.locator(".code").evaluate(_WIDTHS, codes))) == 1

    look(".lobby")
    party.plan("tiny-plan")
    look(".plan")
