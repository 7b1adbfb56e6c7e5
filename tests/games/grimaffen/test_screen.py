from contextlib import closing

from playwright.sync_api import expect

from tests.support import showing
from tests.support.audit import audit, shoot

RIGHT, WRONG = ({"type": "verdict", "correct": correct} for correct in (True, False))


def table(party):
    return party.host.state["game"]["views"][0]["table"]


def face_up(party):
    """The tile that the performer has drawn, after a free choice if the die gave one."""
    if table(party)["phase"] == "choose":
        seat = table(party)["performer"]
        party.move(seat, party.views()[seat]["legal_moves"][0])
    return table(party)["face_up"]


def pictures(device, tile):
    return device.page.locator(f'.scene img[src$="/{tile}.svg"]')


def lay_one_live(party):
    """Ann gets the first tile right, and Ben is about to perform two."""
    first = face_up(party)
    party.move(1, RIGHT)
    face_up(party)
    return first


def test_a_verdict_takes_a_second_tap_and_whoever_is_out_goes_on_judging(party):
    ann, ben, _ = party.seat(3)
    party.start("grimaffen")
    face_up(party)
    expect(ann.control("wrong")).to_have_count(0)
    expect(ben.control("confirm")).to_be_disabled()
    ben.press("right")
    ben.press("wrong")
    expect(ben.control("confirm")).to_have_text("Ann is out")
    assert not ben.sync()["game"]["views"][0]["table"]["slips"]
    ben.press("confirm")
    party.follow(ben)
    ann.sees("Does Ben get it right?")
    party.move(0, WRONG)
    ann.sees("Cleo is the Grimaffen King!")


def test_a_peek_shows_the_motif_to_the_judge_alone_and_the_peeking_to_all(party):
    ann, ben = party.seat(2)
    party.start("grimaffen")
    first = lay_one_live(party)
    expect(pictures(ann, first)).to_have_count(0)
    party.move(0, {"type": "peek", "position": 0})
    expect(pictures(ann, first)).to_be_visible()
    ben.sees("Ann peeks at tile 1.")
    expect(pictures(ben, first)).to_have_count(0)


def test_on_a_shared_device_a_peek_waits_until_the_performer_looks_away(party):
    tablet = party.join("Ann", "Ben")
    party.start("grimaffen")
    first = lay_one_live(party)
    tablet.sees("Only the judges may tap a tile to peek.")
    expect(tablet.control("confirm")).to_have_text("Judges: watch, then decide")
    tablet.press("peek-0")
    tablet.sees("Look away, Ben!")
    expect(pictures(tablet, first)).to_have_count(0)
    tablet.press("turn-over")
    expect(pictures(tablet, first)).to_be_visible()
    audit(tablet, "grimaffen-shared-peek")
    tablet.page.reload()
    tablet.control("peek-0").wait_for()
    expect(pictures(tablet, first)).to_have_count(0)


def test_a_shared_device_names_whoever_is_meant_even_if_the_line_holds_that_name(party):
    tablet = party.join("Act", "Ben")
    party.start("grimaffen")
    face_up(party)
    tablet.sees("Act out the tile!")
    expect(tablet.page.locator(".addressee")).to_have_text("Act")
    audit(tablet, "grimaffen-shared-turn", one_screen=True)
    party.holder(1).sees("Does Act get it right?")
    expect(tablet.page.locator(".addressee")).to_have_text("Ben")


def test_a_double_tap_picks_one_motif_and_a_slip_is_explained(party):
    ann, ben = party.seat(2, clock=True, locale="de-DE")
    party.start("grimaffen", {"mode": "tap"})
    first = face_up(party)
    party.move(0, {"tile": first})
    second = face_up(party)
    audit(ben, "grimaffen-picker", one_screen=True)
    expect(ben.control(first)).to_be_enabled()
    ben.stop_clock()
    party.move(1, {"tile": first})
    ben.control(second).click(force=True)
    ben.page.clock.resume()
    other = next(move for move in party.views()[1]["legal_moves"] if move["tile"] != second)
    party.move(1, other)
    ann.sees("Ann ist Grimaffen-König!")
    ann.sees("(Nr. 2) mit „")


def run_until(device, selector):
    """Moves the device's paused clock on, until it shows this."""
    for _ in range(50):
        if not device.page.locator(selector).count():
            device.page.clock.run_for(100)


def test_nothing_gives_a_slip_away_during_the_drum_roll(party):
    ann, _, _ = party.join("Ann", motion=True, clock=True), party.join("Ben"), party.join("Cleo")
    party.start("grimaffen")
    tile = face_up(party)
    ann.stop_clock()
    party.move(1, WRONG)
    ann.sees("Has Ann got it?")
    expect(ann.page.locator(".folk-dismayed, .player-score:not(:empty)")).to_have_count(0)
    expect(pictures(ann, tile)).to_have_count(0)
    run_until(ann, ".folk-dismayed")
    ann.sees("Ann is out!")
    expect(ann.page.locator(".player-score:not(:empty)")).to_have_text("out")


def test_a_row_of_all_thirty_tiles_and_a_shared_crown_are_legible_on_a_tv(browser, server):
    names = showing.longest_names(3)
    with closing(showing.seated(server, names)) as room:
        tv = showing.open_tv(browser, room.start("grimaffen"), locale="de-DE")
        faults = []
        with closing(tv.context):
            while not room.host.view["result"]:
                board = room.host.view["table"]
                if board["phase"] == "choose":
                    mover = room.at(board["performer"])
                    mover.play(mover.view["legal_moves"][0])
                else:
                    mover = room.at((board["performer"] + 1) % 3)
                    mover.play(WRONG if board["finishers"] and not board["slips"] else RIGHT)
                room.follow(mover)
                if (phase := room.host.view["table"]["phase"]) in ("final", "over"):
                    showing.caught_up(tv, room)
                    faults += showing.illegible(tv, names)
                    shoot(tv, f"grimaffen-thirty-{phase}")
    assert not faults


def test_the_verdict_and_the_roll_come_before_the_new_tile(party):
    ann, _ = party.join("Ann", motion=True, clock=True), party.join("Ben")
    party.start("grimaffen")
    face_up(party)
    ann.stop_clock()
    party.move(1, RIGHT)
    run_until(ann, ".folk-delighted")
    ann.sees("Well remembered, Ann!")
    run_until(ann, ".rolling")
    ann.sees("Ben rolls the die")
    expect(ann.page.locator(".trail li")).to_have_count(1)
    expect(ann.page.locator(".face-up")).to_have_count(0)
    ann.press("skip")
    face_up(party)
    expect(ann.page.locator(".face-up")).to_be_visible()
