"""What holds for every discovered game, at every head count."""

import itertools
import json
import pickle
from functools import cache
from random import Random

import pytest

import tablefolk
from tablefolk.bots.player import parse_view
from tablefolk.engine.position import plain
from tablefolk.engine.records import last_position, public_record
from tablefolk.engine.shelf import rules_of
from tests.support.kits import GAMES, kit_of, random_game, some, tables
from tests.support.sampling import sample

TABLES = list(tables())


@cache
def played(index):
    return random_game(*TABLES[index], seed=index)


@pytest.fixture(params=range(len(TABLES)), ids=lambda index: "{}-{}-{}".format(*TABLES[index]))
def matches(request):
    return played(request.param)


def viewers(match):
    return [*range(match.players), None]


def test_random_play_ends_with_a_result(matches):
    *running, last = matches
    assert all(match.result is None and match.to_act for match in running)
    assert len(last.result.scores) == last.players
    assert set(last.result.winners) <= set(range(last.players))
    assert all(last.legal_moves(seat) == [] for seat in range(last.players))


def test_an_awaited_seat_has_a_move(matches):
    for match in some(matches, 30):
        for view in map(match.view, match.to_act):
            assert view["legal_moves"] or view["open_moves"]


def test_a_record_replays_to_the_same_match(matches):
    for match in some(matches, 5):
        again = tablefolk.replay(json.loads(json.dumps(match.record())))
        assert again == match
        assert again.result == match.result
        assert [again.view(seat) for seat in viewers(match)] == [*map(match.view, viewers(match))]
    assert pickle.loads(pickle.dumps(matches[-1])) == matches[-1]


def test_the_record_that_a_room_offers_has_the_same_result(matches):
    offered = public_record(last_position(matches[-1].record()))
    assert tablefolk.replay(offered).result == matches[-1].result


def test_every_listed_move_is_accepted_and_the_old_match_stays(matches):
    for match in some(matches, 12):
        before = match.record(), match.view(None)
        for seat in range(match.players):
            assert match.view(seat)["legal_moves"] == match.legal_moves(seat)
            for move in some(match.legal_moves(seat), 12):
                events = match.play(seat, move).record()["events"]
                assert events[len(before[0]["events"])] == {"seat": seat, "move": move}
        assert (match.record(), match.view(None)) == before


def test_other_moves_are_refused_without_effect(matches):
    made = [event["move"] for event in matches[-1].record()["events"] if "move" in event]
    junk = [None, {}, "bid", {"type": "nonsense"}, {**made[0], "extra": 1}]
    for match in some(matches, 8):
        before = match.record()
        for view in map(match.view, range(match.players)):
            unlisted = [
                move
                for move in some(made, 8)
                if move not in view["legal_moves"] and move["type"] not in view["open_moves"]
            ]
            for move in [*junk, *unlisted]:
                with pytest.raises(tablefolk.IllegalMove) as refused:
                    match.play(view["seat"], move)
                assert refused.value.message("de") != str(refused.value)
        assert match.record() == before


def test_odd_values_in_a_move_are_refused_or_played_but_never_crash(matches):
    odd = [-1, 10**30, True, None, "", " ", "x" * 5000, "\ud800", "\x00", [], [[]], [99, 99], {}]
    tried = set()
    for before, after in itertools.pairwise(matches):
        event = after.record()["events"][len(before.record()["events"])]
        if event["move"]["type"] in tried:
            continue
        tried.add(event["move"]["type"])
        for field in event["move"]:
            for value in odd:
                try:
                    accepted = before.play(event["seat"], {**event["move"], field: value})
                except tablefolk.IllegalMove:
                    continue
                assert tablefolk.replay(accepted.record()) == accepted


def test_a_view_is_plain_json_that_reads_back_whole(matches):
    for match in some(matches, 10):
        for view in map(match.view, viewers(match)):
            assert json.loads(json.dumps(view)) == view
            assert plain(parse_view(view)) == view


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_and_moves_give_the_same_record(game):
    players = rules_of(game).info.min_players
    first, second = (random_game(game, players, seed=987654321)[-1] for _ in range(2))
    assert first.record() == second.record()
    assert "987654321" not in json.dumps([first.view(seat) for seat in viewers(first)])


@pytest.mark.parametrize("game", [game for game in GAMES if rules_of(game).has_secrets])
def test_changing_a_secret_changes_no_other_view(game):
    compared = 0
    for index in (index for index, table in enumerate(TABLES) if table[0] == game):
        for match in some(played(index), sample(25, quick=12)):
            for record, knowers in some(list(kit_of(game).twins(match, Random(index))), 3):
                twin = tablefolk.replay(record)
                assert twin != match
                for seat in set(viewers(match)) - set(knowers):
                    assert twin.view(seat) == match.view(seat)
                    compared += 1
    assert compared > 5
