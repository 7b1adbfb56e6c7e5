"""Small calls that are put off, and then made in a row.

A loop that reads all its sockets, then decides all the moves, and later writes all the answers
keeps each stage's code in the processor's caches.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

_logger = logging.getLogger(__name__)

T = TypeVar("T")


class Errands:
    """Like `call_soon`, at a fraction of its cost for each call."""

    __slots__ = ("_due", "_loop")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._due: list[tuple[Callable[[Any], object], Any]] = []

    def add(self, call: Callable[[T], object], value: T) -> None:
        if not self._due:
            self._loop.call_soon(self.run)
        self._due.append((call, value))

    def run(self) -> None:
        due, self._due = self._due, []
        for call, value in due:
            try:
                call(value)
            except Exception:  # the others are other sockets'
                _logger.exception("A socket could not be served.")


@cache
def errands_of(loop: asyncio.AbstractEventLoop) -> Errands:
    return Errands(loop)
