from playwright.sync_api import expect

from tests.games.pocket_orchard.tables import plant
from tests.support.audit import shoot

NOTE_SUMS_SHOWN = """() => {
  const count = () => document.querySelector(".sum").children.length;
  window.sumsShown = [count()];
  new MutationObserver(() => sumsShown.at(-1) === count() || sumsShown.push(count()))
    .observe(document.body, {childList: true, subtree: true});
}"""


def first_fruit(party):
    return party.views()[0]["table"]["market"][0]


def test_a_planting_waits_for_its_own_tap_and_a_wrong_square_names_its_rule(party):
    ann, _ = party.seat(2)
    party.start("pocket-orchard", button="practise")
    party.move(0, plant(first_fruit(party), 0, 0))
    party.move(1, plant(first_fruit(party), 1, 1))
    ann.press("stall-0")
    ann.press("cell-2-2")
    ann.sees("must touch one of your tiles along a side")
    expect(ann.control("confirm")).to_be_disabled()
    ann.press("cell-0-1")
    ann.page.reload()
    expect(ann.control("confirm")).to_have_text(f"Plant the {first_fruit(party)} on b1")
    ann.sync()
    assert party.views()[0]["table"]["orchards"][0]["tiles"][1] is None
    ann.page.get_by_label("Hint").click()
    expect(ann.page.locator(".stall .suggested")).to_have_count(1)
    expect(ann.page.locator(".grid .suggested")).to_have_count(1)
    shoot(ann, "pocket-orchard-hint")


def test_the_harvest_is_counted_pairs_first_and_the_marks_add_up_to_the_scores(party):
    party.join("Ann", "Ben")
    tv = party.tv(motion=True)
    party.start("pocket-orchard")
    tv.page.evaluate(NOTE_SUMS_SHOWN)
    party.play_out()
    expect(tv.page.locator(".scene.over")).to_be_visible()
    assert tv.page.evaluate("sumsShown") == [2, 0, 1, 2]
    marks = [
        plot.locator(".reasons b").all_inner_texts() for plot in tv.page.locator(".garden").all()
    ]
    assert [sum(map(int, each)) for each in marks] == party.views()[0]["result"]["scores"]
