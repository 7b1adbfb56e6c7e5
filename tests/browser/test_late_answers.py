"""On a line that stalls, the server's answer never undoes what a person has done since."""

import pytest
from playwright.sync_api import expect

from tests.games.pocket_orchard.tables import plant


@pytest.fixture
def ann_and_line(party, join_over_a_bad_line):
    ann, line = join_over_a_bad_line(party, "Ann")
    party.join("Ben")
    return ann, line


def test_a_refusal_leaves_the_planting_and_follows_the_language(party, ann_and_line):
    ann, line = ann_and_line
    party.start("pocket-orchard")
    for seat in (0, 1):
        party.move(seat, plant(party.views()[0]["table"]["market"][0], 0, 0))
    with line.held():
        for name in ("cell-2-2", "stall-0", "cell-0-1"):
            ann.press(name)
    ann.sync()
    expect(ann.control("confirm")).to_contain_text("on b1")
    expect(ann.page.locator(".scene")).not_to_contain_text("must touch")
    ann.press("cell-2-2")
    ann.sees("must touch")
    ann.press("menu")
    ann.control("language").select_option("de")
    ann.sees("muss mit einer Seite")


def test_a_refusal_leaves_the_square_on_the_map(party, ann_and_line):
    ann, line = ann_and_line
    party.start("shared-map")
    with line.held():
        ann.press("cell-2-2")
        ann.press("cell-0-4")
    ann.sync()
    expect(ann.control("confirm")).to_contain_text("e1")
    ann.press("cell-2-2")
    ann.sees("lie on the edge of the map")


def check_the_next_text_stays(device, line, field, button):
    with line.held():
        device.write(field, "apple")
        device.press(button)
        device.write(field, "banana")
    device.sync()
    device.sees("apple")
    expect(device.control(field)).to_have_value("banana")
    device.press(button)
    expect(device.control(field)).to_have_value("")


def test_a_noun_that_counts_leaves_the_next(party, ann_and_line):
    party.start("three-marks")
    check_the_next_text_stays(*ann_and_line, "noun", "noun-send")


def test_a_line_of_chat_leaves_the_next(ann_and_line):
    ann, line = ann_and_line
    ann.press("chat")
    check_the_next_text_stays(ann, line, "message", "say")


def test_a_new_bot_closes_no_other_dialog(ann_and_line):
    ann, line = ann_and_line
    with line.held():
        for name in ("add-bot", "easy", "close", "share-device"):
            ann.press(name)
        ann.write("name", "Cle")
    assert len(ann.sync()["room"]["people"]) == 3
    expect(ann.control("name")).to_have_value("Cle")


def test_a_game_that_is_ended_closes_no_other_panel(party, ann_and_line):
    ann, line = ann_and_line
    party.start("margin-meadow")
    with line.held():
        for name in ("menu", "end-game", "sure", "history"):
            ann.press(name)
    assert not ann.sync()["room"]["tables"]
    ann.sees("ended early")
