"""A room's WebSocket: one hello, then commands and requests."""

import asyncio
import logging
from typing import Any

from starlette.types import Receive, Scope, Send

from tablefolk.engine.errors import Error, Refusal
from tablefolk.rooms.commands import Command, Move
from tablefolk.rooms.decide import decide
from tablefolk.rooms.people import chat_allowed
from tablefolk.rooms.play import position_for_hint
from tablefolk.rooms.room import Sender
from tablefolk.server import jobs, wire
from tablefolk.server.client import SHUT_OUT, Client
from tablefolk.server.guards import Bucket, address_of, device_of, is_own_origin
from tablefolk.server.hub import Hub
from tablefolk.server.line import EXTENSION, Line
from tablefolk.server.live import LiveRoom
from tablefolk.store.database import StoreError

_HELLO_SECONDS = 10
_TRY_AGAIN_LATER = 1013
_PASSING_TROUBLE = {"not_saved", "too_many_guesses", "too_many_sockets", "too_fast"}
_logger = logging.getLogger(__name__)


async def serve_socket(hub: Hub, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    if not is_own_origin(scope, hub.settings.public_url):
        return await send({"type": "websocket.close"})
    await send({"type": "websocket.accept"})
    line: Line = scope["extensions"][EXTENSION]
    line.open(hub.settings.limits.backlog_bytes)
    client = Client(line)
    if live := await _greet(hub, client, address_of(scope), receive):
        live.enter(client)
        try:
            # In a task of its own, each wake-up need not descend through all that called this.
            await asyncio.create_task(_listen(hub, live, client, receive))
        finally:
            live.leave(client)
    if client.close_code:
        await send({"type": "websocket.close", "code": client.close_code})


async def _listen(hub: Hub, live: LiveRoom, client: Client, receive: Receive) -> None:
    allowance = Bucket(hub.settings.limits.messages)
    while (data := _payload(await receive())) is not None and client.close_code is None:
        if not allowance.take():
            return client.dismiss(wire.refused(Refusal("too_fast")), _TRY_AGAIN_LATER)
        try:
            message = wire.read(data)
            if isinstance(message, Command):
                await live.submit(message, client)
            else:
                await _answer(hub, live, client, message)
        except Exception as error:
            client.tell(_refusal(error, wire.id_in(data)))


async def _greet(hub: Hub, client: Client, address: str, receive: Receive) -> LiveRoom | None:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            data = _payload(await receive())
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


async def _answer(hub: Hub, live: LiveRoom, client: Client, request: wire.Request) -> None:
    room = live.room
    if isinstance(request, wire.Ping):
        return client.tell(wire.Pong())
    if not client.admitted:
        raise Refusal("join_first")
    match request:
        case wire.Signal():
            if room.member(request.person).device != client.device:
                raise Refusal("not_your_seat")
            if not chat_allowed(room):
                raise Refusal("chat_is_off")
            hub.peers.pass_on(room, request)
            live.show(request)
        case wire.Check():
            move = Move(request.id, request.seat, room.running_game().moment, request.move)
            decide(room, Sender(client.device, live.present, 0), move)
            client.tell(wire.Reply(request.id, None))
        case wire.AskHint():
            record = position_for_hint(room, client.device, request.seat).record()
            timeout = hub.settings.bot_timeout
            hint = await hub.bots.workers.run(timeout, jobs.hint_for, record, request.seat)
            client.tell(wire.Reply(request.id, hint))
        case wire.AskHistory():
            client.tell(wire.Reply(request.id, room.ledger.games))
        case wire.AskPack():
            if request.name not in room.packs:
                raise Refusal("no_such_pack")
            client.tell(wire.Reply(request.id, room.packs[request.name]))
        case _:
            raise Refusal("hello_first")


def _payload(event: Any) -> str | bytes | None:
    if event["type"] != "websocket.receive":
        return None
    payload: str | bytes = event.get("text") or event.get("bytes") or ""
    return payload


def _refusal(error: Exception, message: str | None) -> wire.Refused:
    if isinstance(error, Refusal | Error):
        return wire.refused(error, message)
    if isinstance(error, StoreError):
        return wire.refused(Refusal("not_saved"), message)
    _logger.error("A message could not be handled.", exc_info=error)
    return wire.refused(Refusal("failed"), message)
