"""A room's WebSocket: one hello, then commands and requests."""

import asyncio
import logging

from starlette.types import Scope, Send

from tablefolk.engine.errors import Error, Refusal
from tablefolk.rooms.commands import Command
from tablefolk.server import wire
from tablefolk.server.client import SHUT_OUT, Client
from tablefolk.server.guards import Bucket, address_of, device_of, is_own_origin
from tablefolk.server.hub import Hub
from tablefolk.server.line import EXTENSION, Heard, Line
from tablefolk.server.live import LiveRoom
from tablefolk.server.orders import Order
from tablefolk.server.requests import answer
from tablefolk.store.database import StoreError

_HELLO_SECONDS = 10
_TRY_AGAIN_LATER = 1013
_PASSING_TROUBLE = {"not_saved", "too_many_guesses", "too_many_sockets", "too_fast"}
_logger = logging.getLogger(__name__)


async def serve_socket(hub: Hub, scope: Scope, send: Send) -> None:
    if not is_own_origin(scope, hub.settings.public_url):
        return await send({"type": "websocket.close"})
    await send({"type": "websocket.accept"})
    line: Line = scope["extensions"][EXTENSION]
    line.open(hub.settings.limits.backlog_bytes)
    client = Client(line)
    if live := await _greet(hub, client, address_of(scope), line):
        live.enter(client)
        try:
            await _Conversation(live, client, line).over
        finally:
            live.leave(client)
    if client.close_code:
        await send({"type": "websocket.close", "code": client.close_code})


class _Conversation:
    """Takes a socket's messages one at a time: the next waits until the last is answered."""

    __slots__ = ("_allowance", "_answering", "_client", "_data", "_line", "_live", "over")

    def __init__(self, live: LiveRoom, client: Client, line: Line) -> None:
        self._live, self._client, self._line = live, client, line
        self._allowance = Bucket(live.hub.settings.limits.messages)
        self.over: asyncio.Future[None] = asyncio.Future()
        line.listen(self._hear)

    def _hear(self, data: Heard) -> None:
        client = self._client
        if data is None or client.close_code:
            return self._end()
        if not self._allowance.take():
            client.dismiss(wire.refused(Refusal("too_fast")), _TRY_AGAIN_LATER)
            return self._end()
        self._data = data
        try:
            message = wire.read(data)
        except Exception as error:
            return self._go_on(error)
        if isinstance(message, Command):
            Order(self._live, message, client, self._go_on).place()
        else:
            self._answering = asyncio.create_task(self._answer(message))

    async def _answer(self, request: wire.Request) -> None:
        try:
            await answer(self._live, self._client, request)
        except Exception as error:
            return self._go_on(error)
        finally:
            del self._answering
        self._go_on(None)

    def _go_on(self, error: Exception | None) -> None:
        if error:
            self._client.tell(_refusal(error, wire.id_in(self._data)))
        self._line.listen(self._hear)

    def _end(self) -> None:
        if not self.over.cancelled():
            self.over.set_result(None)


async def _greet(hub: Hub, client: Client, address: str, line: Line) -> LiveRoom | None:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            data = await line.read()
    except TimeoutError:
        return None
    if data is None:
        return None
    try:
        hello = wire.read(data)
        if not isinstance(hello, wire.Hello):
            raise Refusal("hello_first")
        client.device = device_of(hello.token)
        live = await hub.find(hello.room, client.device, address)
        # Those who only stand at the door can never crowd out those who belong.
        most = hub.settings.limits.sockets_per_room
        if len(live.clients) >= (most if live.room.admits(client.device) else most // 2):
            raise Refusal("too_many_sockets")
    except Exception as error:
        reason = _refusal(error, None)
        passing = reason.code in _PASSING_TROUBLE
        client.dismiss(reason, _TRY_AGAIN_LATER if passing else SHUT_OUT)
        return None
    return live


def _refusal(error: Exception, message: str | None) -> wire.Refused:
    if isinstance(error, Refusal | Error):
        return wire.refused(error, message)
    if isinstance(error, StoreError):
        return wire.refused(Refusal("not_saved"), message)
    _logger.error("A message could not be handled.", exc_info=error)
    return wire.refused(Refusal("failed"), message)
