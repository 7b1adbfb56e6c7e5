"""Every discovered game, played to its end on its own screen."""

from collections import Counter
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.shelf import has_part, rules_of
from tests.support.audit import audit, resize, shoot
from tests.support.device import PHONE, SMALL_PHONE, TABLET
from tests.support.kits import GAMES, kit_of
from tests.support.party import NAMES
from tests.support.wording import cut_off, english_on, words_of

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.timeout(600)]

HELD = [SMALL_PHONE, SMALL_PHONE[::-1], PHONE[::-1]]
_COVER_IS_IN_REACH = """() => [...document.querySelectorAll(".cover button")]
  .every(each => each.getBoundingClientRect().bottom <= innerHeight)"""


def test_a_full_table_finishes_and_every_phase_passes_the_audit(party, game):
    players = rules_of(game).info.max_players
    phones = party.seat(2)
    others = NAMES[2:players]  # one page for them all is much quicker
    shared = party.join(*others, size=SMALL_PHONE) if others else None
    tv = party.tv()
    party.start(game)
    seen, sizes = set(), cycle(HELD)
    for count, (seat, move) in enumerate(party.moves()):
        mover = next((each for each in phones if seat in each.state["you"]["seats"]), None)
        if mover is None:
            resize(shared.page, size := next(sizes), "")
            assert shared.page.evaluate(_COVER_IS_IN_REACH), size
            party.arrange(seat, move)
            continue
        phase = move["type"] if move["type"] not in seen or count < 3 * players else "midgame"
        if phase not in seen:
            seen.add(phase)
            name = f"{game}-{len(seen)}-{phase}"
            audit(mover, f"{name}-mover", one_screen=True)
            audit(phones[mover is phones[0]], f"{name}-other")
            audit(tv, f"{name}-tv")
        party.move(seat, move)
    for device, name in ((party.host, "phone"), (tv, "tv")):
        expect(device.page.locator(".scene.over")).to_be_visible()
        audit(device, f"{game}-over-{name}")
    party.host.page.locator(".ending a").click()
    if has_part(game, "coach"):
        party.host.page.locator(".review").wait_for(timeout=120_000)
        party.host.page.locator("summary").click()
        party.host.page.locator("details button").first.click()
        expect(party.host.page.locator(".scene .suggested").first).to_be_visible()
    else:
        party.host.press("earlier")
    audit(party.host, f"{game}-replay")


def test_a_phone_in_each_language_finishes_at_320_px_two_by_keyboard_and_is_told_all(party, game):
    for name, language in zip(NAMES, LANGUAGES, strict=False):
        party.join(name, size=SMALL_PHONE, keyboard=language in ("en", "de"), locale=language)
    phones, typed, faults = dict(zip(party.devices, LANGUAGES, strict=True)), words_of(NAMES), set()

    def look_at(devices, name):
        for device in devices:
            english = english_on(device, game, language := phones[device]) - typed
            faults.update(f"{language}: {each}" for each in [*english, *cut_off(device)])
            shoot(device, f"{game}-{language}-{name}")

    party.plan(game)
    party.host.control("start").wait_for()
    look_at(phones, "plan")
    party.host.press("start")
    for table in party.tables():
        said, kinds, first = set(), Counter(), table.devices[0]
        for seat, move in table.moves(seed=1):
            kinds[move["type"]] += 1
            if kinds[move["type"]] in (1, 2, 5):
                look_at(table.devices, f"{move['type']}-{kinds[move['type']]}")
            if move not in table.views()[seat]["legal_moves"]:
                typed |= words_of({**move, "type": ""})
            table.move(seat, move)
            said.update(first.page.locator("#said p").all_text_contents())
        ending = first.page.locator(".scene.over h1").inner_text()
        expect(first.page.locator("#said")).to_contain_text(ending)
        look_at(table.devices, "over")
        assert len(said) >= 3
    assert not faults, "\n".join(sorted(faults))


def test_one_tablet_serves_the_whole_table(party, game):
    party.join(*NAMES[: rules_of(game).info.min_players], size=TABLET)
    party.start(game, button="practise")
    audit(party.host, f"{game}-tablet")
    tips = 0
    for _, (seat, move) in zip(range(8), party.moves(seed=2), strict=False):
        tips += party.holder(seat).page.locator(".tip").count()
        party.move(seat, move)
    assert tips > 0


def test_one_person_finishes_with_bots_from_the_front_page_in_two_taps(party, game):
    device, rng = party.open(""), Random(3)
    device.press(game)
    device.press("start")
    device.page.locator(".scene").wait_for()
    for _ in range(1000):
        state = device.until(_waits_for_the_person_alone)
        [view] = state["game"]["views"]
        if view["result"]:
            break
        kit_of(game).perform(device, view, kit_of(game).solo_move(view, rng))
        device.sync(newer=True)
    expect(device.page.locator(".scene.over")).to_be_visible()


def _waits_for_the_person_alone(state):
    [view] = state["game"]["views"]
    return view["result"] or view["to_act"] == [view["seat"]]
