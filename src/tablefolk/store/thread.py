"""One thread that makes blocking calls for the event loop, in order.

`ThreadPoolExecutor` does the same, but its locks and chained futures slow a busy server measurably.
"""

from asyncio import Future, get_running_loop
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class CallThread:
    def __init__(self, name: str) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name=name, daemon=True)
        self._thread.start()
        self._closed = False

    def run(self, call: Callable[[], T]) -> Future[T]:
        if self._closed:
            raise RuntimeError("the thread has been closed")
        outcome: Future[T] = get_running_loop().create_future()
        self._calls.put((call, outcome))
        return outcome

    def close(self) -> None:
        """Waits for the calls that are queued."""
        self._closed = True
        self._calls.put(None)
        self._thread.join()

    def _work(self) -> None:
        for call, outcome in iter(self._calls.get, None):
            result = error = None
            try:
                result = call()
            except Exception as raised:
                error = raised
            try:
                outcome.get_loop().call_soon_threadsafe(settle, outcome, result, error)
            except RuntimeError:  # the event loop has ended
                continue


def settle(outcome: Future[T], result: T, error: Exception | None) -> None:
    if outcome.cancelled():
        return
    if error:
        outcome.set_exception(error)
    else:
        outcome.set_result(result)
