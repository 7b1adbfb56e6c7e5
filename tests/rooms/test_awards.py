"""What is said of an evening, and what lasts beyond it, is true."""

from random import Random

import pytest
from msgspec import structs

from tablefolk.engine.rules import Result
from tablefolk.rooms.awards import Award, awards
from tablefolk.rooms.bests import HeadToHead, bests
from tablefolk.rooms.ledger import Ledger, Played
from tests.support.sitting import Sitting


def played(game, seats, scores, *, guessed=None, practice=False):
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    result = Result(tuple(scores), winners)
    return Played(0, game, 1, 0, seats, [], practice, False, result, "link", guessed or {})


def test_each_gets_what_they_did_best():
    games = [
        played("last-seat", [1, 2, 3], [9, 8, 0], guessed={4: 2}),
        played("last-seat", [1, 2, 3], [9, 0, 3]),
        played("tiny-plan", [3, 2], [30, 0], practice=True),
    ]
    assert awards(Ledger.of(games), owner=5) == {
        1: Award("champion", 20),
        2: Award("photo_finish", game="last-seat"),
        3: Award("runner_up", 3, "last-seat"),
        4: Award("seer", 2),
        5: Award("host"),
    }


@pytest.mark.parametrize("people", [2, 9, 60])
def test_everyone_who_played_gets_an_award_and_only_winners_are_said_to_have_won(people):
    rng = Random(people)
    games = [
        played(rng.choice("abc"), rng.sample(range(people), 2), rng.choices(range(4), k=2))
        for _ in range(2 * people)
    ]
    given = awards(Ledger.of(games), owner=None)
    assert given.keys() == {person for each in games for person in each.seats}
    for person, award in given.items():
        won = [g.game for g in games if person in [g.seats[seat] for seat in g.result.winners]]
        if award.kind in ("winner", "strong_finish"):
            assert award.game in won
        if award.kind in ("streak", "all_rounder"):
            assert len(won) >= award.count > 1


def test_bests_and_head_to_head_scores_outlast_the_evening():
    sitting, rng = Sitting("Ann", "Ben"), Random(1)
    score = sitting.start("five-auctions").play_out(rng)
    winners = [sitting.players()[seat] for seat in score.winners]
    together = sitting.start("three-marks").play_out(rng)
    sitting.do("Ann", "new_evening")
    kept = bests(sitting.reload().room, [1])
    assert kept.head_to_head == [
        HeadToHead(1, 2, winners == ["Ann"], len(winners) == 2, winners == ["Ben"])
    ]
    assert [(each.game, each.score) for each in kept.together] == [
        ("three-marks", together.scores[0])
    ]


def test_the_longest_route_is_no_best():
    sitting = Sitting("Ann", "Ben").start("shared-map")
    sitting.play_out(Random(0))
    played = sitting.room.ledger.games[-1]
    played.result = structs.replace(played.result, winners=(0, 1))
    assert bests(sitting.room, [1]).together == []
