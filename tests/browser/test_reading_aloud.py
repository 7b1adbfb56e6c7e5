"""The way in for those who cannot read."""

import re

import pytest
from playwright.sync_api import expect

import tablefolk
from tablefolk.engine.shelf import rules_of, translator_of
from tests.support.audit import audit
from tests.support.kits import GAMES
from tests.support.party import NAMES

#: For each game, the screen's messages that give away a secret.
SECRETS = {
    "common-ground": ["yourNouns", "yourLink"],
    "five-auctions": ["yours"],
    "last-seat": ["yours"],
    "three-marks": ["draw"],
    "tiny-plan": ["locked"],
}
WITHOUT_READING = [info.id for info in tablefolk.games() if not info.needs_reading]
#: The top line and all that is announced, once that has caught up: it comes a frame later.
_ANNOUNCED = """() => {
  const line = document.querySelector(".scene h1 span").textContent;
  const said = [...document.querySelectorAll("#said p")].map(each => each.textContent);
  return said.includes(line) && [line, said];
}"""


def expect_children(party):
    party.host.control("without-reading").click()
    return party.host.until(lambda state: state["room"]["without_reading"])["room"]


def nameless_child(party, **details):
    expect_children(party)
    child = party.open(f"r/{party.code}", voices=True, **details)
    child.press("read-aloud")
    child.press("join")
    child.sync()
    party.devices.append(child)
    return child


def pattern_of(game, key):
    message = translator_of(game, "en").entry(f"screen.{key}")
    forms = message.values() if isinstance(message, dict) else [message]
    return re.compile("|".join(re.sub(r"\\\{\w+\\\}", ".+", re.escape(each)) for each in forms))


def test_a_child_joins_and_chooses_a_character_without_typing(party):
    party.join("Ann")
    child = nameless_child(party, locale="es-MX")
    say = translator_of("grimaffen", "es")
    person = child.state["room"]["people"][1]
    assert person["name"] == say(f"folk.{person['figure']}")
    child.press(f"person-{person['id']}")
    child.press("owl")
    child.says(say("folk.owl"))
    assert child.sync()["room"]["people"][1]["name"] == say("folk.owl")
    assert {each["voice"] for each in child.page.evaluate("spoken")} == {"Spanish"}


def test_a_voice_that_needs_the_network_is_never_used(party):
    party.join("Ann")
    expect_children(party)
    door = party.open(f"r/{party.code}", voices=True, locale="fr")
    door.press("read-aloud")
    expect(door.page.locator(".toast .problem")).to_be_visible()
    assert door.spoken() == []
    door.control("language").select_option("en")
    door.sees("Pull up a chair")
    door.press("read-aloud")
    door.says("Tap the big button")
    assert {each["voice"] for each in door.page.evaluate("spoken")} == {"English"}


def test_the_lobby_suggests_just_the_games_without_reading(party):
    _, early = party.seat(2, voices=True)
    room = expect_children(party)
    early.press("read-aloud")
    early.says("Ann is picking a game")
    assert len(room["suggestions"]) == 6
    assert sorted(room["suggestions"]) == WITHOUT_READING
    audit(party.host, "lobby-without-reading")
    party.plan("three-marks")
    plan = party.host.until(lambda state: state["room"]["plan"])["room"]["plan"]
    assert plan["options"]["pictures"]


@pytest.mark.parametrize("game", [each for each in GAMES if each in {*SECRETS, *WITHOUT_READING}])
def test_the_how_to_and_each_question_are_read_and_a_secret_only_at_a_tap(party, game):
    child = party.join("", voices=True)
    for name in ("menu", "sound", "read-aloud", "close"):
        child.press(name)
    party.join(*NAMES[1 : rules_of(game).info.min_players])
    party.start(game)
    child.says(translator_of(game, "en").entry("how_to")[2]["text"])
    secrets = [pattern_of(game, key) for key in SECRETS.get(game, ())]
    unheard = set(secrets)
    for count, (seat, move) in enumerate(party.moves()):
        (party.move if seat == 0 else party.arrange)(seat, move)
        line, shown = child.page.wait_for_function(_ANNOUNCED).json_value()
        heard = child.spoken()
        assert not [text for text in heard for each in secrets if each.fullmatch(text)]
        if kept := {each for each in secrets for text in shown if each.fullmatch(text)}:
            child.press("voice")
            assert all(any(map(each.fullmatch, child.spoken())) for each in kept)
            child.page.evaluate("spoken.length = 0")
            unheard -= kept
        else:
            child.says(line)
        if count >= 5 and not unheard:
            break
    assert not unheard


def test_the_tv_narrates_the_words_that_it_shows(party):
    party.seat(2)
    tv = party.tv(voices=True)
    tv.press("sound")
    tv.press("read-aloud")
    tv.press("close")
    party.start("five-auctions")
    for seat, counters in enumerate((3, 1)):
        party.arrange(seat, {"type": "bid", "counters": counters})
    headline = "3 beats 1: Ann gets the old boot."
    tv.sees(headline)
    tv.says(headline)


def test_a_shared_device_reads_the_news_once(party):
    tablet = party.join("Ann", "Ben", voices=True)
    for name in ("menu", "sound", "read-aloud", "close"):
        tablet.press(name)
    party.start("five-auctions")
    for seat, counters in enumerate((3, 1)):
        party.move(seat, {"type": "bid", "counters": counters})
    tablet.says("3 beats 1")
    party.move(0, {"type": "bid", "counters": 1})
    party.holder(1)
    assert sum("3 beats 1" in text for text in tablet.spoken()) == 1


def test_a_child_comes_back_by_her_character_and_can_take_back_a_wrong_tap(party):
    party.join("Ann")
    away = [party.join("Ben"), nameless_child(party)]
    for device in away:
        device.page.close()
    party.host.until(lambda state: sum(each["present"] for each in state["room"]["people"]) == 1)
    child = party.open(f"r/{party.code}", voices=True)
    child.press("read-aloud")
    child.says("Tap your character")
    pictures = child.page.locator('[name="claim"] img')
    expect(pictures).to_have_count(2)
    audit(child, "door-returning")
    pictures.first.click()
    child.press("go-back")
    child.control("new-here").wait_for()
    party.host.until(lambda state: not state["you"].get("knocks"))
    pictures.last.click()
    child.says("Waiting for the host")
    party.host.sees(f"they are {party.host.state['room']['people'][2]['name']}")
    party.host.press("admit")
    assert child.sync()["you"]["people"] == [3]
