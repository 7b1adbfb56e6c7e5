from playwright.sync_api import expect

from tests.games.shared_map.journeys import move
from tests.support.audit import shoot


def go(party, kind, names):
    for name in [names] if kind == "plan" else names.split():
        party.move(party.views()[0]["to_act"][0], move(kind, name))


def test_a_pointed_square_and_a_landmark_show_whose_they_are(party):
    ann, ben = party.join("Ann"), party.join("Ben", clock=True)
    party.start("shared-map")
    go(party, "landmark", "e1")
    ben.stop_clock()  # a pointer soon fades
    ann.press("cell-4-1")
    expect(ben.page.locator(".pointer")).to_have_text("Ann")
    expect(ben.page.locator(".pointer .token")).to_be_visible()
    ben.page.clock.run_for(200)
    expect(ben.page.locator("#said")).to_contain_text("Ann points at b5.")
    expect(ben.control("cell-0-4")).to_have_accessible_name("e1, Ann’s landmark")
    expect(ben.page.locator(".inhabited .folk")).to_be_visible()
    shoot(ben, "shared-map-pointer")


def test_an_impossible_map_is_told_and_swapped_for_a_possible_one(party):
    device = party.join("Ann", "Ben")
    party.start("shared-map", {"limit": 8})
    go(party, "landmark", "a1 f6")
    device.sees("cannot be finished in 8 segments")
    shoot(device, "shared-map-impossible")
    device.press("new-map")
    shoot(device, "shared-map-new")
    device.press("map-tight")
    expect(device.page.locator(".pencil")).to_be_visible()
    expect(device.page.locator("main .problem")).to_have_count(0)


def test_a_retraced_step_shows_apart_and_the_end_draws_the_shortest_route(party):
    device = party.join("Ann", "Ben")
    party.start("shared-map")
    go(party, "landmark", "c1 d1")
    go(party, "start", "c3")
    go(party, "destination", "e1")
    go(party, "step", "c2 c3 c2")
    go(party, "plan", "c1 d1 e1")
    expect(device.page.locator(".planned .line")).to_have_count(3)
    device.sees("15 segments left")
    middles = device.page.locator(".drawn .line").evaluate_all(
        "lines => lines.map(line => line.getPointAtLength(line.getTotalLength() / 2).x)"
    )
    assert len({round(x) for x in middles}) == 3
    shoot(device, "shared-map-retraced")
    go(party, "step", "c1 d1 e1")
    device.sees("Your route: 6")
    device.sees("Shortest: 4")
    expect(device.page.locator(".shortest")).to_have_attribute(
        "points", "150,150 150,90 150,30 210,30 270,30"
    )
    shoot(device, "shared-map-shortest")


def test_everyone_walks_the_route_before_the_tv_tells_how_it_went(party):
    party.join("Ann", "Ben")
    tv = party.tv(motion=True)
    party.start("shared-map")
    go(party, "landmark", "c1 d1")
    go(party, "start", "c3")
    go(party, "destination", "e1")
    go(party, "step", "c2 c1 d1")
    tv.sees("A visit for Ben on d1! Now to the flag!")
    # Every change is noted in the page, because a slow test could miss a step.
    tv.page.evaluate("""() => {
      window.steps = new Set();
      const count = (selector) => document.querySelectorAll(selector).length;
      const note = () => steps.add([
        document.querySelector("h1").textContent.trim(), count(".walker"), count(".shortest"),
      ].join(" "));
      new MutationObserver(note).observe(document.body, {subtree: true, childList: true});
    }""")
    go(party, "step", "e1")
    tv.sees("2 landmarks in 2 segments")
    assert tv.page.evaluate("[...steps]")[-3:] == [
        "Pencils down. Off you go! 2 0",
        "You arrived in 4 segments! 0 0",
        "You arrived in 4 segments! 0 1",
    ]
