"""Nobody gets in where they do not belong."""

import re
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tablefolk.engine.shelf import rules_of
from tablefolk.rooms.commands import HostCommand, OwnerCommand
from tablefolk.server.codes import CODE_LETTERS
from tests.support import logs
from tests.support.kits import GAMES
from tests.support.phone import Phone, RefusedError
from tests.support.sampling import sample

HOST_ACTIONS = {
    "add_bot": {"level": "easy"},
    "add_pack": {"name": "Mine", "words": list("abcdefghijklmnopqrstuvwxyz")},
    "answer_knock": {"knock": 1, "admit": True},
    "arrange": {"tables": [[1, 2]]},
    "blank": {"game": 1, "what": "word"},
    "lift_bans": {},
    "mute": {"person": 1, "muted": True},
    "pause": {"paused": True},
    "pin": {"game": 1},
    "set_controls": {"classroom": True},
    "close_evening": {"closed": True},
    "delete_game": {"game": 1},
    "delete_room": {},
    "dismiss_screens": {},
    "end_game": {"game": 1},
    "hand_over": {"person": 1, "newcomer": 2},
    "lock": {"locked": True},
    "new_evening": {},
    "plan": {"game": "tiny-plan"},
    "remove_pack": {"name": "Mine"},
    "set_language": {"language": "de"},
    "start": {},
    "suggest": {"without_reading": True},
    "try_from": {"record": {}, "event": 0},
}
DONE_TO_THE_HOST = {
    "dress": {"person": 1, "figure": "yeti"},
    "remove": {"person": 1},
    "rename": {"person": 1, "name": "Fool"},
    "seat": {"person": 1, "sitting": False},
    "stand_in": {"seat": 0, "level": "easy"},
    "take_hosting": {"person": 2},
}


def test_every_host_action_is_listed_here():
    kinds = {*HostCommand.__subclasses__(), *OwnerCommand.__subclasses__()} - {OwnerCommand}
    assert {each.__struct_config__.tag for each in kinds} == {*HOST_ACTIONS}


def test_no_guest_screen_or_stranger_can_act_as_the_host(server, table_on):
    table = table_on(server).start("tiny-plan")
    others = table.phones[1], table.screen(), Phone(server, table.code)
    before = logs.entries(server, table.code)
    for phone in others:
        for kind, fields in {**HOST_ACTIONS, **DONE_TO_THE_HOST}.items():
            with pytest.raises(RefusedError, match=r"host_only|host_is_here|join_first"):
                phone.do(kind, **fields)
    assert logs.entries(server, table.code) == before


@pytest.mark.parametrize("game", GAMES)
def test_no_move_can_be_made_for_another_seat(server, table_on, game):
    table, rng = table_on(server, rules_of(game).info.min_players).start(game), Random(1)
    table.join("Latecomer"), table.screen()
    stranger, tried = Phone(server, table.code), set()
    for _ in range(sample(150, quick=30)):
        if table.host.view["result"]:
            break
        mover, move = table.next_move(rng)
        if move["type"] not in tried:
            tried.add(move["type"])
            before = logs.entries(server, table.code)
            for phone in {*table.phones, stranger} - {mover}:
                for kind in ("move", "check", "undo", "hint"):
                    fields = _fields_for(kind, mover.order(move))
                    with pytest.raises(RefusedError, match=r"not_your_seat|join_first"):
                        phone.do(kind, **fields)
            assert logs.entries(server, table.code) == before
        mover.play(move)
        table.follow(mover)
    assert tried


def _fields_for(kind, order):
    left_out = {"check": ["moment"], "undo": ["move"], "hint": ["moment", "move"]}.get(kind, [])
    return {name: value for name, value in order.items() if name not in left_out}


def test_a_stranger_is_told_nothing_but_whether_the_door_is_open(server, table_on):
    table = table_on(server)
    stranger = Phone(server, table.code)
    table.host.do("lock", locked=True)
    table.start("tiny-plan").play()
    for kind, fields in (("history", {}), ("pack", {"name": "x"}), ("say", {"text": "hi"})):
        with pytest.raises(RefusedError, match="join_first"):
            stranger.do(kind, **fields)
    for kind, fields in (("join", {"name": "Eve"}), ("watch", {})):
        with pytest.raises(RefusedError, match="room_locked"):
            stranger.do(kind, **fields)
    assert {frame["type"] for frame in stranger.frames} == {"door", "refused"}


def test_a_removed_players_token_opens_nothing_even_after_a_restart(launch, table_on):
    table = table_on(server := launch())
    guest = table.phones[1]
    table.host.do("remove", person=guest.person)
    assert guest.next(lambda frame: frame["type"] == "refused")["code"] == "removed"
    with pytest.raises(ConnectionClosed):
        guest.read()
    server.restart()
    with pytest.raises(RefusedError, match="removed"):
        Phone(server, table.code, guest.token)


def test_tokens_are_in_no_database_log_or_message(server, table_on):
    table = table_on(server).start("tiny-plan").play()
    stored = logs.everything_on_disk(server)
    hashes = [each["device"] for each in logs.events(server, table.code) if "device" in each]
    sent = str([phone.frames for phone in table.phones])
    assert hashes[0].encode() in stored
    assert not any(phone.token.encode() in stored for phone in table.phones)
    assert not any(secret in sent for secret in [*hashes, table.host.token])


def test_another_sites_page_gets_no_socket_and_opens_no_room(server, http):
    code = server.open_room()
    assert Phone(server, code, origin=server.url).frames[0]["type"] == "door"
    for origin in ("http://elsewhere.test", "null", f"{server.url}.elsewhere.test"):
        with pytest.raises(InvalidStatus, match="403"):
            Phone(server, code, origin=origin)
        assert http.post("/api/rooms", headers={"Origin": origin}).status_code == 403


@pytest.mark.parametrize("path", ["/", "/r/CCCCCC", "/tv", "/art/tiny-plan/emblem.svg", "/nowhere"])
def test_every_page_has_a_strict_content_security_policy(http, path):
    policy = http.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|\*|https?:", policy)


def test_room_codes_have_no_look_alike_letters_and_may_be_typed_loosely(server):
    code = server.open_room()
    assert set(code) <= set(CODE_LETTERS)
    assert set(CODE_LETTERS).isdisjoint("BGILOQSUVZ0123456789")
    assert Phone(server, f" {code[:3].lower()}-{code[3:]} ").frames[0]["type"] == "door"


def test_guessing_is_throttled_but_the_household_still_gets_in(launch, table_on):
    server = launch(limits={"wrong_codes": {"burst": 5, "per_second": 0}})
    elsewhere = server.open_room()
    server.restart()  # so that nobody at this address has been there
    table = table_on(server)
    for expected in ["no_such_room"] * 5 + ["too_many_guesses"]:
        with pytest.raises(RefusedError, match=expected):
            Phone(server, "CCCCCC")
    with pytest.raises(RefusedError, match="too_many_guesses"):
        Phone(server, elsewhere)
    for number in range(30):
        table.join(f"Cousin {number}")
    table.host.sync()
    assert len(table.host.room["people"]) == 32


def test_a_locked_rooms_door_names_nobody(server, table_on):
    table = table_on(server)
    table.phones[1].socket.close()
    table.host.until(
        lambda: not table.host.room["people"][-1]["present"] and len(table.host.room["people"]) == 2
    )
    assert Phone(server, table.code).frames[0]["absent"] == ["Player 2"]
    table.host.do("lock", locked=True)
    assert "Player" not in str(Phone(server, table.code).frames)


def test_whoever_made_the_room_owns_it_though_a_guest_types_faster(server, http):
    made = http.post("/api/rooms").json()
    laptop = Phone(server, made["code"], key=made["key"])
    Phone(server, made["code"]).do("join", name="Quick")
    laptop.do("join", name="Ann")
    assert laptop.room["owner"] == laptop.room["host"] == laptop.person


def test_a_name_that_waits_for_approval_reaches_the_host_alone(server, table_on):
    table = table_on(server)
    table.screen(), table.host.do("set_controls", approval=True)
    newcomer = Phone(server, table.code)
    newcomer.do("join", name="Rudeword")
    assert newcomer.read()["waiting"]
    for phone in table.phones:
        phone.sync()
    assert [phone for phone in table.phones if "Rudeword" in str(phone.frames)] == [table.host]
    table.host.do("answer_knock", knock=table.host.you["knocks"][0]["knock"], admit=True)
    newcomer.until(lambda: newcomer.room)
    assert newcomer.you["people"] == [3]
