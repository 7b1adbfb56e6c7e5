"""Tournaments between the levels, and the expert's thinking time, at any head count."""

import json
import subprocess
import sys
from collections.abc import Mapping
from statistics import fmean, median, quantiles
from time import process_time
from typing import Any

import tablefolk
from tablefolk.bots.simulation import interval, play_game
from tablefolk.engine.rules import share_of_win

_FIRST_MOVE = """
import json, sys, time, tablefolk
view = tablefolk.start(sys.argv[1], int(sys.argv[2]), options=json.loads(sys.argv[3])).view(0)
began = time.process_time()
tablefolk.bot(sys.argv[1], "expert").choose(view)
print(time.process_time() - began)
"""


def one_against(
    game: str, one: str, others: str, players: int, games: int, options: Mapping[str, Any]
) -> None:
    """One bot among others of another level. It changes seats with every game."""
    shares = []
    for seed in range(games):
        seat = seed % players
        levels = [one if each == seat else others for each in range(players)]
        result = play_game(game, levels, options, seed).result
        assert result
        shares.append(share_of_win(result, seat))
    low, high = interval(shares)
    print(
        f"{one} against {players - 1} {others}: {fmean(shares):.3f} ({low:.3f}–{high:.3f}),",
        f"lost {shares.count(0)} of {games}",
        flush=True,
    )


def thinking(game: str, players: int, games: int, options: Mapping[str, Any]) -> None:
    times = []
    for seed in range(games):
        match, expert = tablefolk.start(game, players, options=options), seed % players
        levels = ["expert" if seat == expert else "medium" for seat in range(players)]
        bots = [tablefolk.bot(game, level, seed * 10 + seat) for seat, level in enumerate(levels)]
        while match.to_act:
            seat = match.to_act[0]
            view, began = match.view(seat), process_time()
            move = bots[seat].choose(view)
            if seat == expert:
                times.append((process_time() - began) * 1000)
            match = match.play(seat, move)
    print(f"expert's move: median {median(times):.1f} ms, p99 {quantiles(times, n=100)[-1]:.1f} ms")
    command = [sys.executable, "-c", _FIRST_MOVE, game, str(players), json.dumps(options)]
    slowest = max(float(subprocess.check_output(command)) for _ in range(5))
    print(f"first move of a new process, slowest of 5: {slowest * 1000:.0f} ms", flush=True)
