"""Everyone plays, over real sockets."""

import pytest

from tests.support.kits import GAMES
from tests.support.phone import RefusedError
from tests.support.sampling import sample
from tests.support.showing import played


@pytest.mark.parametrize("people", sample([7, 24], quick=[7]))
@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_finished_with_all_seated(either_server, table_on, game, people):
    room = table_on(either_server, people).start(game, everyone=True)
    assert all(len(phone.you["seats"]) == 1 for phone in room.phones)
    for table in room.tables():
        assert list(played(table))
    shown = room.host.do("look")["room"]
    assert all(table["result"] for table in shown["tables"])
    assert [person["games"] for person in shown["people"] if not person["level"]] == [1] * people


def test_a_phone_gets_no_frame_for_a_move_at_another_table_until_it_watches(server, table_on):
    room = table_on(server, 6).start("tiny-plan", everyone=True)
    first, second, third = room.tables()
    heard = len(third.host.frames)
    first.play(), second.play(1)
    third.host.sync()
    assert third.host.frames[heard:] == [{"type": "pong"}]
    with pytest.raises(RefusedError, match="still_playing"):
        third.host.do("look", game=second.host.table)

    watcher = first.host
    watcher.do("look", game=second.host.table)
    second.play(1), watcher.sync()
    assert (watcher.game["moment"], watcher.view["seat"]) == (second.host.game["moment"], None)


def test_the_screen_is_told_of_reveals_and_finishes_and_follows_the_hosts_pin(server, table_on):
    room = table_on(server, 4)
    screen = room.screen()
    first, second = room.start("five-auctions", everyone=True).tables()
    first.play(), screen.sync()
    news = [each.get("news") for frame in screen.frames for each in frame.get("tables", ())]
    assert list(filter(None, news)) == ["reveal"] * 4 + ["finish"]
    room.host.do("pin", game=second.host.table), screen.sync()
    assert screen.table == second.host.table


def test_a_tournament_survives_a_restart_and_its_standings_download(launch, table_on, database_url):
    room = table_on(server := launch(database=database_url), 4)
    room.start("tiny-plan", rounds=2)
    for table in room.tables():
        table.play(1)
    server.restart()
    room.reconnect()
    for last in (False, True):
        for table in room.tables():
            table.play()
        if not last:
            room.host.do("start")
            for phone in room.phones:
                phone.do("look")
    heading, *rows = room.host.do("standings")["data"].splitlines()
    assert heading == "\ufeffPlace,Name,Points,Opposition,Wins,Games"
    assert [row[-2:] for row in rows] == [",2"] * 4


def test_a_device_at_two_tables_is_shown_the_result_of_the_first_to_finish(server, table_on):
    room = table_on(server, 3)
    shared = room.host
    shared.do("join", name="Cleo")
    shared.do("plan", game="tiny-plan", everyone=True)
    shared.do("arrange", tables=[[1, 2], [3, 4]])
    shared.do("start")
    for phone in room.phones:
        phone.sync()
    room.tables()[0].play()
    assert shared.view["result"]
    assert shared.do("look", game=shared.you["tables"][0])["game"]["views"][-1]["result"] is None


def test_a_newcomer_does_not_get_the_character_of_someone_who_has_left(server, table_on):
    room = table_on(server)
    room.host.sync()
    left = room.host.room["people"][1]["figure"]
    room.host.do("remove", person=2)
    assert room.join("Ida").room["people"][-1]["figure"] != left
