import json
import pickle
import subprocess
import sys
from random import Random

import pyspiel
import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, exploitability
from open_spiel.python.observation import make_observation

import tablefolk
import tablefolk.openspiel
from tablefolk.engine.numbered import finite_games
from tests.support.kits import tables

TABLES = [
    table for table in tables() if table[0] in finite_games() and table[2].get("mode") != "live"
]


def load(game, players=None, options=None):
    parameters = {**({"players": players} if players else {}), **(options or {})}
    return pyspiel.load_game(f"tablefolk_{game.replace('-', '_')}", parameters)


def random_states(game, seed):
    state, rng = game.new_initial_state(), Random(seed)
    yield state
    while not state.is_terminal():
        state = state.clone()
        if state.is_simultaneous_node():
            seats = range(game.num_players())
            state.apply_actions([rng.choice(state.legal_actions(seat)) for seat in seats])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        yield state


def after(game, *rounds):
    state = game.new_initial_state()
    for actions in rounds:
        state.apply_actions(actions)
    return state


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_game_passes_openspiels_random_simulation(table):
    pyspiel.random_sim_test(load(*table), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("game", finite_games())
def test_the_default_is_the_smallest_table_and_a_state_is_a_record(game):
    *running, last = random_states(load(game), seed=1)
    match = tablefolk.replay(last.record())
    assert match.players == tablefolk.start(game).players
    assert last.view(0) == match.view(0)
    assert all(not any(state.returns()) for state in running)
    assert all(last.returns()[seat] == max(last.returns()) for seat in match.result.winners)


@pytest.mark.parametrize("game", finite_games())
def test_an_information_state_forgets_nothing(game):
    states = list(random_states(load(game), seed=2))
    stories = [state.information_state_string(0) for state in states]
    assert all(map(str.startswith, stories[1:], stories))
    own = [event["move"] for event in states[-1].record()["events"] if event.get("seat") == 0]
    lines = stories[-1].splitlines()
    assert [json.loads(line[4:]) for line in lines if line.startswith("did ")] == own


@pytest.mark.parametrize("game", finite_games())
def test_games_and_states_pickle(game):
    loaded = load(game)
    states = list(random_states(loaded, seed=3))
    state = states[len(states) // 2]
    again = pickle.loads(pickle.dumps(state))
    assert again.history() == state.history()
    assert again.legal_actions() == state.legal_actions()
    assert again.information_state_string(1) == state.information_state_string(1)
    assert str(pickle.loads(pickle.dumps(loaded)).new_initial_state()) == str(states[0])


def test_another_process_can_unpickle_a_state_and_ends_cleanly():
    state = after(load("five-auctions", options={"budget": 5}), [2, 4])
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).legal_actions(1))"
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True, check=True
    )
    assert (done.stdout.strip(), done.stderr) == (b"[0, 1]", b"")


def test_a_turn_based_copy_keeps_the_first_choice_secret():
    start = pyspiel.convert_to_turn_based(load("five-auctions")).new_initial_state()
    low, high = start.child(0), start.child(9)
    assert low.information_state_string(1) == high.information_state_string(1)
    assert low.child(1).information_state_string(1) != high.child(1).information_state_string(1)


def test_one_seat_cannot_act_alone_where_all_act_at_once():
    with pytest.raises(tablefolk.IllegalMove, match="apply_actions"):
        load("five-auctions").new_initial_state().apply_action(0)


@pytest.mark.parametrize("actions", [[0, 1], [0, 13], [0]])
def test_an_illegal_action_is_refused_without_effect(actions):
    state = after(load("five-auctions"), [0, 12])
    with pytest.raises(tablefolk.IllegalMove):
        state.apply_actions(actions)
    assert (state.history(), len(state.record()["events"])) == ([0, 12], 2)


def test_a_bad_parameter_names_its_cause():
    with pytest.raises(tablefolk.BadSetup, match="rounds"):
        load("tiny-plan", options={"rounds": 10})


def test_a_public_observer_is_a_spectator_and_nobody_sees_all():
    def observer(private):
        kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=private)
        return make_observation(game, kind)

    game = load("tiny-plan")
    state = after(game, [0, 5])
    seen = observer(pyspiel.PrivateInfoType.NONE).string_from(state, 0)
    assert json.loads(seen) == state.view(None)
    with pytest.raises(tablefolk.BadSetup, match="one seat or a spectator"):
        observer(pyspiel.PrivateInfoType.ALL_PLAYERS)


@pytest.fixture(scope="module")
def one_round():
    return pyspiel.convert_to_turn_based(load("tiny-plan", options={"rounds": 1}))


def test_openspiel_finds_no_way_to_exploit_the_tiny_plan_expert(one_round):
    expert, match = (
        policy.TabularPolicy(one_round),
        tablefolk.start("tiny-plan", 2, 0, {"rounds": 1}),
    )
    assert exploitability.exploitability(one_round, expert) > 0.5  # it starts out as random play
    for row, state in zip(expert.action_probability_array, expert.states, strict=True):
        row[:] = [each.probability for each in tablefolk.advise(match.view(state.current_player()))]
    assert exploitability.exploitability(one_round, expert) == pytest.approx(0, abs=1e-9)


def test_cfr_learns_one_round_of_tiny_plan(one_round):
    solver = cfr.CFRPlusSolver(one_round)
    for _ in range(10):
        solver.evaluate_and_update_policy()
    assert exploitability.exploitability(one_round, solver.average_policy()) < 0.1
