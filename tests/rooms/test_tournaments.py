"""Pairings and standings."""

import csv
import io
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tablefolk.engine.errors import Error
from tablefolk.engine.messages import Translator
from tablefolk.engine.rules import Result
from tablefolk.rooms.ledger import Played
from tablefolk.rooms.pairings import BOT, next_round
from tablefolk.rooms.standings import Standing, as_csv, standings
from tests.support.sampling import sample
from tests.support.sitting import Sitting


def played(seats, *scores):
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return Played(0, "", 1, 0, list(seats), [], False, False, Result(scores, winners), None, {})


def tournament(people, most, rounds, seed=0):
    """Its rounds and its games, with random results."""
    rng, past, games = Random(seed), [], []
    for _ in range(rounds):
        points = {each.person: each.points for each in standings(games, {BOT})}
        past.append(next_round(range(1, people + 1), most, past, points, rounds))
        games += [played(table, *(rng.randrange(4) for _ in table)) for table in past[-1]]
    return past, games


def meetings(past):
    return Counter(pair for tables in past for t in tables for pair in combinations(sorted(t), 2))


@pytest.mark.parametrize("people", range(2, 61, sample(1, quick=7)))
def test_duels_seat_everyone_repeat_nothing_and_share_out_first_seats(people):
    rounds = min(people - 1 + people % 2, 3 + people % 4)
    past, games = tournament(people, 2, rounds, seed=people)
    for tables in past:
        assert sorted(filter(None, (each for table in tables for each in table))) == [
            *range(1, people + 1)
        ]
    assert max(meetings(past).values()) == 1
    firsts = Counter(table[0] for tables in past for table in tables)
    assert all(abs(2 * firsts[person] - rounds) <= 3 for person in range(1, people + 1))

    table = standings(games, {BOT})
    keys = [(each.points, each.opposition, each.wins) for each in table]
    assert keys == sorted(keys, reverse=True)
    assert [each.place for each in table] == [keys.index(key) + 1 for key in keys]
    assert {each.games for each in table} == {rounds}
    assert people % 2 or sum(each.points for each in table) == len(games)


@pytest.mark.parametrize("people", range(2, 13))
def test_in_a_round_robin_all_meet_once_and_first_seats_differ_by_one(people):
    seats = people + people % 2
    past, _ = tournament(people, 2, seats - 1)
    assert list(meetings(past).values()) == [1] * (seats * (seats - 1) // 2)
    firsts = Counter(table[0] for tables in past for table in tables)
    assert {firsts[person] for person in range(1, people + 1)} <= {seats // 2, seats // 2 - 1}


def test_swiss_pairs_winners_with_winners():
    first = next_round(range(1, 17), 2, [], {}, 3)
    winners = {table[0] for table in first}
    second = next_round(range(1, 17), 2, [first], dict.fromkeys(winners, 1), 3)
    assert all((one in winners) == (other in winners) for one, other in second)


@pytest.mark.parametrize("people", range(3, 61, 3))
def test_larger_tables_are_even_and_repeat_nothing_where_there_is_room_to_mix(people):
    past, _ = tournament(people, 4, 3)
    for tables in past:
        assert sorted(each for table in tables for each in table) == [*range(1, people + 1)]
        assert max(map(len, tables)) <= min(4, min(map(len, tables)) + 1)
    assert people < 24 or max(meetings(past).values()) == 1


def test_a_tie_in_points_goes_to_whoever_met_the_stronger_opponents():
    games = [played((1, 2), 1, 0), played((3, 4), 1, 0), played((1, 3), 1, 0), played((2, 4), 1, 0)]
    games += [played((3, 5), 0, 1), played((2, 6), 0, 1), played((5, 6), 1, 0)]
    assert [each.person for each in standings(games, set())] == [
        1,
        5,
        3,
        2,
        6,
        4,
    ]


def test_games_take_turns_people_come_and_go_and_a_restart_loses_nothing():
    sitting, rng = Sitting(*"ABCDE"), Random(0)
    sitting.start("tiny-plan", rounds=3, more_games=["last-seat"]).play_out(rng)
    sitting.join("Late")
    sitting.do("E", "remove", person=5)
    sitting.reload().do("A", "start")
    assert sitting.table.started.game == "last-seat"
    assert sorted(name for table in sitting.seating() for name in table) == [*"ABCD", "Late"]
    sitting.play_out(rng)
    sitting.do("A", "start")
    sitting.reload().play_out(rng)
    shown = sitting.shown().tournament
    assert (shown.round, shown.next_game) == (3, None)
    assert sorted(each.games for each in shown.standings) == [1, 2, 3, 3, 3, 3]


def test_a_cooperative_game_ranks_nobody():
    with pytest.raises(Error, match="tournament_needs_rivals"):
        Sitting("A").do("A", "plan", game="tiny-plan", rounds=2, more_games=["shared-map"])


def test_names_stay_text_in_a_spreadsheet():
    names = dict(enumerate(["Zoë", "=1+1", "@x", "-2", "007", "a;=1", 'say "hi", Bo']))
    table = [Standing(1, person, 0, 0, 0, 0) for person in names]
    text = as_csv(table, names, Translator("tablefolk.rooms", "en"))
    cells = [row[1] for row in csv.reader(io.StringIO(text))][1:]
    assert cells == ["Zoë", "'=1+1", "'@x", "'-2", "'007", "'a,=1", 'say "hi", Bo']
