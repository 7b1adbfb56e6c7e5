"""Owners, deputies, the door and the host's controls."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from tablefolk.engine.errors import Error
from tablefolk.rooms import views
from tablefolk.rooms.archive import past_game
from tablefolk.rooms.blanks import BLANK, made_in
from tablefolk.rooms.coarse import is_coarse
from tablefolk.rooms.names import name_of_figure
from tablefolk.rooms.owner_keys import LIFETIME, new_key
from tests.support.sitting import SECRET, Sitting


def refusal(sitting, device, kind, /, **fields):
    with pytest.raises(Error) as refused:
        sitting.do(device, kind, **fields)
    return refused.value.code


def answer_last_knock(sitting, *, admit=True):
    sitting.do(sitting.host, "answer_knock", knock=sitting.room.knocks[-1].knock, admit=admit)


@pytest.fixture
def deputy():
    """Ann owns the room and is away. Ben hosts."""
    sitting = Sitting("Ann", "Ben", "Cleo")
    sitting.present.remove("Ann")
    sitting.do("Ben", "take_hosting", person=2)
    return sitting


@pytest.fixture
def classroom():
    sitting = Sitting("Teacher", "Ann", "Ben")
    sitting.do("Teacher", "set_controls", classroom=True)
    return sitting


def test_a_deputy_runs_games_until_the_owner_is_back(deputy):
    deputy.do("Ben", "plan", game="tiny-plan")
    deputy.present.add("Ann")
    assert refusal(deputy, "Ben", "start") == "host_only"
    deputy.do("Ann", "start")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("remove", {"person": 1}),
        ("rename", {"person": 1, "name": "Fool"}),
        ("remove", {"person": 3}),
        ("rename", {"person": 3, "name": "Fool"}),
        ("seat", {"person": 3, "sitting": False}),
        ("dismiss_screens", {}),
        ("hand_over", {"person": 1, "newcomer": 3}),
        ("delete_room", {}),
        ("delete_game", {"game": 1}),
        ("remove_pack", {"name": "Ours"}),
        ("set_controls", {"no_deputies": False}),
    ],
)
def test_a_deputy_cannot_touch_the_owner_or_anyone_present_or_delete_anything(deputy, kind, fields):
    assert refusal(deputy, "Ben", kind, **fields) == "owner_only"


def test_a_deputy_clears_away_whoever_has_gone(deputy):
    deputy.present.remove("Cleo")
    deputy.do("Ben", "remove", person=3)
    assert [person.name for person in deputy.room.members()] == ["Ann", "Ben"]


def test_turning_the_filter_on_clears_up_what_was_there():
    sitting = Sitting("Teacher", "Shithead")
    sitting.do("Shithead", "say", text="hello")
    sitting.do("Teacher", "set_controls", classroom=True)
    pupil = sitting.room.people[2]
    assert (pupil.name, sitting.room.chat) == (name_of_figure(pupil.figure, "en"), ())


def test_a_name_in_look_alike_letters_gets_a_number():
    sitting = Sitting("Ms Park", "Ms P\u0430rk")
    assert sitting.room.people[2].name.endswith(" 2")


def test_a_deputy_cannot_let_anyone_in_as_the_owner(deputy):
    deputy.do("second phone", "claim", name="Ann")
    knock = deputy.room.knocks[0].knock
    assert refusal(deputy, "Ben", "answer_knock", knock=knock, admit=True) == "owner_only"


def test_the_class_switch_leaves_the_teacher_standing_and_alone_in_charge(classroom):
    assert classroom.start("tiny-plan").players() == ["Ann", "Ben"]
    assert classroom.table.started.timer == 60
    assert refusal(classroom, "Ann", "say", text="hello") == "no_chat"
    classroom.present.remove("Teacher")
    assert refusal(classroom, "Ann", "take_hosting", person=2) == "no_deputies"


def test_a_cooperative_game_never_has_a_timer(classroom):
    assert classroom.start("shared-map").table.started.timer == 0


def test_newcomers_and_names_wait_for_approval(classroom):
    classroom.join("Cleo")
    classroom.do("Ann", "rename", person=2, name="Queen")
    assert [person.name for person in classroom.shown().people] == ["Teacher", "Ann", "Ben"]
    answer_last_knock(classroom, admit=False)
    answer_last_knock(classroom)
    assert [person.name for person in classroom.shown().people] == ["Teacher", "Ann", "Ben", "Cleo"]


def test_a_muted_person_gets_no_voice_from_a_second_name():
    sitting = Sitting("Ann", "Ben")
    sitting.do("Ann", "mute", person=2, muted=True)
    sitting.join("Not Ben", "Ben")
    assert refusal(sitting, "Ben", "say", text="boo", person=3) == "muted"


@pytest.mark.parametrize(
    "text", ["SHIT", "sh1t", "f u c k", "fuuuuck", "BigFuckingDog", "Arschloch"]
)
def test_the_filter_knows_coarse_words_and_their_disguises(text):
    assert is_coarse(text)


@pytest.mark.parametrize(
    "text",
    [
        "Scunthorpe",
        "classic assassin",
        "cockpit",
        "Dickens",
        "shiitake",
        "Barsch",
        "Marsch",
        "Essex",
    ],
)
def test_the_filter_lets_innocent_words_pass(text):
    assert not is_coarse(text)


def test_the_filter_is_off_until_asked_for_and_then_covers_names_chat_and_moves():
    sitting = Sitting("Ann", "Ben", "Cleo").start("colour-courier")
    sitting.do("Ben", "say", text="shit")
    sitting.do("Ann", "set_controls", filter=True)
    assert refusal(sitting, "Ben", "say", text="shit") == "coarse"
    assert refusal(sitting, "new", "join", name="Shithead") == "coarse"
    sitting.move(
        0, {"type": "pick", "colours": ["red", "blue", "green", "yellow", "pink", "black"]}
    )
    with pytest.raises(Error, match="coarse"):
        sitting.move(0, {"type": "send", "colour": "red", "clue": "warm shit sunset"})


def test_the_host_blanks_a_word_and_a_drawing_for_watchers_and_the_keepsake():
    sitting = Sitting("Ann", "Ben").start("three-marks")
    sitting.play_out(Random(0))
    position = sitting.table.position
    word = position.view(None).table.turns[0].word
    drawing = next(iter(made_in(position.view(None).table, position.rules.board_type).drawings))
    before = bytes(sitting.table.shown.spectators).decode()
    for what in (word, drawing):
        sitting.do("Ann", "blank", game=1, what=what)
    after = bytes(sitting.reload().table.shown.spectators).decode()
    as_a_value = f'"{word}"(?!:)'  # "table" is a noun that may be dealt, and a key too
    assert re.search(as_a_value, before)
    assert not re.search(as_a_value, after)
    assert BLANK in after
    assert after.count('"strokes":[]') > before.count('"strokes":[]')
    assert past_game(sitting.log).blanks == {word, drawing}


def test_a_removed_phone_and_a_dismissed_screen_can_be_let_back():
    sitting = Sitting("Ann", "Ben")
    sitting.do("TV", "watch")
    sitting.do("Ann", "remove", person=2)
    sitting.do("Ann", "dismiss_screens")
    assert refusal(sitting, "TV", "watch") == "removed"
    sitting.do("Ann", "lift_bans")
    sitting.do("TV", "watch")
    sitting.join("Ben")
    assert sitting.room.devices() == {"Ann", "Ben", "TV"}


def test_someone_with_a_wiped_phone_is_let_back_into_their_seat_of_a_locked_room():
    sitting = Sitting("Ann", "Ben").start("five-auctions")
    sitting.do("Ann", "lock", locked=True)
    assert refusal(sitting, "wiped", "claim", name="Ben") == "nobody_absent"
    sitting.present.remove("Ben")
    sitting.do("wiped", "claim", name="ben")
    assert sitting.devices() == ["Ann", "Ben"]
    answer_last_knock(sitting)
    assert sitting.devices() == ["Ann", "wiped"]


def test_an_owners_key_opens_a_locked_room_once():
    sitting, key = Sitting("Ann", "Ben"), new_key(SECRET, "CCCCCC", 0)
    sitting.do("Ann", "lock", locked=True)
    sitting.present.clear()
    sitting.do("laptop", "own", key=key)
    sitting.do("laptop", "claim", name="Ann")
    assert sitting.room.is_owner("laptop")
    assert refusal(sitting, "thief", "own", key=key) == "bad_key"


@pytest.mark.parametrize(
    "key",
    ["", "0-ab.cd", "ü.ü", new_key(SECRET, "DDDDDD", LIFETIME), new_key(SECRET, "CCCCCC", 0)],
    ids=range(5),
)
def test_a_forged_foreign_or_old_key_opens_nothing(key):
    sitting = Sitting("Ann")
    sitting.now = LIFETIME + 1
    assert refusal(sitting, "thief", "own", key=key) == "bad_key"


def test_in_a_class_only_the_host_benches_someone_or_lends_a_seat(classroom):
    assert refusal(classroom, "Ann", "seat", person=2, sitting=False) == "host_only"
    classroom.start("tiny-plan")
    assert refusal(classroom, "Ann", "stand_in", seat=0, level="expert") == "host_only"
    assert refusal(classroom, "Ann", "stand_in", seat=0, person=1) == "host_only"


def test_whoever_has_left_can_come_back_to_their_seat(classroom):
    classroom.start("tiny-plan")
    classroom.do("Ann", "remove", person=2)
    classroom.do("Ann", "claim", name="Ann")
    answer_last_knock(classroom)
    assert classroom.room.devices_at(classroom.table) == ["Ann", "Ben"]


def test_whoever_was_removed_cannot_be_claimed(classroom):
    classroom.start("tiny-plan")
    classroom.do("Teacher", "remove", person=2)
    assert refusal(classroom, "another phone", "claim", name="Ann") == "nobody_absent"


def test_a_false_claim_names_the_device_that_made_it(classroom):
    classroom.present.remove("Ben")
    classroom.do("Ann", "remove", person=2)
    classroom.do("Ann", "claim", name="Ben")
    assert [each.beside for each in views.knocks(classroom.room)] == ["Ann"]


def test_a_bot_wins_no_points_for_someone_who_has_left():
    sitting = Sitting("Ann", "Ben").start("margin-meadow")
    sitting.do("Ben", "remove", person=2)
    sitting.play_out(Random(0))
    assert sitting.room.ledger.tally(2).points == 0 < sitting.room.ledger.tally(1).points


def test_the_host_gives_a_stallers_seat_to_a_bot_only_after_a_time_out(classroom):
    classroom.start("margin-meadow")
    lend = {"game": classroom.table.number, "seat": 0, "level": "easy"}
    assert refusal(classroom, "Teacher", "stand_in", **lend) == "is_here"
    classroom.room.tables[1] = replace(classroom.table, late=frozenset({0}))
    classroom.do("Teacher", "stand_in", **lend)
    assert classroom.room.bots_at(classroom.table) == (0,)


def test_standings_can_still_be_had_once_a_tournament_is_left(classroom):
    classroom.start("tiny-plan", rounds=1).play_out(Random(0))
    classroom.do("Teacher", "end_game", game=1)
    shown = views.room_view(classroom.room, classroom.present)
    assert (shown.tournament, shown.has_standings) == (None, True)


@pytest.mark.parametrize(("kind", "fields"), [("withdraw", {}), ("join", {"name": "Nina"})])
def test_a_claim_ends_when_its_device_takes_it_back_or_joins_as_someone_else(deputy, kind, fields):
    deputy.do("new phone", "claim", name="Ann")
    deputy.do("new phone", kind, **fields)
    assert deputy.room.knocks == ()


def test_rival_claims_end_once_one_is_let_in(classroom):
    classroom.present.remove("Ben")
    for device in ("one phone", "another phone"):
        classroom.do(device, "claim", name="Ben")
    answer_last_knock(classroom)
    assert classroom.room.knocks == ()


def test_the_name_of_a_player_who_has_left_is_kept_for_them():
    sitting = Sitting("Ann", "Ben").start("tiny-plan")
    sitting.do("Ben", "remove", person=2)
    sitting.do("new phone", "join", name="Ben")
    assert sitting.room.people[3].name == "Ben 2"
