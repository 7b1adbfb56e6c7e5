"""The general search, on games that it is told nothing about."""

from random import Random

import pytest

import tablefolk
from tablefolk.bots.search import EFFORT, Search
from tablefolk.bots.simulation import play_game
from tablefolk.bots.worlds import Worlds
from tablefolk.engine.position import opening

#: Each gets three of eight cards, and they show one in turn.
HANDS = """
has_secrets, chance_type, board_type = True, Go, tuple[tuple[int, ...], tuple[int, ...]]
def setup(self, players, options): return (), ()
def awaited(self, s): return (len(s[1]) % 2,) if len(s[0]) == 6 and len(s[1]) < 6 else ()
def chances(self, s): return [(Go(n), 1) for n in range(8) if n not in s[0] and len(s[0]) < 6]
def resolve(self, s, card): return (*s[0], card.steps), ()
def moves(self, s, seat):
    return [Go(n) for n in sorted(s[0][seat::2]) if n not in s[1] and seat in self.awaited(s)]
def apply(self, s, seat, move): return s[0], (*s[1], move.steps)
def board(self, s, seat): return () if seat is None else tuple(sorted(s[0][seat::2])), s[1]
def result(self, s): return highest_wins(s[1][-2:]) if len(s[1]) == 6 else None
"""


def random_steps(game, count, seed, players=None):
    rng, steps = Random(seed), [opening(game, players, None, seed).with_chance_settled()]
    for _ in range(count):
        seat = steps[-1].awaited[-1]
        steps.append(steps[-1].play(seat, rng.choice(steps[-1].view(seat).legal_moves)))
    return steps


def imagined(steps, seat=0):
    views = [step.view(seat) for step in steps]
    return Worlds(views[-1], Random(0)).behind(views, 40)


@pytest.mark.parametrize("watched", [slice(None), slice(-1, None)])
def test_it_finds_the_state_of_an_open_game_from_all_its_views_or_the_last(watched):
    steps = random_steps("margin-meadow", 10, seed=1)
    [state] = imagined(steps[watched])
    assert state.counters == steps[-1].state.counters


def test_it_learns_from_a_reveal_and_guesses_the_choices_that_are_still_secret():
    steps = random_steps("last-seat", 8, seed=2)
    states = imagined(steps)
    assert {state.shown for state in states} == {steps[-1].state.shown}
    assert len({state.bids for state in states}) > 3


@pytest.mark.parametrize("seed", range(3))
def test_it_deals_the_unseen_cards_anew_and_keeps_those_that_it_has_seen(site, seed):
    steps = random_steps(site.race(HANDS), 4, seed)
    rules, states = steps[-1].rules, imagined(steps)
    assert {rules.board(state, 0) for state in states} == {steps[-1].view(0).table}
    assert len({frozenset(dealt[1::2]) for dealt, _ in states}) == 3


def test_its_move_does_not_depend_on_a_secret(site):
    match = tablefolk.start(site.example("night-market"))
    views = [match.play(1, move).view(0) for move in match.legal_moves(1)]
    moves = [tablefolk.bot("night-market", "medium", seed=1).choose(view) for view in views]
    assert moves == [moves[0]] * 3


def test_it_finds_the_only_winning_move(site):
    match = tablefolk.start(site.race()).play(0, {"type": "go", "steps": 1})
    for seed in range(3):
        assert tablefolk.bot("race", "medium", seed).choose(match.view(1))["steps"] == 2


def test_it_beats_random_play_on_margin_and_meadow(monkeypatch):
    monkeypatch.setitem(EFFORT, "medium", 1000)
    for seat in (0, 1):
        rng, position = Random(seat), opening("margin-meadow", None, None)
        bot = Search("medium", rng)
        while position.awaited:
            view = position.view(mover := position.awaited[0])
            move = bot.choose(view) if mover == seat else rng.choice(view.legal_moves)
            position = position.play(mover, move)
        assert position.result.winners == (seat,)


@pytest.mark.parametrize("game", ["night-market", "stepping-stones"])
def test_a_seed_repeats_its_play(site, game):
    site.example(game)
    first, again, other = (play_game(game, ["easy"] * 2, {}, seed).events for seed in (1, 1, 2))
    assert first == again != other
