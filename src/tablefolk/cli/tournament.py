"""Plays many games between bots, on every core."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from random import Random
from typing import Any

from msgspec import Struct

from tablefolk.bots.simulation import play_game
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.engine.rules import Result

#: Starting workers takes about this long, so a run that is over sooner does without them.
SECONDS_ALONE = 0.5
_SECONDS_A_BATCH = 0.2

#: A game's result, and its record if records are kept.
Played = tuple[Result, dict[str, Any] | None]


class Tournament(Struct, frozen=True):
    game: str
    levels: Sequence[str]
    options: Mapping[str, Any]
    seed: int
    keep_records: bool

    def play(self, numbers: range) -> list[Played]:
        """A game depends on the seed and its number alone, whichever process plays it."""
        played = []
        for number in numbers:
            seed = Random(f"{self.seed:x}/{number}").getrandbits(64)
            end = play_game(self.game, self.levels, self.options, seed)
            assert end.result is not None
            played.append((end.result, end.record() if self.keep_records else None))
        return played


def play_all(tournament: Tournament, games: int, workers: int) -> Generator[Played, None, None]:
    """Every game, in order. Closing the generator ends the workers."""
    began, done = time.monotonic(), 0
    while done < games and (workers == 1 or time.monotonic() - began < SECONDS_ALONE):
        yield from tournament.play(range(done, done + 1))
        done += 1
    if done < games:
        size = max(1, round(done * _SECONDS_A_BATCH / max(time.monotonic() - began, 1e-3)))
        batches = [range(first, min(first + size, games)) for first in range(done, games, size)]
        yield from _in_workers(tournament, batches, min(workers, len(batches)))


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows cannot wait for more processes


def _in_workers(tournament: Tournament, batches: Sequence[range], workers: int) -> Iterator[Played]:
    # Spawning is the one way to start a process that every system has.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _end_with_parent)
    under_way: deque[Future[list[Played]]] = deque()
    try:
        # Ctrl-C interrupts only the main thread, where it could leave a worker half started.
        with ThreadPoolExecutor(1, initializer=_block_interrupts) as starter:
            for batch in batches:
                under_way.append(starter.submit(pool.submit, tournament.play, batch).result())
                if len(under_way) > 4 * workers:
                    yield from under_way.popleft().result()
        while under_way:
            yield from under_way.popleft().result()
    except BrokenProcessPool:
        raise CommandRefusal("worker_lost") from None
    finally:
        for worker in multiprocessing.active_children() if under_way else ():
            worker.terminate()
        pool.shutdown()


def _block_interrupts() -> None:
    """Ctrl-C reaches workers too. One that this thread starts never hears it."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _end_with_parent() -> None:
    def wait_and_end() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows cannot hold it back
    threading.Thread(target=wait_and_end, daemon=True).start()
