"""One open socket, as a room sees it. Telling it something never waits."""

import asyncio
from contextlib import suppress

from starlette.types import Send

from tablefolk.engine.catalogues import Language
from tablefolk.engine.errors import Error
from tablefolk.engine.messages import json_writer
from tablefolk.rooms.sights import Sight
from tablefolk.server import wire

#: Close codes. The first tells the web client not to come back by itself.
SHUT_OUT = 4000
TRY_AGAIN_LATER = 1013
_SECONDS_TO_SAY_GOODBYE = 5


class Client:
    __slots__ = (
        *("_close_code", "_deadline", "_outbox", "_room_left", "_wakening"),
        *("device", "hint", "language", "sight", "wish"),
    )

    def __init__(self, backlog: int) -> None:
        self.device = ""
        self.language: Language | None = None
        #: What it is shown, or `None` while it stands at the door.
        self.sight: Sight | None = None
        #: The table that it has asked to look at.
        self.wish: int | None = None
        self.hint: asyncio.Task[None] | None = None
        self._outbox: list[bytes] = []
        self._room_left = backlog
        self._close_code: int | None = None
        self._wakening: asyncio.Future[None] | None = None
        self._deadline: asyncio.Timeout | None = None

    @property
    def is_leaving(self) -> bool:
        return self._close_code is not None

    def tell(self, message: wire.Outgoing) -> None:
        """A client that leaves too much unread is dropped. It gets all anew when it is back."""
        if self._close_code is not None:
            return None
        if self._room_left < 0:
            return self.close(TRY_AGAIN_LATER, 0)
        self._outbox.append(data := json_writer(self.language)(message))
        self._room_left -= len(data)
        self._wake()

    def dismiss(self, reason: Error, code: int = SHUT_OUT) -> None:
        self.tell(wire.refused(reason))
        self.close(code)

    def close(self, code: int, seconds: float = _SECONDS_TO_SAY_GOODBYE) -> None:
        if self._close_code is None:
            self._close_code = code
            self._wake()
            if self._deadline:
                self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    async def deliver(self, send: Send) -> None:
        """Sends what it is told, until it is closed or the socket is gone."""
        # uvicorn raises `RuntimeError` for a socket that it has closed itself.
        with suppress(OSError, RuntimeError):
            try:
                async with asyncio.timeout(None) as self._deadline:
                    await self._deliver(send)
            finally:
                self._close_code = self._close_code or TRY_AGAIN_LATER

    async def _deliver(self, send: Send) -> None:
        while self._outbox or self._close_code is None:
            if not self._outbox:
                self._wakening = asyncio.Future()
                await self._wakening
            waiting, self._outbox = self._outbox, []
            for data in waiting:
                await send({"type": "websocket.send", "text": data.decode()})
                self._room_left += len(data)
        await send({"type": "websocket.close", "code": self._close_code})

    def _wake(self) -> None:
        if self._wakening and not self._wakening.done():
            self._wakening.set_result(None)
