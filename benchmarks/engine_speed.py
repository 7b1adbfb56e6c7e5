"""Random Margin & Meadow moves per second, against OpenSpiel: `python -m benchmarks.engine_speed`.

Every contender plays whole games in the same loop: ask who is on turn, list the moves, pick one at
random, play it, and read the result at the end. Short runs alternate, and each ratio is the median
over the pairs of runs, so that a busy machine slows both sides alike.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Any

import open_spiel.python.games.tic_tac_toe  # noqa: F401 - registers the game
import pyspiel

import tablefolk
from tablefolk.games.margin_meadow.rules import RULES, Variations

PAIRS = 31
SECONDS = 0.1

#: Plays one game with the given way to pick a move, and returns the number of moves.
Game = Callable[[Callable[[Any], Any]], int]


def public_api(pick: Callable[[Any], Any]) -> int:
    match, moves = tablefolk.start("margin-meadow"), 0
    while seats := match.to_act:
        seat = seats[0]
        match = match.play(seat, pick(match.legal_moves(seat)))
        moves += 1
    assert match.result
    return moves


def rules_alone(pick: Callable[[Any], Any]) -> int:
    rules = RULES
    state, moves = rules.setup(2, Variations()), 0
    while seats := rules.awaited(state):
        seat = seats[0]
        state = rules.apply(state, seat, pick(rules.moves(state, seat)))
        moves += 1
    assert rules.result(state)
    return moves


def open_spiel_game(game: Any, pick: Callable[[Any], Any]) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(pick(state.legal_actions()))
        moves += 1
    assert state.returns()
    return moves


def moves_per_second(game: Game, seed: int) -> float:
    pick, moves, started = Random(seed).choice, 0, process_time()
    while (spent := process_time() - started) < SECONDS:
        moves += sum(game(pick) for _ in range(20))
    return moves / spent


def compare(name: str, ours: Game, peer: str) -> None:
    theirs = partial(open_spiel_game, pyspiel.load_game(peer))
    pairs = [
        (moves_per_second(ours, seed), moves_per_second(theirs, seed)) for seed in range(PAIRS)
    ]
    ratios = sorted(own / other for own, other in pairs)
    own, other = map(median, zip(*pairs, strict=True))
    print(
        f"{name}: {own:,.0f} moves/s, {peer}: {other:,.0f}. {median(ratios):.2f}×",
        f"(quartiles {ratios[PAIRS // 4]:.2f}–{ratios[-1 - PAIRS // 4]:.2f})",
    )


def run() -> None:
    compare("Public API", public_api, "python_tic_tac_toe")
    compare("Rules alone", rules_alone, "hex(board_size=5)")


if __name__ == "__main__":
    run()
