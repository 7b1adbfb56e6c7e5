"""Margin & Meadow's own screen, in a browser."""

from playwright.sync_api import expect

from tests.games.margin_meadow.boards import place
from tests.support.audit import audit, shoot

EXAMPLE = "a1 b2 b1 c2 c1 d2 d1 b3 a2 d3 a3 b4 a4 c4 e2 d4 e3 e4 b5 d5 c5 e1 e5 a5"


def play(party, squares):
    for square in squares:
        party.move(party.views()[0]["to_act"][0], place(square))


def test_a_square_is_claimed_only_by_a_second_tap_elsewhere(party):
    ann, ben = party.seat(2)
    party.start("margin-meadow")
    mover = party.holder(0)
    expect(mover.control("confirm")).to_be_disabled()
    mover.control("cell-0-0").dblclick()
    mover.press("cell-1-1")
    expect(mover.control("confirm")).to_have_text("Claim b2")
    shoot(mover, "margin-meadow-picked")
    mover.press("confirm")
    party.follow(mover)
    assert party.views()[0]["table"]["counters"] == [[[1, 1]], []]
    for device in (ann, ben):
        expect(device.control("cell-1-1")).to_have_attribute("aria-disabled", "true")


def test_a_square_says_whose_it_is_and_why_it_is_barred(party):
    party.seat(2)
    party.start("margin-meadow", {"no_mirror": True})
    play(party, ["b2", "d4", "b1", "d5", "d2"])
    mover = party.holder(1)
    for name, label in [
        ("cell-3-3", "d4, Ben, in the meadow"),
        ("cell-1-3", "d2, Ann, the last move"),
        ("cell-3-1", "b4, barred: no mirroring three times running"),
    ]:
        expect(mover.control(name)).to_have_attribute("aria-label", label)
    figures = [mover.page.locator(f".counter.side-{seat}:not(.cheers) img") for seat in (0, 1)]
    assert figures[0].first.get_attribute("src") != figures[1].first.get_attribute("src")
    mover.sees("b4 is barred")
    audit(mover, "margin-meadow-barred", one_screen=True)


def test_the_count_shows_the_meadows_then_their_edges_and_only_then_the_winner(party):
    party.seat(2)
    tv = party.tv(motion=True)
    party.start("margin-meadow")
    *early, last = EXAMPLE.split()
    play(party, early[:15])
    shoot(tv, "margin-meadow-growing")
    play(party, early[15:])
    # Every change is noted in the page, because a slow test could miss a step.
    tv.page.evaluate("""() => {
      window.steps = new Set();
      const note = () => steps.add([...document.querySelectorAll(".scene h1, .total")]
        .map(each => each.textContent.trim()).join(" "));
      new MutationObserver(note)
        .observe(document.body, {subtree: true, childList: true, characterData: true});
    }""")
    play(party, [last])
    expect(tv.page.locator(".scene.over")).to_be_visible()
    assert tv.page.evaluate("[...steps]")[-4:] == [
        "The field is full! 0 0",
        "Meadows, count off! 7 10",
        "And a point for each edge! 9 12",
        "Ben wins!",
    ]
    expect(tv.page.locator(".edge-point")).to_have_count(4)
    shoot(tv, "margin-meadow-counted")


def test_the_headline_says_what_a_move_did(party):
    party.join("Ann", "Ben")
    tv = party.tv()
    party.start("margin-meadow")
    for square, headline in [
        ("b2", "Ann settles on b2."),
        ("b4", "Ben settles on b4."),
        ("d2", "Ann wanders off to d2."),
        ("c4", "Ben’s meadow spreads to c4."),
        ("c2", "Reunited! Ann links up on c2."),
        ("c5", "Ben reaches the edge on c5!"),
        ("b5", "Excuse me! Ann squeezes in on b5."),
    ]:
        play(party, [square])
        expect(tv.page.locator(".headline")).to_have_text(headline)
    expect(tv.page.locator(".stray")).to_have_count(1)
