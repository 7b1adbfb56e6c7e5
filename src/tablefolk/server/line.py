"""uvicorn's WebSocket, with a way to send that never waits."""

import asyncio
from struct import Struct
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

#: Where an application finds its `Line`, among the scope's extensions.
EXTENSION = "tablefolk.line"

# RFC 6455, section 5.2: a final text frame, and its length in one of three widths.
_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack


class _Inbox:
    """As much of `asyncio.Queue` as one reader needs, in a tenth of its memory."""

    __slots__ = ("_events", "_reader")

    def __init__(self) -> None:
        self._events: list[Any] = []
        self._reader: asyncio.Future[Any] | None = None

    def empty(self) -> bool:
        return not self._events

    def put_nowait(self, event: Any) -> None:
        if self._reader is None or self._reader.done():
            self._events.append(event)
        else:
            self._reader.set_result(event)

    def get(self) -> asyncio.Future[Any]:
        self._reader = asyncio.Future()
        if self._events:
            self._reader.set_result(self._events.pop(0))
        return self._reader


class Line(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.queue = _Inbox()  # type: ignore[assignment]

    def open(self, backlog: int) -> None:
        """From now on, a client that leaves this many bytes unread is dropped."""
        self.transport.set_write_buffer_limits(backlog)

    def write(self, text: bytes) -> None:
        """Frames the text itself, which is several times faster than the way through ASGI."""
        if self.close_sent or self.transport.is_closing():
            return
        size = len(text)
        if size < 126:
            header = _SHORT(_TEXT, size)
        else:
            header = _MEDIUM(_TEXT, 126, size) if size < 65536 else _LONG(_TEXT, 127, size)
        self.transport.write(header + text)

    def interrupt(self) -> None:
        """Ends the application's wait for a message."""
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})

    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[EXTENSION] = self
        try:
            await super().run_asgi()
        finally:
            del extensions[EXTENSION]

    def pause_writing(self) -> None:
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        self.transport.abort()  # a close would wait for the backlog to drain
