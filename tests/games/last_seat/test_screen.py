"""Last Seat's own screen, in a browser."""

from playwright.sync_api import expect

from tests.support.audit import shoot


def bid(party, *cards):
    for seat, card in enumerate(cards):
        party.move(seat, {"type": "bid", "card": card})


def test_row_19_and_row_22_a_picked_card_waits_for_a_separate_tap_whatever_the_others_do(party):
    ann = party.join("Ann")
    others = party.join("Ben", "Cleo")
    party.start("last-seat")
    expect(ann.control("confirm")).to_be_disabled()
    ann.control("card-2").dblclick()
    ann.press("card-4")
    party.move(1, {"type": "bid", "card": 5})
    ann.page.reload()
    expect(ann.control("confirm")).to_have_text("Play the 4")
    expect(ann.page.get_by_role("img", name="Cleo is choosing from 1, 2, 3, 4, 5")).to_be_visible()
    ann.press("confirm")
    ann.sees("You played the 4")
    party.holder(2)
    expect(others.page.locator(".chairs .card.face-down")).to_have_count(2)
    assert others.page.locator(".chairs .card").all_text_contents() == ["", ""]


def test_cards_turn_one_by_one_then_twins_cancel_and_only_then_the_seat_scores(party):
    party.join("Ann", "Ben", "Cleo")
    tv = party.tv(motion=True)
    party.start("last-seat")
    # Every change is noted in the page, because a slow test could miss a step.
    tv.page.evaluate("""() => {
      window.steps = new Set();
      const texts = (selector) =>
        [...document.querySelectorAll(selector)].map(each => each.textContent).join("");
      const note = () =>
        steps.add([".chairs .card", ".twinned", ".player-score"].map(texts).join("|"));
      new MutationObserver(note)
        .observe(document.body, {subtree: true, childList: true, characterData: true});
    }""")
    bid(party, 5, 5, 2)
    tv.sees("Cleo takes seat 1 with a 2.")
    assert tv.page.evaluate("[...steps]") == [
        "||000",
        "5||000",
        "55||000",
        "552||000",
        "552|55|000",
        "552|55|001",
    ]
    bid(party, 1, 2, 3)
    party.host.sees("Cleo takes seat 2 with a 3. A pair: 2 more!")
    expect(party.host.page.locator(".player-score")).to_have_text(["0", "0", "5"])
    shoot(party.host, "last-seat-pair")
