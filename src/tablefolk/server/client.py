"""One open socket, as a room sees it."""

from collections.abc import Sequence

from tablefolk.server import wire
from tablefolk.server.line import Line

#: Tells the web client not to come back by itself.
SHUT_OUT = 4000


class Client:
    __slots__ = ("_line", "admitted", "close_code", "device", "seats")

    def __init__(self, line: Line) -> None:
        self._line = line
        #: Set once it is dismissed. Its own task then closes the socket.
        self.close_code: int | None = None
        self.device = ""
        self.admitted = False
        self.seats: Sequence[int] = ()

    def tell(self, message: wire.Outgoing) -> None:
        if self.close_code is None:
            self._line.write(wire.write(message))

    def dismiss(self, reason: wire.Refused, code: int = SHUT_OUT) -> None:
        self.tell(reason)
        self.close_code = self.close_code or code
        self._line.interrupt()
