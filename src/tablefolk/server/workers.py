"""Processes that think, so that the event loop never does."""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from pebble import ProcessPool

from tablefolk.engine.errors import Refusal

T = TypeVar("T")


class Workers:
    """They start with the first job. One that crashes or overruns is replaced."""

    def __init__(
        self, count: int, most_waiting: int | None = None, prepare: Callable[[], None] | None = None
    ) -> None:
        self._count = count
        self._most_waiting = most_waiting
        self._prepare = prepare
        self._waiting = 0
        self._pool: ProcessPool | None = None

    async def run(self, timeout: float, job: Callable[..., T], *values: Any) -> T:
        if self._waiting == self._most_waiting:
            raise Refusal("busy")
        if self._pool is None or not self._pool.active:
            self.close()
            # A fork would copy the sockets, and the lock on the database.
            context: Any = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(
                self._count, initializer=_begin, initargs=[self._prepare], context=context
            )
        self._waiting += 1
        try:
            result: T = await asyncio.wrap_future(
                self._pool.schedule(job, list(values), {}, timeout)
            )
        finally:
            self._waiting -= 1
        return result

    def close(self) -> None:
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
            self._pool = None


def _begin(prepare: Callable[[], None] | None) -> None:
    for library in ("OMP", "OPENBLAS"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(2)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if prepare:
        prepare()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
