"""uvicorn's WebSocket, with a short way in for a move, and a way out that never waits."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tablefolk.server.frames import WHOLE_TEXT, first_frame, framed

#: Where an application finds its `Line`, among the scope's extensions.
EXTENSION = "tablefolk.line"
#: Each costs a copy of the rest, so a flood is left to the library.
_FRAMES_AT_ONCE = 8


class _Inbox:
    """As much of `asyncio.Queue` as one reader needs, in far less memory."""

    __slots__ = ("_events", "_loop", "_reader")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._events: list[Any] = []
        self._reader: asyncio.Future[Any] | None = None

    def empty(self) -> bool:
        return not self._events

    def hand_over(self, event: Any) -> bool:
        """Gives it to the reader, if that is waiting."""
        if self._reader is None or self._reader.done():
            return False
        self._reader.set_result(event)
        return True

    def put_nowait(self, event: Any) -> None:
        if not self.hand_over(event):
            self._events.append(event)

    def get(self) -> asyncio.Future[Any]:
        self._reader = asyncio.Future(loop=self._loop)
        if self._events:
            self._reader.set_result(self._events.pop(0))
        return self._reader


class Line(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._inbox = _Inbox(self.loop)
        self.queue = self._inbox  # type: ignore[assignment]
        self._between_frames = False

    def open(self, backlog: int) -> None:
        """From now on, a client that leaves this many bytes unread is dropped."""
        self.transport.set_write_buffer_limits(backlog)

    def write(self, text: bytes) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(framed(text))

    def data_received(self, data: bytes) -> None:
        for _ in range(_FRAMES_AT_ONCE):
            if not (data and self._between_frames and (frame := first_frame(data))):
                break
            payload, end = frame
            event = {"type": "websocket.receive", "bytes": payload}
            if not (data[0] == WHOLE_TEXT and self._inbox.hand_over(event)):
                super().data_received(data[:end])
            data = data[end:]
        if data:
            # The handshake ends between frames. After any other rest, only the library knows.
            is_handshake = not self.handshake_initiated
            super().data_received(data)
            self._between_frames = is_handshake and data.endswith(b"\r\n\r\n")

    def receive(self) -> Awaitable[Any]:  # type: ignore[override]
        if self.read_paused and self._inbox.empty():  # uvicorn pauses while it has one queued
            self.read_paused = False
            self.transport.resume_reading()
        return self._inbox.get()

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
