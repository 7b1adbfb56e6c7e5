"""The server against boardgame.io, against itself at scale, and on PostgreSQL.

The two sides of each comparison take turns, and a ratio is the median over those pairs of runs.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.load import Crowd, Run, Target, crowd, peer, tablefolk
from tools.postgres import Cluster

PAIRS = 15
SECONDS = 2
MID_GAME = 12
#: With the start of each game, a room's log has 25 entries for 24 moves.
MOVES_TO_ENTRY_5000 = 4800


def against_the_peer() -> None:
    with (
        tablefolk() as ours,
        peer() as theirs,
        crowd(100, ours) as first,
        crowd(100, theirs) as second,
    ):
        first.play(stagger=True)
        second.play(stagger=True)
        runs = [
            (first.play(seconds=SECONDS), second.play(seconds=SECONDS)) for _ in range(PAIRS + 1)
        ]
    del runs[0]  # it warms both up
    _compare("Moves/s, 100 tables", runs, lambda run: run.rate)
    own, other = (_permilles(side) for side in zip(*runs, strict=True))
    for name, permille in (("Median", 500), ("99th percentile", 990), ("99.9th percentile", 999)):
        _report(f"{name} of all moves, ms", [(own[permille - 1], other[permille - 1])])
    _compare("Share of the core used", runs, lambda run: run.cpu_seconds / run.seconds)
    with _seated(tablefolk(), 1000) as lean, _seated(peer(), 1000) as heavy:
        _report("kB a table, 1,000 tables", [(lean.kilobytes, heavy.kilobytes)])


def at_scale() -> None:
    with _seated(tablefolk(), 5000) as many, _seated(tablefolk(), 500) as few:
        _report("kB a table, 5,000 and 500", [(many.kilobytes, few.kilobytes)])
        for each in (many, few):
            each.crowd.play(stagger=True)
        runs = [(many.crowd.play(moves=2), few.crowd.play(moves=20)) for _ in range(PAIRS)]
    _compare("CPU µs a move, 5,000 and 500", runs, _cpu)


def in_a_long_room() -> None:
    runs = []
    with tablefolk() as server, crowd(1, server) as old:
        old.play(moves=MOVES_TO_ENTRY_5000)
        for _ in range(PAIRS):
            with crowd(1, server) as young:
                young.play(moves=24)
                runs.append((old.play(moves=48), young.play(moves=48)))
    _compare("ms a move, entry 5,000 and 50", runs, lambda run: median(run.waits))


def on_postgresql() -> None:
    with Cluster() as cluster, ExitStack() as running:
        crowds = []
        for count in (2, 1):
            url = cluster.new_database()
            servers = [running.enter_context(tablefolk(url, core)) for core in range(count)]
            crowds.append(running.enter_context(crowd(100, *servers)))
        two, one = crowds
        runs = [(two.play(seconds=SECONDS), one.play(seconds=SECONDS)) for _ in range(PAIRS + 1)]
    _compare("PostgreSQL moves/s, 2 servers and 1", runs[1:], lambda run: run.rate)


class _Seated(NamedTuple):
    crowd: Crowd
    #: Of resident memory, for each table in mid-game.
    kilobytes: float


@contextmanager
def _seated(server: AbstractContextManager[Target], tables: int) -> Iterator[_Seated]:
    with server as target:
        with crowd(20, target) as few:
            few.play(moves=48)  # so that code and caches are loaded
        before = target.memory()
        with crowd(tables, target) as many:
            many.play(moves=MID_GAME)
            yield _Seated(many, (target.memory() - before) / tables / 1000)


def _permilles(runs: Iterable[Run]) -> list[float]:
    return quantiles([wait for run in runs for wait in run.waits], n=1000)


def _cpu(run: Run) -> float:
    return 1e6 * run.cpu_seconds / run.moves


def _compare(name: str, runs: Iterable[tuple[Run, Run]], figure: Callable[[Run], float]) -> None:
    _report(name, [(figure(first), figure(second)) for first, second in runs])


def _report(name: str, pairs: list[tuple[float, float]]) -> None:
    ratios = [first / second for first, second in pairs]
    first, second = map(median, zip(*pairs, strict=True))
    spread = f" ({min(ratios):.2f}–{max(ratios):.2f})" if len(ratios) > 1 else ""
    print(f"{name}: {first:,.2f} and {second:,.2f}. {median(ratios):.2f}×{spread}", flush=True)
