"""Margin & Meadow's own screen, in a browser."""

from playwright.sync_api import expect

from tests.games.margin_meadow.boards import place
from tests.support.audit import audit, shoot

EXAMPLE = "a1 b2 b1 c2 c1 d2 d1 b3 a2 d3 a3 b4 a4 c4 e2 d4 e3 e4 b5 d5 c5 e1 e5 a5"


def play(party, squares):
    for square in squares:
        party.move(party.views()[0]["to_act"][0], place(square))


def test_row_22_a_square_is_claimed_only_by_a_second_tap_elsewhere(party):
    ann, ben = party.seat(2)
    party.start("margin-meadow")
    mover = party.holder(0)
    expect(mover.control("confirm")).to_be_disabled()
    mover.control("cell-0-0").dblclick()
    mover.press("cell-1-1")
    expect(mover.control("confirm")).to_have_text("Claim b2")
    shoot(mover, "margin-meadow-picked")
    mover.press("confirm")
    party.sync(newer=True)
    assert party.views()[0]["table"]["counters"] == [[[1, 1]], []]
    for device in (ann, ben):
        expect(device.control("cell-1-1")).to_have_attribute("aria-disabled", "true")


def test_row_25_a_square_says_whose_it_is_and_why_it_is_barred(party):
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
    shapes = [mover.control(name).locator("path") for name in ("cell-3-3", "cell-1-3")]
    assert shapes[0].get_attribute("d") != shapes[1].get_attribute("d")
    mover.sees("b4 is barred")
    audit(mover, "margin-meadow-barred", one_screen=True)


def test_the_count_shows_each_meadow_then_its_edges_and_only_then_the_winner(party):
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
      const note = () => steps.add([...document.querySelectorAll(".scene h1, .player-score")]
        .map(each => each.textContent).join(" "));
      new MutationObserver(note)
        .observe(document.body, {subtree: true, childList: true, characterData: true});
    }""")
    play(party, [last])
    expect(tv.page.locator(".scene.over")).to_be_visible()
    assert tv.page.evaluate("[...steps]")[-5:] == [
        "Ann: how large is the meadow? 7 0",
        "Ann: how many edges? 9 0",
        "Ben: how large is the meadow? 9 10",
        "Ben: how many edges? 9 12",
        "Ben wins! 9 12",
    ]
    expect(tv.page.locator(".edge-point")).to_have_count(4)
    shoot(tv, "margin-meadow-counted")
