from playwright.sync_api import expect

from tests.games.tiny_plan.matches import commit
from tests.support.audit import audit


def faces(device):
    """The cards that lie face up at the spaces, from left to right."""
    return device.page.locator(".spaces .card:not(.face-down)")


def lay(device, cards):
    for card in cards:
        device.press(f"card-{card}")


def test_a_plan_can_be_rearranged_until_a_separate_tap_locks_it(party):
    ann, _ = party.seat(2)
    party.start("tiny-plan")
    lay(ann, "314")
    expect(ann.control("confirm")).to_be_disabled()
    lay(ann, "2")
    ann.press("space-1")
    lay(ann, "223")  # back to the hand, and then to the first free space
    expect(faces(ann)).to_have_text(list("2143"))
    assert ann.sync()["game"]["views"][0]["to_act"] == [0, 1]
    ann.press("confirm")
    ann.sees("Your plan is 2, 1, 4, 3")


def test_a_half_laid_plan_survives_the_others_move_and_a_reload(party):
    ann, ben = party.seat(2)
    party.start("tiny-plan")
    lay(ann, "42")
    party.move(1, commit("1234"))
    expect(ann.page.locator(".spaces .face-down")).to_have_count(4)
    expect(ann.control("card-2")).to_be_focused()
    ann.page.reload()
    expect(faces(ann)).to_have_text(list("42"))
    expect(faces(ben)).to_have_text(list("1234"))


def test_a_shared_device_shows_no_plan_to_the_next_player(party):
    tablet = party.join("Ann", "Ben")
    party.start("tiny-plan")
    lay(party.holder(0), "42")
    tablet.page.reload()
    tablet.control("uncover-0").wait_for()
    party.sync()
    expect(faces(tablet)).to_have_count(0)
    lay(party.holder(0), "13")
    tablet.press("confirm")
    party.follow(tablet)
    party.holder(1)
    expect(tablet.page.locator(".spaces .face-down")).to_have_count(4)
    expect(faces(tablet)).to_have_count(0)


def test_the_reveal_goes_space_by_space_and_the_scores_keep_step(party):
    ann, _ = party.join("Ann", motion=True, clock=True), party.join("Ben")
    party.start("tiny-plan", {"rounds": 1})
    party.move(0, commit("2134"))
    ann.stop_clock()
    party.move(1, commit("1423"))
    scores = ann.page.locator(".player-score")
    expect(ann.page.locator(".spaces .face-down")).to_have_count(8)
    expect(scores).to_have_text(["0", "0"])
    for _ in range(50):
        if faces(ann).count() < 4:
            ann.page.clock.run_for(100)
    ann.sees("4 beats 1: 2 points for Ben.")
    expect(scores).to_have_text(["1", "2"])
    expect(ann.page.locator(".pad .sheet, .icon-crown")).to_have_count(0)
    ann.press("skip")
    ann.sees("1 + 3 + 4 = 8")
    ann.sees("You win!")


def test_a_card_laid_during_the_reveal_shows_at_once(party):
    ann, _ = party.join("Ann", motion=True, clock=True), party.join("Ben")
    party.start("tiny-plan")
    party.move(0, commit("2134"))
    ann.stop_clock()
    party.move(1, commit("1423"))
    expect(ann.control("skip")).to_be_visible()
    while ann.control("skip").count():
        ann.page.clock.run_for(100)
    ann.press("card-3")
    expect(faces(ann)).to_have_text(["3"])
    ann.sees("Round 1: cards up!")


def test_the_tv_hides_a_plan_and_then_gives_out_the_cakes(party):
    party.seat(2)
    tv = party.tv()
    party.start("tiny-plan")
    party.move(0, commit("2134"))
    expect(tv.page.locator(".order.secret")).to_have_text([""] * 4)
    party.move(1, commit("1324"))
    expect(tv.page.locator(".order")).to_have_text(list("21133244"))
    expect(tv.page.locator(".snatched .worth")).to_have_text(list("123"))
    expect(tv.page.locator(".nibbled .worth")).to_have_text("4")
    expect(tv.page.locator(".player-score")).to_have_text(["4", "2"])


def test_a_late_round_of_nine_fits_the_phone_with_its_latest_plans(party):
    ann, _ = party.seat(2)
    party.start("tiny-plan", {"rounds": 9})
    for _ in range(4):
        party.move(0, commit("1234"))
        party.move(1, commit("2134"))
    expect(ann.page.locator(".pad small")).to_have_text(["Round 2", "Round 3", "Round 4"])
    lay(ann, "2314")
    audit(ann, "tiny-plan-nine-rounds", one_screen=True)
