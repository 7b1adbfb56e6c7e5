"""Answers what a device sends beside commands."""

from tablefolk.engine.errors import Refusal
from tablefolk.rooms.commands import Move
from tablefolk.rooms.decide import decide
from tablefolk.rooms.people import chat_allowed
from tablefolk.rooms.play import position_for_hint
from tablefolk.rooms.room import Sender
from tablefolk.server import jobs, wire
from tablefolk.server.client import Client
from tablefolk.server.live import LiveRoom


async def answer(live: LiveRoom, client: Client, request: wire.Request) -> None:
    hub, room = live.hub, live.room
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
