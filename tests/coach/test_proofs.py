"""What the coach calls proven holds against every reply, and a forced win given up is named."""

from collections import Counter

import pytest
from msgspec.structs import replace

import tablefolk
from tablefolk.bots.review import coach_of, review, verdict_on
from tablefolk.bots.simulation import play_game
from tablefolk.engine.records import last_position, positions
from tablefolk.games.shared_map.routes import AROUND
from tests.coach.games import auction, plans
from tests.coach.search import Search
from tests.support.sampling import sample


def check(search, position, seat, tally):
    """Holds the advice for one seat against the search, and counts the cases that it met."""
    advice = coach_of(position.rules.info.id).advise(position.view(seat))
    forced = [search.wins_with(position.state, seat, each.move) for each in advice]
    assert [each.exact and each.value > 1 - 1e-9 for each in advice] == forced
    for each, wins in zip(advice, forced, strict=True):
        tally["forced"] += wins
        tally["unproven"] += each.value > 1 - 1e-9 and not wins
        if any(forced) and not wins:
            assert (verdict_on(each, advice), each.probability) == ("mistake", 0)
            tally["given up"] += 1
    return advice


def auction_standing(state):
    return len(state.auctions), state.scores[0] - state.scores[1], state.counters


def plan_standing(state):
    return state.rounds_left, state.scores[0] - state.scores[1]


@pytest.mark.parametrize(
    ("game", "key", "options"),
    [
        ("five-auctions", auction_standing, {"budget": 5}),
        ("tiny-plan", plan_standing, {}),
        *sample(
            [("five-auctions", auction_standing, {}), ("tiny-plan", plan_standing, {"rounds": 9})],
            quick=[],
        ),
    ],
)
def test_every_position_of_a_duel(game, key, options):
    start = last_position(tablefolk.start(game, options=options).record())
    search, tally = Search(start.rules, key), Counter()
    # The games are symmetric, so seat 0 meets every position that seat 1 does.
    for state in search.reachable(start.state):
        advice = check(search, replace(start, state=state), 0, tally)
        assert all(each.exact for each in advice)
    assert tally["forced"] > tally["given up"] > 50


@pytest.mark.parametrize(
    ("game", "players", "games", "last_moves", "options"),
    [
        ("last-seat", 3, 30, 9, {}),
        *sample([("last-seat", 4, 20, 12, {}), ("last-seat", 5, 12, 15, {})], quick=[]),
        ("margin-meadow", 2, 10, 7, {}),
        ("margin-meadow", 2, 10, 7, {"no_mirror": True}),
        ("pocket-orchard", 2, 12, 5, {}),
        *sample([("pocket-orchard", 3, 12, 5, {}), ("pocket-orchard", 4, 12, 6, {})], quick=[]),
    ],
)
def test_samples_of_the_other_contests(game, players, games, last_moves, options):
    tally = Counter()
    for seed in range(games if game == "last-seat" else sample(games, quick=games // 2)):
        record = play_game(game, ["easy"] * players, options, seed).record()
        turns = [each for each in positions(record) if each.awaited][-last_moves:]
        search = Search(turns[0].rules)
        for position in turns:
            if game != "last-seat":
                check(search, position, position.awaited[0], tally)
            elif len(position.awaited) == players:  # a bid already made is a secret
                for seat in position.awaited:
                    check(search, position, seat, tally)
    assert tally["forced"]
    assert tally["given up"] or tally["unproven"]
    assert tally["unproven"] or game != "last-seat"


def can_arrive(table, end):
    """By walking every route, breadth first."""
    ways = {(end, frozenset(table.landmarks) - {*table.route, end})}
    for _ in range(table.segments_left):
        if (table.destination, frozenset()) in ways:
            return True
        ways = {(step, stops - {step}) for here, stops in ways for step in AROUND[here]}
    return False


@pytest.mark.parametrize("players", [2, 4])
def test_samples_of_the_shared_map(players):
    verdicts = set()
    for seed in range(8):
        record = play_game("shared-map", ["easy"] * players, {"limit": 14}, seed).record()
        steps = list(positions(record))
        for each in review(record).decisions:
            if each.played.move["type"] == "step":
                table = steps[each.event].view(None).table
                arrives = can_arrive(table, tuple(each.played.move["cell"]))
                could = any(can_arrive(table, step) for step in AROUND[table.route[-1]])
                assert (each.played.value, each.exact) == (arrives, True)
                assert (each.verdict == "mistake") == (could and not arrives)
                assert arrives or each.verdict != "good"
                verdicts.add(each.verdict)
    assert verdicts == {"good", "slip", "mistake", "lost"}


@pytest.mark.parametrize(
    ("match", "event"),
    [
        (auction("3 1", "6 5", "2 1", "1 1", "0 1"), 7),
        (plans("1234 2431", "3142 1432", "1243 2314"), 4),
    ],
    ids=["five-auctions", "tiny-plan"],
)
def test_a_forced_win_that_is_thrown_away_is_a_mistake_and_not_bad_luck(match, event):
    decision = review(match.record()).decisions[event]
    assert (decision.verdict, decision.before, decision.hint.best.value) == ("mistake", 1, 1)
    assert decision.played.value < 1
    assert decision.hint.reason["en"].startswith("This let a sure win slip away.")
