"""uvicorn's WebSocket, with a short way in for a move, and a way out that never waits."""

import asyncio
from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tablefolk.server.errands import Errands, errands_of
from tablefolk.server.frames import WHOLE_TEXT, first_frame, header

#: Where an application finds its `Line`, among the scope's extensions.
EXTENSION = "tablefolk.line"
#: Each costs a copy of the rest, so a flood is left to the library.
_FRAMES_AT_ONCE = 8

#: A message, or `None` once no more will come.
Heard = str | bytes | None


class Line(WebSocketsSansIOProtocol):
    """An application reads it with `listen` or `read`, and not with ASGI's `receive`."""

    # What each move touches, uvicorn's own too: its dictionary is too large for quick access.
    __slots__ = ("_between_frames", "_errands", "_inbox", "close_sent", "read_paused", "transport")

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._errands = errands_of(self.loop)
        self._inbox = _Inbox(self._errands)
        self.queue = self._inbox  # type: ignore[assignment]
        self._between_frames = False

    def open(self, backlog: int) -> None:
        """From now on, a client that leaves this many bytes unread is dropped."""
        self.transport.set_write_buffer_limits(backlog)

    def write(self, text: bytes) -> None:
        self._errands.add(self._write, text)

    def listen(self, reader: Callable[[Heard], None]) -> None:
        """Calls `reader` once, with the next message. That is never before this returns."""
        inbox = self._inbox
        if inbox.unread:
            self._errands.add(reader, inbox.unread.pop(0))
            return
        inbox.reader = reader
        if self.read_paused:  # uvicorn pauses whenever it has queued a message
            self.read_paused = False
            self.transport.resume_reading()

    def read(self) -> asyncio.Future[Heard]:
        heard: asyncio.Future[Heard] = self.loop.create_future()
        self.listen(lambda data: None if heard.done() else heard.set_result(data))
        return heard

    def interrupt(self) -> None:
        """Ends the application's wait for a message."""
        self._inbox.put(None)

    def data_received(self, data: bytes) -> None:
        inbox, frames = self._inbox, 0
        while self._between_frames and frames < _FRAMES_AT_ONCE and (frame := first_frame(data)):
            payload, end = frame
            if data[0] == WHOLE_TEXT and inbox.reader:
                inbox.put(payload)
            else:
                super().data_received(data[:end])
            if not (data := data[end:]):
                return
            frames += 1
        # The handshake ends between frames. After any other rest, only the library knows.
        is_handshake = not self.handshake_initiated
        super().data_received(data)
        self._between_frames = is_handshake and data.endswith(b"\r\n\r\n")

    async def send(self, message: Any) -> None:
        self._errands.run()  # a close must not overtake what was written before it
        await super().send(message)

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

    def _write(self, text: bytes) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(header(len(text)) + text)


class _Inbox:
    """Stands in for the queue that uvicorn puts a socket's events in."""

    __slots__ = ("_errands", "reader", "unread")

    def __init__(self, errands: Errands) -> None:
        self._errands = errands
        self.reader: Callable[[Heard], None] | None = None
        self.unread: list[Heard] = []

    def put_nowait(self, event: dict[str, Any]) -> None:
        if event["type"] != "websocket.connect":
            self.put(event.get("text", event.get("bytes")))

    def put(self, data: Heard) -> None:
        if reader := self.reader:
            self.reader = None
            self._errands.add(reader, data)
        else:
            self.unread.append(data)
