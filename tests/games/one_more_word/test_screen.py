import json
from contextlib import closing

from playwright.sync_api import expect

from tests.games.one_more_word.story import move, ten_stories
from tests.support import showing
from tests.support.audit import shoot
from tests.support.staging import comes_in_order, watch


def begin(party, *words, options=None):
    party.start("one-more-word", options)
    party.move(0, {"type": "theme", "text": "<b>Soup</b>"})
    for seat, word in enumerate(words):
        party.move(seat, {"type": "add", "word": word})


def test_a_word_that_is_being_typed_outlives_a_replacement_and_a_reload(party):
    party.join("Ann", "Ben", "Dev")
    teller = party.join("Cleo")
    begin(party, "Penguins", "never", "juggle")
    teller.write("word", "tromb")
    party.move(0, {"type": "ask_replacement"})
    party.move(2, {"type": "replace", "word": "polish"})
    expect(teller.control("word")).to_be_focused()
    teller.page.reload()
    teller.sees("<b>Soup</b>")
    assert "polish" not in teller.page.content()
    expect(teller.control("word")).to_have_value("tromb")
    assert "Penguins" not in teller.page.content()


def test_after_a_slip_only_the_rest_of_the_sentence_is_typed_again(party):
    party.join("Ann", "Ben", "Cleo", "Dev")
    begin(party, "Penguins", options={"mode": "typed"})
    party.move(1, {"type": "repeat", "text": "penguins"})
    party.move(1, {"type": "add", "word": "juggle"})
    party.move(2, {"type": "repeat", "text": "Penguins jiggle"})
    party.host.sees("Word 2 is different or missing")
    party.move(2, {"type": "repeat", "text": "juggle"})
    party.move(2, {"type": "add", "word": "badly!"})
    assert party.views()[0]["table"]["stories"][0]["text"] == "Penguins juggle badly!"


def test_an_ending_is_seen_before_it_is_sent_and_can_be_called_off(party):
    party.join("Ann", "Ben", "Dev")
    teller = party.join("Cleo")
    begin(party, "Penguins", "never", "tickle")
    for word, ends in [("dogs.", True), ("Mr.", False), ("well...", False), ("Wow!", True)]:
        teller.write("word", word)
        expect(teller.control("ends")).to_have_attribute("aria-pressed", str(ends).lower())
        expect(teller.control("word-send")).to_have_text("The end" if ends else "Add")
    teller.press("ends")
    teller.press("word-send")
    party.follow(teller)
    assert party.views()[1]["table"]["sentence"][-1]["text"] == "Wow!"


def test_tiles_run_in_the_direction_of_their_script(party):
    device = party.join("Ann")
    party.join("Ben", "Cleo", "Dev")
    begin(party, "החתול", "אוכל")
    device.sees("אוכל")
    first, second = (device.page.locator(".sentence li").nth(n).bounding_box() for n in (0, 1))
    assert first["x"] > second["x"]


def test_a_double_tap_passes_only_one_turn_on_a_shared_device(party):
    party.join("Ann", "Ben", "Cleo", "Dev")
    begin(party)
    party.host.control("pass").dblclick(delay=50)
    party.follow(party.host)
    party.move(1, {"type": "add", "word": "Penguins"})
    assert party.views()[0]["table"]["sentence"][0]["author"] == 1


def test_a_shared_device_shows_the_sentence_to_the_helper_alone(party):
    device = party.join("Ann", "Ben", "Cleo", "Dev")
    begin(party, "Penguins", "never")
    assert "Penguins" not in device.page.content()
    party.move(2, {"type": "ask_hint"})
    assert "Penguins" not in device.page.content()
    party.holder(1).sees("Penguins")
    party.move(1, {"type": "hint", "text": "They waddle"})
    party.holder(2).sees("They waddle")
    assert "Penguins" not in device.page.content()


def test_the_stories_download_with_their_hearts(party, tmp_path):
    match = move(ten_stories(), "mark", 2, story=1)
    for seat in range(4):
        match = move(match, "done", seat)
    (record := tmp_path / "game.json").write_text(json.dumps(match.record()))
    device = party.open("open")
    device.control("record").set_input_files(record)
    device.page.locator("input[type=range]").press("End")
    with device.page.expect_download() as download:
        device.page.locator('.options [name="download"]').click()
    lines = download.value.path().read_text("utf-8").splitlines()
    assert lines[:4] == ["An impossible picnic", "", "1. Ants need 0.", "2. Ants need 1. ♥"]
    assert lines[-1] == "10. Ants need 9."


def test_a_story_lands_on_the_tv_before_its_counter_is_taken(party):
    party.join("Ann", "Ben", "Cleo", "Dev")
    tv = party.tv(motion=True)
    begin(party, "Penguins", "juggle")
    tv.sees("Ben added")
    changes = watch(tv, ".scene")
    party.arrange(2, {"type": "add", "word": "badly", "ends": True})
    tv.sees("9 to go")
    assert comes_in_order(changes(), ["badly", "took a counter"])


def test_the_longest_theme_hint_and_stories_are_legible_on_a_tv(browser, server):
    names = showing.longest_names(8)
    word = ("wolkenstein" * 4)[:40]
    with closing(showing.seated(server, names)) as room:
        room.start("one-more-word", options={"mode": "typed"})

        def make(kind, **fields):
            mover = room.at(room.host.view["to_act"][0])
            mover.play({"type": kind, **fields})
            room.follow(mover)

        def repeat():
            if said := len(room.host.view["table"]["sentence"]):
                make("repeat", text=" ".join([word] * said))

        def tell(count, *, ends):
            for left in reversed(range(count)):
                repeat()
                make("add", word=word, ends=ends and not left)

        def look(name, *texts):
            showing.caught_up(tv, room)
            shoot(tv, f"one-more-word-longest-{name}")
            assert showing.illegible(tv, [*names, *texts]) == []

        make("theme", text=word * 2)
        tell(49, ends=False)
        make("ask_hint")
        make("hint", text="It waddles" * 250)
        repeat()
        # Only now, since a TV would fall far behind a hundred moves in a row.
        with closing((tv := showing.open_tv(browser, room, clock=True)).context):
            look("sentence", word * 2, "a long hint on your phones")
            make("add", word=word, ends=True)
            look("story")
            for _ in range(9):
                tell(3, ends=True)
            make("mark", story=0, favourite=True)
            for _ in names:
                make("done")
            look("first-pages")
            expect(tv.page.locator(".stories li")).to_have_count(1)
            tv.page.clock.fast_forward(15_000)
            expect(tv.page.locator(".stories li")).to_have_count(9)
            look("last-pages")
