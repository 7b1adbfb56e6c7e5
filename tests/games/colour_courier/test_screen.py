"""Colour Courier's own screen, in a browser."""

from contextlib import closing

from playwright.sync_api import expect

from tests.games.colour_courier.table import GAME, RAINBOW, guess, rewrite, round_of_three, send
from tests.support import showing
from tests.support.audit import shoot
from tests.support.input_method import compose
from tests.support.staging import comes_in_order, watch


def begin(party, **options):
    party.start(GAME, options)
    play(party, {"type": "pick", "colours": RAINBOW})


def play(party, *moves):
    for move in moves:
        party.arrange(party.views()[0]["to_act"][0], move)


def test_a_clue_is_counted_and_checked_as_it_is_typed(party):
    tablet = party.join("Ann", "Ben", "Cleo")
    begin(party)
    play(party, send("red", "Café  owner’s apron "))
    party.holder(1)
    note = tablet.page.locator(".note")
    for typed, said in [
        ("warm Reddish", "“Reddish” names a colour"),
        ("cafe\u0301", "“café” is in the clue that you got"),
        ("OWNER'S", "is in the clue that you got"),
        ("one two three four", "“four” is the fourth"),
        (" jam – jar\u00a0", "2 of 3 words"),
    ]:
        tablet.write("clue", typed)
        expect(note).to_contain_text(said)
    compose(tablet, "clue", "苺")
    expect(note).to_have_text("3 of 3 words")
    tablet.page.keyboard.press("Enter")
    party.follow(tablet)
    assert party.views()[2]["table"]["clue"] == "jam – jar 苺"
    expect(tablet.control("uncover-2")).to_be_visible()
    assert "jar" not in tablet.page.content()


def test_a_half_written_clue_outlives_another_move_a_refusal_and_a_reload(party):
    ann = party.join("Ann")
    party.join("Ben", "Cleo")
    begin(party, together=True)
    ann.press("colour-green")
    ann.write("clue", "wet frog")
    party.arrange(1, send("red", "ripe summer strawberry"))
    expect(ann.control("clue")).to_be_focused()
    ann.press("clue-send")
    ann.sees("Add one more")
    ann.page.reload()
    expect(ann.control("clue")).to_have_value("wet frog")
    expect(ann.control("colour-green")).to_have_attribute("aria-pressed", "true")


def test_a_chain_opens_a_clue_at_a_time_and_the_total_stands_beside_the_best(party):
    tablet = party.join("Ann", "Ben", "Cleo")
    tv = party.tv(motion=True)
    begin(party)
    play(party, send("yellow", "<b>ripe</b> banana peel"), rewrite("monkey's jungle snack"))
    changes = watch(tv, ".board")
    play(party, guess("yellow"))
    tv.sees("Yellow arrived safely")
    tv.sees("Delivered: 1")
    shoot(tv, "colour-courier-opened")
    tv.page.emulate_media(reduced_motion="reduce")
    parts = ["<b>ripe</b> banana peel", "monkey's jungle snack", "Delivered +1", "Delivered: 1"]
    assert comes_in_order(changes(), parts)
    play(party, *round_of_three("red", "green"), *round_of_three("blue", "blue"))
    tablet.sees("2 of 3 parcels delivered")
    tablet.press("round-1")
    expect(tablet.page.locator(".contents")).to_have_text("redLost in the post")
    tablet.press("rematch")
    party.follow(tablet)
    play(party, {"type": "pick", "colours": RAINBOW})
    expect(tablet.page.locator(".total")).to_have_text("Delivered: 0Your best so far: 2")


def test_the_longest_clues_are_legible_on_a_tv(browser, server):
    names = showing.longest_names(6)
    with closing(showing.seated(server, names)) as room:
        tv = showing.open_tv(browser, room.start(GAME))

        def make(move):
            mover = room.at(room.host.view["to_act"][0])
            mover.play(move)
            room.follow(mover)

        def clue(stop):
            return " ".join(f"{stop}{word}{'wolkenstein' * 4}"[:40] for word in "abc")

        with closing(tv.context):
            make({"type": "pick", "colours": RAINBOW})
            for parcel in range(6):
                for move in (send("red", clue(0)), *(rewrite(clue(n)) for n in range(1, 5))):
                    make(move)
                make(guess(RAINBOW[parcel - 1]))
                if parcel in (0, 5):
                    showing.caught_up(tv, room)
                    assert showing.illegible(tv, [*names, *clue(4).split()]) == []
                    shoot(tv, f"colour-courier-longest-clues-{parcel}")
