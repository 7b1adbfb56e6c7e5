import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import tablefolk
from tablefolk.engine.numbered import finite_games
from tablefolk.engine.shelf import part_of
from tablefolk.pettingzoo import env, parallel_env
from tests.support.kits import tables

TABLES = [
    table for table in tables() if table[0] in finite_games() and table[2].get("mode") != "live"
]
SIMULTANEOUS = [table for table in TABLES if part_of(table[0], "encoding").simultaneous]

# PettingZoo exempts its own board games from these remarks by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation space for each agent probably should be",
    "ignore:Observation numpy array is all zeros",
    "ignore:Action mask numpy array is all zeros",
)


def random_episode(table, rng):
    """Plays on to the end, and gives what each agent was paid."""
    paid = {}
    for agent in table.agent_iter(5000):
        observation, paid[agent], over, _, _ = table.last()
        table.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    return [paid[agent] for agent in table.possible_agents]


def play(table, *moves):
    table.reset()
    for move in moves:
        table.step(table.moves.index(move))
    return table


def bids(*counters):
    return [{"type": "bid", "counters": each} for each in counters]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_turn_based_environments_pass_pettingzoos_tests(table):
    api_test(env(*table))
    seed_test(lambda: env(*table))


@pytest.mark.parametrize("table", SIMULTANEOUS, ids=str)
def test_parallel_environments_pass_pettingzoos_tests(table):
    parallel_api_test(parallel_env(*table))
    parallel_seed_test(lambda: parallel_env(*table))


@pytest.mark.parametrize("game", finite_games())
def test_the_mask_holds_the_legal_moves_that_have_a_number(game):
    table, rng = env(game), Random(1)
    table.reset(seed=1)
    while to_act := table.match.to_act:
        mask = table.last()[0]["action_mask"]
        offered = [table.moves[action] for action in np.flatnonzero(mask)]
        legal = [move for move in table.match.legal_moves(to_act[0]) if move["type"] != "plan"]
        assert mask.dtype == np.int8
        assert sorted(offered, key=str) == sorted(legal, key=str)
        table.step(rng.choice(np.flatnonzero(mask)))


@pytest.mark.parametrize(
    "info", [info for info in tablefolk.games() if info.id in finite_games()], ids=lambda i: i.id
)
def test_winners_are_paid_most_and_rivals_rewards_sum_to_zero(info):
    table = env(info.id, info.max_players)
    for seed in range(3):
        table.reset(seed=seed)
        paid = random_episode(table, Random(seed))
        winners = tablefolk.replay(table.match.record()).result.winners
        if info.cooperative:
            assert paid == [1 if winners else -1] * info.max_players
        else:
            assert sum(paid) == pytest.approx(0)
            assert tuple(seat for seat, each in enumerate(paid) if each == max(paid)) == winners
            assert (max(paid) == 1) == (len(winners) == 1)


@pytest.mark.parametrize("game", finite_games())
def test_one_seed_repeats_a_run_of_episodes_and_a_copy_plays_on_alike(game):
    def run(table):
        records = []
        for _ in range(2):
            random_episode(table, Random(0))
            records.append(table.match.record())
            table.reset()
        return records

    first, second = env(game), env(game)
    first.reset(seed=7)
    second.reset(seed=np.int64(7))
    assert first.match == tablefolk.start(game, seed=7)
    copies = [second, copy.deepcopy(first), pickle.loads(pickle.dumps(first))]
    assert [*map(run, copies)] == [run(first)] * 3


def test_the_second_agent_does_not_see_the_first_ones_secret():
    low, high = (play(env("five-auctions"), move) for move in bids(0, 9))
    assert np.array_equal(low.last()[0]["observation"], high.last()[0]["observation"])
    own = [table.observe("player_0")["observation"] for table in (low, high)]
    assert not np.array_equal(*own)


def test_a_masked_action_ends_the_episode_and_costs_the_one_who_made_it():
    table = play(env("five-auctions"), *bids(0, 12, 0, 1))
    assert table.rewards == {"player_0": 0, "player_1": -1}
    assert all(table.terminations.values())
    assert "nobody can borrow" in table.infos["player_1"]["illegal_move"]
    assert len(table.match.record()["events"]) == 3


def test_a_masked_action_undoes_the_whole_parallel_step():
    table = parallel_env("five-auctions")
    table.reset()
    table.step({"player_0": 0, "player_1": 12})
    before = table.match
    _, rewards, over, _, _ = table.step({"player_0": 3, "player_1": 1})
    assert (rewards, table.agents, table.match) == ({"player_0": 0, "player_1": -1}, [], before)
    assert all(over.values())


@pytest.mark.parametrize("action", [-1, 24, None, 1.5, "3"])
def test_an_action_outside_the_space_is_refused_without_effect(action):
    table = play(env("tiny-plan"))
    with pytest.raises(tablefolk.IllegalMove, match="0 to 23"):
        table.step(action)
    assert (table.agent_selection, table.match.record()["events"]) == ("player_0", [])


def test_a_step_needs_an_episode_and_every_agents_action():
    table = parallel_env("tiny-plan")
    for unstarted in (table, env("tiny-plan")):
        with pytest.raises(tablefolk.IllegalMove, match="reset"):
            unstarted.step({})
    table.reset()
    with pytest.raises(tablefolk.IllegalMove, match="player_1"):
        table.step({"player_0": 0})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: env("one-more-word"), "cannot be numbered"),
        (lambda: env("grimaffen", options={"mode": "live"}), "tap"),
        (lambda: parallel_env("margin-meadow"), "by turns"),
        (lambda: env("tiny-plam"), "Did you mean tiny-plan"),
        (lambda: env("tiny-plan", players=3), "2 players"),
        (lambda: env("tiny-plan", options={"rounds": 0}), "rounds"),
        (lambda: env("tiny-plan", render_mode="rgb_array"), "ansi and human"),
        (lambda: env("tiny-plan").reset(seed="x"), "whole number"),
    ],
)
def test_a_bad_setup_names_its_cause(make, cause):
    with pytest.raises(tablefolk.BadSetup, match=cause):
        make()


def test_rendering_gives_or_prints_the_board(capsys):
    text = play(env("five-auctions", render_mode="ansi"), *bids(3, 1)).render()
    assert "[3]" in text
    assert not capsys.readouterr().out
    play(env("five-auctions", render_mode="human"), *bids(3, 1))
    assert capsys.readouterr().out.endswith(f"{text}\n")
