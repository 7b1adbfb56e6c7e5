"""A whole evening, and what stays of it."""

from itertools import islice

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.device import TABLET


def test_a_tv_two_phones_and_a_tablet_play_three_games_through_three_mishaps(
    party_on, launch, join_over_a_bad_line
):
    party = party_on(server := launch())
    host = party.join("Ann")
    guest, line = join_over_a_bad_line(party, "Ben")
    tablet = party.join("Cleo", "Dev", size=TABLET)
    tv = party.tv()

    def audit_all(name):
        for device, kind in ((host, "host"), (guest, "guest"), (tv, "tv")):
            audit(device, f"{name}-{kind}")

    def drop():
        line.hang_up()
        guest.page.wait_for_function("() => heard.sockets.length > 1")

    audit_all("lobby")
    host.press("last-seat")
    tv.sees("Playing: Ann, Ben, Cleo")
    audit_all("plan")
    host.press("back")
    mishaps = {"last-seat": tablet.page.reload, "colour-courier": drop, "tiny-plan": server.restart}
    for game, mishap in mishaps.items():
        party.start(game)
        for seat, move in islice(party.moves(), 3):
            party.move(seat, move)
        mishap()
        for device in party.devices:
            device.until(lambda state: all(each["present"] for each in state["room"]["people"]))
        party.play_out()
        expect(tv.page.locator(".scene.over")).to_be_visible()
        host.press("lobby")

    tv.sees("Colour Courier")
    audit_all("scoreboard")
    host.press("close-evening")
    tv.sees("Thank you for playing")
    audit_all("closing")
    assert [each["games"] for each in tv.sync()["room"]["people"]] == [3, 3, 2, 2]
    with guest.page.expect_download() as keepsake:
        guest.page.get_by_role("link", name="keepsake").click()
    assert "Colour Courier" in keepsake.value.path().read_text("utf-8")


def test_a_game_is_linked_downloaded_opened_reviewed_tried_again_and_deleted(party, tmp_path):
    host, _ = party.seat(2)
    party.start("five-auctions")
    party.play_out()
    link = host.state["room"]["table"]["link"]
    visitor = party.open(f"g/{link}")
    with visitor.page.expect_download() as record:
        visitor.press("download")
    visitor.page.goto(f"{party.url}/open")
    (tmp_path / "broken.json").write_text("{}")
    visitor.control("record").set_input_files(tmp_path / "broken.json")
    expect(visitor.page.locator("main .problem")).to_contain_text("not a saved game")
    audit(visitor, "open")
    visitor.control("record").set_input_files(record.value.path())
    visitor.page.locator("summary").click()
    visitor.page.locator("details button").nth(1).click()
    visitor.sees("Chance to win against experts")
    audit(visitor, "review")
    visitor.press("try")
    table = visitor.until(lambda state: state["room"]["table"])["room"]["table"]
    assert table["practice"]
    assert [seat["bot"] for seat in table["seats"]] == [None, "expert"]
    visitor.press("got-it")
    visitor.press("hint")
    expect(visitor.page.locator(".suggested").first).to_be_visible()

    for name in ("menu", "history", "delete-1"):
        host.press(name)
    audit(host, "history")
    host.press("sure")
    host.sees("No game has been played")
    visitor.page.goto(f"{party.url}/g/{link}")
    visitor.sees("It may have been deleted")


def test_a_remote_table_chats_and_reacts_and_a_draft_outlasts_it_all(party):
    host, guest = party.join("Ann", clock=True), party.join("Ben")
    guest.press("chat")
    guest.write("message", "half a tho")
    host.press("chat")
    host.write("message", "<b>hello</b>")
    host.press("say")
    guest.sees("<b>hello</b>")
    expect(guest.control("message")).to_be_focused()
    audit(guest, "chat")
    guest.page.reload()
    guest.press("chat")
    expect(guest.control("message")).to_have_value("half a tho")
    host.stop_clock()  # a reaction soon fades
    guest.press("clap")
    expect(host.page.locator(".chatter")).to_contain_text("👏")


def test_a_pack_is_uploaded_previewed_trimmed_and_printed(party, tmp_path):
    host, file = party.join("Ann"), tmp_path / "Zoo.csv"
    for name in ("menu", "packs"):
        host.press(name)
    file.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    host.control("file").set_input_files(file)
    host.sees("no word list")
    host.write("list", "one, two")
    host.sees("too short")
    file.write_text(";".join(f"Bär {n}" for n in range(41)), "utf-16")
    host.control("file").set_input_files([])
    host.control("file").set_input_files(file)
    host.page.get_by_role("button", name="Bär 0").click()
    host.write("entry", "Walross")
    host.press("mend")
    host.page.get_by_role("button", name="Bär 1", exact=True).click()
    host.press("drop")
    audit(host, "packs")
    host.press("save-pack")
    assert host.until(lambda state: state["room"]["packs"])["room"]["packs"] == [["Zoo", 40]]
    host.page.keyboard.press("Escape")
    host.press("common-ground")
    host.press("rules")
    audit(host, "rules")
    host.control("pack").select_option("Zoo")
    with host.page.expect_download(timeout=90_000) as kit:
        host.press("print")
    assert kit.value.path().read_bytes().startswith(b"%PDF")


def test_the_host_locks_the_room_removes_a_guest_and_deletes_it_all(party):
    host, guest = party.seat(2)
    for name in ("person-2", "remove", "sure"):
        host.press(name)
    guest.sees("The host has removed this device")
    for name in ("menu", "lock"):
        host.press(name)
    latecomer = party.open(f"r/{party.code}")
    latecomer.sees("locked")
    for name in ("controls", "delete-room", "sure"):
        host.press(name)
    latecomer.sees("This room has been deleted")
