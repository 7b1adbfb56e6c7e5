"""Servers on one core, and a crowd of players on another."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from tools.launch import UNTHROTTLED, Server
from tools.web_build import NODE, install_packages

NODE_FOLDER = Path(__file__).with_name("node")


class Target(NamedTuple):
    kind: str
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def memory(self) -> int:
        return int(self.process.memory_info().rss)


class Run(NamedTuple):
    seconds: float
    #: For each move, the milliseconds until both players had seen it.
    waits: list[float]
    cpu_seconds: float

    @property
    def moves(self) -> int:
        return len(self.waits)

    @property
    def rate(self) -> float:
        return self.moves / self.seconds


class Crowd:
    def __init__(self, process: subprocess.Popen[str], targets: Sequence[Target]) -> None:
        self._process, self._targets = process, targets

    def play(self, **limits: float) -> Run:
        """Takes `moves` for each table, or `seconds`, or `stagger`."""
        assert self._process.stdout is not None
        before = self._cpu_seconds()
        print(json.dumps(limits), file=self._process.stdin, flush=True)
        measured = json.loads(self._process.stdout.readline())
        return Run(**measured, cpu_seconds=self._cpu_seconds() - before)

    def _cpu_seconds(self) -> float:
        return sum(target.cpu_seconds() for target in self._targets)


@contextmanager
def tablefolk(database: str | None = None, core: int = 0) -> Iterator[Target]:
    # Not in the system's folder for temporary files, which may be in memory.
    with tempfile.TemporaryDirectory(dir=NODE_FOLDER, suffix=".data") as folder:
        with _on_core(core):
            server = Server(Path(folder), database=database, limits=UNTHROTTLED)
        with server:
            yield Target("tablefolk", server.port, psutil.Process(server.process.pid))


@contextmanager
def peer() -> Iterator[Target]:
    with _node(0, "peer.ts") as process:
        assert process.stdout is not None
        yield Target("peer", int(process.stdout.readline()), psutil.Process(process.pid))


@contextmanager
def crowd(tables: int, *targets: Target) -> Iterator[Crowd]:
    """With two targets, each table has a player on either."""
    ports = [str(target.port) for target in targets]
    with _node(-1, "crowd.ts", targets[0].kind, str(tables), *ports) as process:
        yield Crowd(process, targets)


@contextmanager
def _node(core: int, *arguments: str) -> Iterator[subprocess.Popen[str]]:
    install_packages(NODE_FOLDER)
    with _on_core(core):
        process = subprocess.Popen(
            [NODE, *arguments],
            cwd=NODE_FOLDER,
            env={**os.environ, "NODE_ENV": "production"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
    with process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def _on_core(core: int) -> Iterator[None]:
    """A process started in here keeps to that core, with all its threads. macOS cannot do this."""
    own = psutil.Process()
    cores = own.cpu_affinity() if hasattr(own, "cpu_affinity") else []
    if cores:
        own.cpu_affinity([cores[core % len(cores)]])
    try:
        yield
    finally:
        if cores:
            own.cpu_affinity(cores)
