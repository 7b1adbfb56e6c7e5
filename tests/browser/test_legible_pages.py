"""Between games and across tables, no text on a TV is cut off, covered or left out."""

from contextlib import closing

import pytest

from tests.support import showing
from tests.support.audit import audit, shoot
from tests.support.kits import GAMES


@pytest.fixture
def show(browser, server, request):
    """Opens a room of so many people with the longest names, and gives it and a way to look."""
    faults = []

    def open_room(people):
        names = showing.longest_names(people)
        request.addfinalizer((room := showing.seated(server, names)).close)
        request.addfinalizer((tv := showing.open_tv(browser, room)).context.close)

        def look(page, selector, named=names):
            tv.sync()  # or the last page could pass for this one
            tv.page.locator(selector).first.wait_for()
            faults.extend(f"{page} {fault}" for fault in showing.illegible(tv, named))
            (audit if people == 9 else shoot)(tv, f"page-{people}-{page}")
            faults.extend(tv.faults)

        return room, tv, look

    yield open_room
    assert not faults, "\n".join(dict.fromkeys(faults))


def finish(room):
    for table in room.tables():
        list(showing.played(table))


@pytest.mark.parametrize("people", [2, 9, 60])
def test_an_evening_is_legible_from_the_lobby_to_the_finale(show, people):
    room, tv, look = show(people)
    look("lobby", ".lobby")
    room.host.do("plan", game="tiny-plan", everyone=True)
    room.host.do("say", text="A long line of chat, which must cover nothing. " * 3)
    look("plan", ".plan")
    room.start("tiny-plan", rounds=1)
    look("tables", ".scene, .cast")
    finish(room)
    look("standings", ".ranking")
    room.start("last-seat", everyone=True)
    look("large-tables", ".scene, .cast")
    finish(room)
    room.host.do("end_game", game=room.host.table)
    look("scores", ".guest-points")

    room.host.do("close_evening", closed=True)
    tv.page.locator(".finale-card").first.wait_for()
    awarded = set()
    for slide in range(40):
        if tv.page.locator(".scoreboard").count():
            break
        awarded.update(tv.page.locator(".award h3").all_text_contents())
        if slide % 6 == 0 or people < 60:
            look(f"finale-{slide}", ".slide", ())
        showing.next_slide(tv)
    look("finale-scores", ".scoreboard")
    assert awarded >= set(showing.longest_names(people))


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_seen_at_a_glance(browser, server, game):
    names = showing.longest_names(9)
    with closing(showing.seated(server, names)) as room:
        for table in room.start(game, everyone=True).tables():
            table.play(3)
        with closing((tv := showing.open_tv(browser, room)).context):
            tv.page.locator(".miniature .board > *").first.wait_for()
            faults = showing.illegible(tv, names)
            shoot(tv, f"glance-{game}")
    assert not faults + tv.faults
