from playwright.sync_api import expect

from tests.games.five_auctions.matches import bid
from tests.support.audit import audit


def purses(device):
    """The viewer's purse, and then the other's."""
    return device.page.locator(".purse b")


def test_a_bid_can_change_until_a_separate_tap_and_nothing_is_picked_at_first(party):
    ann, ben = party.seat(2)
    party.start("five-auctions")
    expect(ann.control("confirm")).to_be_disabled()
    ann.press("bid-9")
    ann.press("bid-4")
    expect(ann.page.locator(".held")).to_have_count(4)
    expect(purses(ann)).to_have_text(["8", "12"])
    assert ann.sync()["game"]["views"][0]["to_act"] == [0, 1]
    ann.press("confirm")
    ann.sees("Your fist holds 4 counters")
    expect(ben.page.get_by_label("A closed fist")).to_be_visible()
    expect(purses(ben)).to_have_text(["12", "12"])


def test_a_picked_bid_survives_the_others_move_and_a_reload(party):
    ann, _ = party.seat(2)
    party.start("five-auctions")
    ann.press("bid-0")
    party.move(1, bid(3))
    expect(ann.control("bid-0")).to_be_focused()
    ann.page.reload()
    ann.press("confirm")
    ann.sees("3 beats 0: Ben gets the old boot.")


def test_a_shared_device_shows_no_bid_to_the_next_player(party):
    tablet = party.join("Ann", "Ben")
    party.start("five-auctions")
    party.holder(0).press("bid-7")
    tablet.page.reload()
    tablet.control("uncover-0").wait_for()
    party.sync()
    expect(purses(tablet)).to_have_text(["12", "12"])
    party.holder(0).press("confirm")
    party.follow(tablet)
    party.holder(1)
    expect(purses(tablet)).to_have_text(["12", "12"])
    expect(tablet.page.locator(".held, .count, .chosen")).to_have_count(0)


def test_nothing_gives_the_bids_away_while_the_fists_are_closed(party):
    ann, _ = party.join("Ann", motion=True, clock=True), party.join("Ben")
    party.start("five-auctions")
    party.move(0, bid(2))
    ann.stop_clock()
    party.move(1, bid(5))
    expect(ann.page.locator(".hand.shaken")).to_have_count(2)
    expect(purses(ann)).to_have_text(["12", "12"])
    expect(ann.page.locator(".player-score")).to_have_text(["0", "0"])
    expect(ann.page.locator(".shelf p, .news")).to_have_count(0)
    ann.press("skip")
    expect(purses(ann)).to_have_text(["10", "7"])
    expect(ann.page.locator(".player-score")).to_have_text(["0", "1"])


def test_the_tv_hides_a_bid_and_then_moves_each_lot_to_where_it_belongs(party):
    party.seat(2)
    tv = party.tv()
    party.start("five-auctions")
    party.move(0, bid(2))
    expect(tv.page.get_by_label("A closed fist")).to_have_count(1)
    expect(purses(tv)).to_have_text(["12", "12"])
    for seat, counters in [(1, 5), (0, 1), (1, 1)]:
        party.move(seat, bid(counters))
    expect(tv.page.locator(".catalogue p")).to_have_text(["2:5", "1:1", "", "", ""])
    for where, lot in {".bought": "1", ".unclaimed": "2", ".on-offer": "3"}.items():
        expect(tv.page.locator(where)).to_have_text(lot)
    expect(tv.page.locator(".player-score")).to_have_text(["0", "1"])


def test_the_largest_budget_fits_the_phone_and_a_tie_break_is_explained(party):
    ann, _ = party.seat(2)
    party.start("five-auctions", {"budget": 20})
    for count, bids in enumerate([(2, 0), (0, 0), (0, 0), (2, 0), (0, 3)]):
        if count == 1:
            ann.press("bid-18")
            audit(ann, "five-auctions-largest-budget", one_screen=True)
        for seat, counters in enumerate(bids):
            party.move(seat, bid(counters))
    ann.sees("the counters left decide: 17 to 16")
    ann.sees("Ben wins!")
