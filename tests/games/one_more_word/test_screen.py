from playwright.sync_api import expect


def begin(party, *words, options=None):
    party.start("one-more-word", options)
    party.move(0, {"type": "theme", "text": "<b>Soup</b>"})
    for seat, word in enumerate(words):
        party.move(seat, {"type": "add", "word": word})


def test_row_19_a_word_that_is_being_typed_outlives_a_replacement_and_a_reload(party):
    party.join("Ann", "Ben", "Dev")
    teller = party.join("Cleo")
    begin(party, "Penguins", "never", "juggle")
    teller.write("word", "tromb")
    party.move(0, {"type": "ask_replacement"})
    party.move(2, {"type": "replace", "word": "polish"})
    expect(teller.control("word")).to_be_focused()
    teller.page.reload()
    teller.sees("<b>Soup</b>")
    teller.sees("polish")
    expect(teller.control("word")).to_have_value("tromb")
    assert "Penguins" not in teller.page.content()


def test_after_a_slip_only_the_rest_of_the_sentence_is_typed_again(party):
    party.join("Ann", "Ben", "Cleo", "Dev")
    begin(party, "Penguins", options={"mode": "typed"})
    party.move(1, {"type": "repeat", "text": "penguins"})
    party.move(1, {"type": "add", "word": "juggle"})
    party.move(2, {"type": "repeat", "text": "Penguins jiggle"})
    party.host.sees("Word 2 was a different one")
    party.move(2, {"type": "repeat", "text": "juggle"})
    party.move(2, {"type": "add", "word": "badly!"})
    assert party.views()[0]["table"]["stories"][0]["text"] == "Penguins juggle badly!"


def test_row_22_a_double_tap_passes_only_one_turn_on_a_shared_device(party):
    party.join("Ann", "Ben", "Cleo", "Dev")
    begin(party)
    party.host.control("pass").dblclick(delay=50)
    party.sync(newer=True)
    party.move(1, {"type": "add", "word": "Penguins"})
    assert party.views()[0]["table"]["sentence"][0]["author"] == 1


def test_row_9_a_shared_device_shows_the_sentence_to_the_helper_alone(party):
    device = party.join("Ann", "Ben", "Cleo", "Dev")
    begin(party, "Penguins", "never")
    assert "Penguins" not in device.page.content()
    party.move(2, {"type": "ask_hint"})
    assert "Penguins" not in device.page.content()
    party.holder(1).sees("Penguins")
    party.move(1, {"type": "hint", "text": "They waddle"})
    party.holder(2).sees("They waddle")
    assert "Penguins" not in device.page.content()
