"""A room's WebSocket: one hello, then commands and requests, taken in the order they come."""

import asyncio
import time
from contextlib import suppress

from starlette.types import Receive, Scope, Send

from tablefolk.engine.errors import Error, check_language
from tablefolk.rooms import commands as c
from tablefolk.rooms.evening import is_overnight
from tablefolk.server import wire
from tablefolk.server.client import SHUT_OUT, TRY_AGAIN_LATER, Client
from tablefolk.server.codes import device_of
from tablefolk.server.hub import Hub
from tablefolk.server.live import LiveRoom
from tablefolk.server.origins import address_of, is_own_origin
from tablefolk.server.refusal import ServerRefusal, explained
from tablefolk.server.requests import answer
from tablefolk.server.throttle import Bucket
from tablefolk.store.database import StoreError

_HELLO_SECONDS = 10
_PASSING_TROUBLE = {"not_saved", "too_many_guesses", "too_many_sockets", "too_fast"}


async def serve_socket(hub: Hub, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()  # the wish to connect
    if not is_own_origin(scope, hub.settings.public_url):
        return await send({"type": "websocket.close"})
    await send({"type": "websocket.accept"})
    client = Client(hub.settings.limits.backlog_bytes)
    if (live := await _greet(hub, client, address_of(scope), receive)) is None:
        return await client.deliver(send)
    listening = asyncio.create_task(_listen(hub, live, client, receive))
    try:
        live.enter(client)
        await client.deliver(send)
    finally:
        live.leave(client)
        async with live.lock:  # so that no command is cut off between its commit and its telling
            listening.cancel()


async def _listen(hub: Hub, live: LiveRoom, client: Client, receive: Receive) -> None:
    limits = hub.settings.limits
    allowance = Bucket(limits.messages)
    while (data := await _next_message(receive)) is not None and not client.is_leaving:
        if not allowance.take():
            return client.dismiss(ServerRefusal("too_fast"), TRY_AGAIN_LATER)
        try:
            message = wire.read(data, limits.message_bytes)
            if not isinstance(message, c.Command):
                answer(hub, live, client, message)
                continue
            if not isinstance(message, c.Move):  # a game itself sets a limit to its moves
                await hub.commands.wait_for(client.device)
            await live.submit(message, client)
            if isinstance(message, c.Plan | c.AddBot):
                hub.bots.get_ready(live)
        except Exception as error:
            client.tell(wire.refused(explained(error), wire.id_in(data)))
    client.close(TRY_AGAIN_LATER, 0)


async def _greet(hub: Hub, client: Client, address: str, receive: Receive) -> LiveRoom | None:
    data = None
    with suppress(TimeoutError):
        async with asyncio.timeout(_HELLO_SECONDS):
            data = await _next_message(receive)
    if data is None:
        client.close(TRY_AGAIN_LATER)
        return None
    try:
        hello = wire.read(data, hub.settings.limits.message_bytes)
        if not isinstance(hello, wire.Hello):
            raise ServerRefusal("hello_first")
        if hello.language is not None:
            check_language(hello.language)
        client.language = hello.language
        client.device = device_of(hello.token)
        live = await hub.admission.find(hello.room, client.device, address)
        await _begin_evening_if_due(live)
        if hello.key:  # before the door is shown, since a key also lifts a ban
            with suppress(Error):  # the device learns why when it shows the key as a command
                await live.submit(c.Own(f"key-{hello.key[-20:]}", hello.key), client)
        hub.admission.make_way(live, client)
    except Exception as error:
        reason = explained(error)
        client.dismiss(reason, TRY_AGAIN_LATER if reason.code in _PASSING_TROUBLE else SHUT_OUT)
        return None
    return live


async def _begin_evening_if_due(live: LiveRoom) -> None:
    if is_overnight(live.room, int(time.time())):
        with suppress(Error, StoreError):  # the room can still be seen
            await live.submit(c.NewEvening(f"evening-{live.room.ledger.evening}"))


async def _next_message(receive: Receive) -> str | bytes | None:
    event = await receive()
    if event["type"] != "websocket.receive":
        return None
    data: str | bytes = event.get("text") or event.get("bytes") or ""
    return data
