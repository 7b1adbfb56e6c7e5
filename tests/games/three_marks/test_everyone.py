"""On screen: players who share no language, and players who cannot read."""

import re

from playwright.sync_api import expect

from tablefolk.games.three_marks.nouns import NOUNS
from tablefolk.games.three_marks.pictures import picture_of
from tests.games.three_marks.kit import ROOF
from tests.support import showing
from tests.support.audit import audit, shoot
from tests.support.device import SMALL_PHONE

GERMAN = NOUNS.glossary("en", "de")

#: What a screen shows, labels and announces.
_ALL_TEXT = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("#said p")].map(each => each.textContent),
  ...[...document.querySelectorAll("[aria-label]")].map(each => each.ariaLabel),
].join(" ")"""
#: Every card's word on a screen, and the picture above it.
_NOUNS = """nouns => nouns.map(noun =>
  [noun.textContent, noun.parentElement.querySelector("img")?.getAttribute("src")])"""


def moves_of_a_game(party):
    """Every other guess is wrong. The caller makes each move."""
    for turn in range(8):
        sender, cards = turn % 2, party.views()[0]["table"]["cards"]
        yield sender, {"type": "choose", "word": cards[0]}
        yield sender, {"type": "send", "strokes": [ROOF]}
        yield 1 - sender, {"type": "guess", "word": cards[turn % 2]}


def words_among(words, device):
    text = device.page.evaluate(_ALL_TEXT)
    return [word for word in words if re.search(rf"\b{word}\b", text)]


def test_an_english_and_a_german_phone_each_see_their_own_cards(party):
    english, german = party.join("Ann"), party.join("Ben", locale="de-DE")
    party.start("three-marks")
    # Nouns that the screens' own text does not hold, in either language.
    nouns = ["cherry", "pumpkin", "bottle", "spoon", "ladder", "scissors"]
    nouns += ["guitar", "candle", "cloud", "castle", "rocket", "drum"]
    for noun in nouns:
        party.arrange(0, {"type": "add", "word": noun})

    def check(shown):
        own = german.page.locator('.noun[lang="de"]')
        expect(own.filter(has_text=GERMAN[shown]).first).to_be_visible()
        expect(english.page.locator('.noun[lang="en"]', has_text=shown).first).to_be_visible()
        assert not words_among(nouns, german)
        assert not words_among([GERMAN[noun] for noun in nouns], english)

    check(nouns[0])
    for seat in (0, 1):
        party.arrange(seat, {"type": "ready"})
    for seat, move in moves_of_a_game(party):
        party.move(seat, move)
        check(move.get("word") or party.views()[0]["table"]["cards"][0])
    german.press("drawing-1")
    meant = party.views()[0]["table"]["turns"][1]["word"]
    expect(german.page.locator("dialog h2")).to_have_text(GERMAN[meant])
    assert not words_among(nouns, german)


def test_a_noun_stays_as_it_is_beside_its_own_translation(party):
    party.join("Ann")
    german = party.join("Ben", locale="de-DE")
    party.start("three-marks")
    for noun in ("cat", "katze", "moon"):
        party.arrange(0, {"type": "add", "word": noun})
    expect(german.page.locator(".noun")).to_have_text(["cat", "katze", "Mond"])


def test_picture_cards_are_played_by_tapping_alone(party):
    phone, small = party.join("Ann"), party.join("Ben", size=SMALL_PHONE)
    party.start("three-marks", {"pictures": True})
    tv, watcher = party.tv(), party.join("Cleo")
    watcher.press("got-it")
    tv.page.locator(".opening, .scene").wait_for()
    tv.page.keyboard.press("Escape")
    for count, (seat, move) in enumerate(moves_of_a_game(party)):
        for device in (phone, small, tv):
            expect(device.page.locator(".cards .pictured img")).to_have_count(4)
            expect(device.page.locator(".scene input, .scene textarea")).to_have_count(0)
        if move["type"] == "send":
            expect(party.holder(seat).page.locator(".chosen img")).to_be_in_viewport(ratio=1)
        if count == 5:
            expect(watcher.page.locator(".guessing img")).to_have_count(4)
            watcher.press("guess-0")
            party.follow(watcher)
            shoot(watcher, "three-marks-pictures-watcher")
        if 4 <= count <= 7:
            shoot(small, f"three-marks-pictures-{count}-small")
            shoot(phone, f"three-marks-pictures-{count}")
            shoot(tv, f"three-marks-pictures-{count}-tv")
        if count == 6:
            audit(phone, "three-marks-pictures-choose", one_screen=True)
            assert not showing.illegible(tv)
        party.move(seat, move)
    for name, device in (("phone", phone), ("small", small), ("tv", tv)):
        expect(device.page.locator(".gallery .noun")).to_have_count(12)
        for word, source in device.page.locator(".noun").evaluate_all(_NOUNS):
            assert source == f"art/three-marks/{picture_of(word, 'en')}.svg"
        showing.settled(device)
        shoot(device, f"three-marks-pictures-over-{name}")
    assert not showing.illegible(tv)
    phone.press("drawing-1")
    expect(phone.page.locator("dialog .pictured img")).to_have_count(2)
    audit(phone, "three-marks-pictures-close-up")
