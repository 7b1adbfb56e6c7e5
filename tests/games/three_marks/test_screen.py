from contextlib import closing
from math import cos, sin

import pytest
from playwright.sync_api import expect

from tablefolk.engine.drawing import Drawing
from tablefolk.games.three_marks.drawing import MOST_POINTS
from tablefolk.rooms.blanks import made_in
from tests.games.three_marks.kit import ROOF, draw_by_mouse, on_the_page
from tests.support import showing
from tests.support.audit import audit, shoot
from tests.support.device import SMALL_PHONE

#: A minute of a pointer that reports 120 times a second.
SAMPLES = 7200

_SCRIBBLE = """(canvas, points) => {
  for (const [clientX, clientY] of points)
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
}"""


def at_the_easel(party, **details):
    """The sender's device, once a word is chosen."""
    party.seat(2, **details)
    party.start("three-marks", {"own_nouns": False})
    party.move(0, {"type": "choose", "word": party.views()[0]["table"]["cards"][0]})
    return party.holder(0)


def draw_with(pointer, player, stroke):
    """Input as the hardware gives it, so that the browser may scroll with it."""
    if pointer == "mouse":
        return draw_by_mouse(player, stroke)
    wire = player.context.new_cdp_session(player.page)
    first, *others = [{"x": x, "y": y} for x, y in on_the_page(player, stroke)]
    if pointer == "finger":
        moves = [("touchMove", [point]) for point in others]
        for kind, points in [("touchStart", [first]), *moves, ("touchEnd", [])]:
            wire.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    else:
        pen = {"pointerType": "pen", "button": "left", "clickCount": 1}
        moves = [("mouseMoved", point) for point in others]
        for kind, point in [("mousePressed", first), *moves, ("mouseReleased", others[-1])]:
            wire.send("Input.dispatchMouseEvent", {"type": kind, **point, **pen})


def clue_that_arrives(party):
    (sender := party.holder(0)).press("confirm")
    party.follow(sender)
    return party.views()[1]["table"]["clue"]


def test_the_canvas_stays_put_under_finger_pen_and_mouse(party):
    sender = at_the_easel(party, size=SMALL_PHONE, has_touch=True)
    page, canvas = sender.page, sender.control("canvas")
    # The page must be able to scroll, or there is nothing to hold still.
    page.evaluate("document.body.style.paddingBottom = '50vh'")
    place = canvas.bounding_box()
    upwards = [[500, y] for y in range(900, 99, -200)]
    for count, pointer in enumerate(("finger", "pen", "mouse", "finger"), 1):
        draw_with(pointer, sender, upwards)
        expect(canvas.locator(".ink")).to_have_count(min(count, 3))
        assert canvas.bounding_box() == place
    sender.sees("That was your third stroke")
    sender.press("done")
    page.evaluate("scrollTo(0, 0)")
    assert canvas.bounding_box() == place
    for stroke in clue_that_arrives(party):
        assert [*stroke[0], *stroke[-1]] == pytest.approx([500, 900, 500, 100], abs=10)


def test_a_noun_that_wraps_does_not_move_the_canvas(party):
    party.join("Ann", size=SMALL_PHONE)
    party.join("Ben")
    party.start("three-marks")
    # Of twelve cards, four lie face up: with nine long nouns, one of them does.
    for number in range(9):
        party.move(0, {"type": "add", "word": f"woman who warms {number} mammoth marrows"})
    for seat in (0, 1):
        party.move(seat, {"type": "ready"})
    place = party.host.page.locator(".fitted").bounding_box()
    party.move(0, {"type": "choose", "word": max(party.views()[0]["table"]["cards"], key=len)})
    assert party.host.control("canvas").bounding_box() == place


def test_on_a_shared_phone_the_sheet_makes_room_for_the_cover(party):
    phone = party.join("Ann", "Ben", size=SMALL_PHONE)
    party.start("three-marks", {"own_nouns": False})
    word = party.views()[0]["table"]["cards"][0]
    party.arrange(0, {"type": "choose", "word": word})
    party.arrange(0, {"type": "send", "strokes": [ROOF]})
    party.arrange(1, {"type": "guess", "word": word})
    phone.control("uncover-1").wait_for()
    audit(phone, "three-marks-cover", one_screen=True)


def test_a_minute_of_scribbling_gets_through(party):
    sender = at_the_easel(party)
    scribble = [[500 + 450 * sin(n / 4.1), 500 + 450 * cos(n / 5.3)] for n in range(SAMPLES)]
    points = on_the_page(sender, scribble)
    sender.page.mouse.move(*points[0])
    sender.page.mouse.down()
    sender.control("canvas").evaluate(_SCRIBBLE, points)
    sender.page.mouse.up()
    sender.press("done")
    [stroke] = clue_that_arrives(party)
    assert SAMPLES / 10 < len(stroke) <= MOST_POINTS
    expect(party.holder(1).page.locator(".ink")).to_be_visible()


def test_a_double_tap_sends_nothing_and_the_drawing_outlives_a_reload(party):
    sender = at_the_easel(party)
    draw_by_mouse(sender, ROOF)
    draw_by_mouse(sender, [[100, 900], [900, 900]])
    sender.control("done").dblclick()
    sender.page.reload()
    expect(sender.page.locator(".pad .ink")).to_have_count(2)
    assert sender.sync()["game"]["views"][0]["table"]["phase"] == "draw"
    sender.press("undo-stroke")
    sender.press("done")
    assert len(clue_that_arrives(party)) == 1

    reader = party.holder(1)
    reader.control("card-1").dblclick()
    reader.control("foul").dblclick()
    party.move(1, {"type": "guess", "word": party.views()[1]["table"]["cards"][0]})
    assert [turn["right"] for turn in party.views()[1]["table"]["turns"]] == [True]


def test_the_answer_and_the_faces_come_after_the_guess_and_before_the_point(party):
    at_the_easel(party)
    word = party.views()[0]["table"]["own_word"]
    party.move(0, {"type": "send", "strokes": [ROOF]})
    tv = party.tv(motion=True, clock=True)
    tv.page.locator(".opening, .scene").wait_for()
    tv.page.keyboard.press("Escape")
    expect(tv.page.locator(".scene .ink")).to_be_visible()
    tv.stop_clock()
    party.move(1, {"type": "guess", "word": word})
    tv.sees(f"Ben says: {word}")
    expect(tv.page.locator(".meant, .folk-delighted")).to_have_count(0)
    for _ in range(50):
        if not tv.page.locator(".meant").count():
            tv.page.clock.run_for(100)
    expect(tv.page.locator(".folk-delighted")).to_have_count(2)
    expect(tv.page.locator(".prize b")).to_have_text("0")
    tv.page.clock.resume()
    expect(tv.page.locator(".prize b")).to_have_text("1")


def test_a_blanked_drawing_hangs_behind_a_curtain_and_wins_no_prize(browser, server):
    dot = ((500, 500),)
    with closing(showing.seated(server, ["Ann", "Ben"])) as room:
        tv = showing.open_tv(browser, room.start("three-marks", options={"own_nouns": False}))
        curtains = tv.page.get_by_label("The host has covered this drawing.")
        words = []
        with closing(tv.context):
            for turn in range(8):
                sender, reader = room.at(turn % 2), room.at(1 - turn % 2)
                words.append(sender.view["table"]["cards"][0])
                sender.play({"type": "choose", "word": words[-1]})
                sender.play({"type": "send", "strokes": [ROOF] * min(turn, 3) or [dot]})
                room.follow(sender)
                if turn == 0:
                    [name] = made_in((dot,), Drawing).drawings
                    room.host.do("blank", game=room.host.table, what=name)
                    expect(curtains).to_be_visible()
                    shoot(tv, "three-marks-blanked")
                reader.play({"type": "guess", "word": words[-1]})
                room.follow(reader)
            tv.sees(f"You found “{words[1]}” from just one stroke.")
            expect(curtains).to_have_count(1)
            shoot(tv, "three-marks-blanked-over")


def test_the_longest_nouns_are_legible_on_a_tv(browser, server):
    endings = (" woman who warms mammoth marrows at home", "womanwhowarmsmammothmarrowsathomeagain")
    with closing(showing.seated(server, ["Ann", "Ben"])) as room:
        tv = showing.open_tv(browser, room.start("three-marks"))
        for number in range(12):
            room.host.play({"type": "add", "word": f"{number}{endings[number % 2]}"[:40]})
        room.follow(room.host)
        faults = []
        with closing(tv.context):
            for phase in showing.phases(room):
                showing.caught_up(tv, room)
                faults += showing.illegible(tv)
                shoot(tv, f"three-marks-nouns-{phase}")
    assert not faults
