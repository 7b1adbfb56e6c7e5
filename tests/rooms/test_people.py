import pytest

from tablefolk.engine.errors import Refusal
from tablefolk.rooms import limits
from tests.support.sitting import Sitting


def names(sitting):
    return [person.name for person in sitting.room.members()]


def test_row_16_any_script_is_a_name_and_twins_are_told_apart():
    sitting = Sitting("A", "李", "👩‍👧", "ليلى", "Zoë")
    sitting.do("another", "join", name=" zoe\u0308 ")
    assert names(sitting) == ["A", "李", "👩‍👧", "ليلى", "Zoë", "zoë 2"]


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 33])
def test_an_invisible_or_endless_name_is_refused(name):
    with pytest.raises(Refusal, match="bad_name"):
        Sitting("Ann").do("new", "join", name=name)


def test_a_full_room_refuses_people_and_bots():
    sitting = Sitting(*map(str, range(limits.PEOPLE)))
    with pytest.raises(Refusal, match="room_full"):
        sitting.do("new", "join", name="Late")
    with pytest.raises(Refusal, match="room_full"):
        sitting.do("0", "add_bot", level="easy")


def test_a_room_at_its_limit_of_events_can_only_be_deleted():
    sitting = Sitting("Ann")
    sitting.room.entries = limits.ENTRIES
    with pytest.raises(Refusal, match="room_too_long"):
        sitting.do("Ann", "say", text="one more")
    sitting.do("Ann", "delete_room")


def test_a_host_who_leaves_is_followed_by_someone_who_is_there():
    sitting = Sitting("Ann", "Ben", "Cleo")
    sitting.present.remove("Ben")
    sitting.do("Ann", "remove", person=1)
    assert sitting.room.is_host("Cleo")


def test_a_bot_finishes_the_game_of_someone_who_was_removed():
    sitting = Sitting("Ann", "Ben").start("tiny-plan")
    sitting.do("Ann", "remove", person=2)
    assert [seat.bot for seat in sitting.shown().table.seats] == [None, "medium"]


def test_a_seat_can_be_lent_to_a_watcher_and_taken_back():
    sitting = Sitting("Ann", "Ben", "Cleo").start("tiny-plan")
    sitting.do("Ann", "stand_in", seat=1, person=3)
    assert sitting.room.game.devices == ("Ann", "Cleo")
    sitting.do("Ben", "stand_in", seat=1)
    assert sitting.room.game.devices == ("Ann", "Ben")


def test_nobody_is_lent_a_second_seat_and_with_it_a_second_secret():
    with pytest.raises(Refusal, match="already_playing"):
        Sitting("Ann", "Ben").start("tiny-plan").do("Ann", "stand_in", seat=1, person=1)
