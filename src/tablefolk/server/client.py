"""One open socket, as a room sees it."""

from collections.abc import Sequence

from starlette.types import Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tablefolk.server import wire

#: Tells the web client not to come back by itself.
SHUT_OUT = 4000


class Client:
    __slots__ = ("_send", "admitted", "device", "open", "seats")

    def __init__(self, send: Send) -> None:
        self._send = send
        self.open = True
        self.device = ""
        self.admitted = False
        self.seats: Sequence[int] = ()

    async def tell(self, message: wire.Outgoing) -> None:
        """Never waits: see `impatient_protocol`."""
        if self.open:
            try:
                await self._send({"type": "websocket.send", "text": wire.write(message)})
            except (OSError, RuntimeError):  # it has gone, and its own task is about to notice
                self.open = False

    async def dismiss(self, reason: wire.Refused, code: int = SHUT_OUT) -> None:
        await self.tell(reason)
        if self.open:
            self.open = False
            try:
                await self._send({"type": "websocket.close", "code": code})
            except (OSError, RuntimeError):
                return


def impatient_protocol(backlog: int) -> type[WebSocketsSansIOProtocol]:
    """uvicorn's sockets, except that a client that stops reading is dropped, not waited for."""

    class Impatient(WebSocketsSansIOProtocol):
        def start_keepalive(self) -> None:
            self.transport.set_write_buffer_limits(backlog)
            super().start_keepalive()

        def pause_writing(self) -> None:
            self.transport.abort()

        def keepalive_timeout(self) -> None:
            self.transport.abort()  # a close would wait for the backlog to drain

    return Impatient
