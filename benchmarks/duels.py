"""What is measured for each solved game of two players: best replies, the levels, and times."""

import subprocess
import sys
from collections.abc import Sequence
from itertools import combinations
from statistics import median, quantiles
from time import process_time

import tablefolk
from benchmarks.best_reply import Json, Summary, at_random, best_reply, expert
from tablefolk.bots.duel import Duel
from tablefolk.bots.simulation import interval, play_game
from tablefolk.engine.rules import share_of_win

GAMES = 4000
TIMED_GAMES = 300

_FIRST_MOVE = """
import sys, time, tablefolk
view, began = tablefolk.start(sys.argv[1]).view(0), time.process_time()
tablefolk.bot(sys.argv[1], "expert").choose(view)
print(time.process_time() - began)
"""


def report(duel: Duel, summary: Summary, variations: Sequence[Json]) -> None:
    _solving(duel)
    for options in [{}, *variations]:
        start = tablefolk.start(duel.game, options=options)
        share = max(best_reply(start, seat, expert, summary) for seat in (0, 1))
        print(f"best reply to the expert, options {options}: {share:.9f}")
    share = best_reply(tablefolk.start(duel.game), 0, at_random, summary)
    print(f"best reply to random play: {share:.4f}")
    _tournament(duel.game)
    _thinking(duel.game)


def _solving(duel: Duel) -> None:
    began = process_time()
    duel.solve()
    print(f"{len(list(duel.standings())):,} standings solved in {process_time() - began:.2f} s")
    gap = max(
        abs(1 - (duel.mix(each) @ duel.shares(each)).min() - duel.values[duel.opposite(each)])
        for each in duel.standings()
    )
    print(f"the most that a mix concedes, in any standing: {gap:.0e}")


def _tournament(game: str) -> None:
    for pair in combinations(("expert", "medium", "easy"), 2):
        shares = []
        for seed in range(GAMES):
            seat = seed % 2
            result = play_game(game, pair[::-1] if seat else pair, {}, seed).result
            assert result is not None
            shares.append(share_of_win(result, seat))
        low, high = interval(shares)
        print(f"{' against '.join(pair)}: {sum(shares) / GAMES:.3f} ({low:.3f}–{high:.3f})")


def _thinking(game: str) -> None:
    times = []
    for seed in range(TIMED_GAMES):
        match = tablefolk.start(game)
        bots = [tablefolk.bot(game, level, seed) for level in ("expert", "medium")]
        while match.to_act:
            view, began = match.view(0), process_time()
            move = bots[0].choose(view)
            times.append((process_time() - began) * 1000)
            match = match.play(0, move).play(1, bots[1].choose(match.view(1)))
    print(f"expert's move: median {median(times):.2f} ms, p99 {quantiles(times, n=100)[-1]:.2f} ms")
    cold = [subprocess.check_output([sys.executable, "-c", _FIRST_MOVE, game]) for _ in range(10)]
    print(f"first move of a new process, slowest of 10: {max(map(float, cold)) * 1000:.0f} ms")
