"""Answers what a device sends beside commands. Nothing here waits."""

import asyncio

from msgspec import structs

from tablefolk.engine.errors import check_language
from tablefolk.engine.messages import Translator
from tablefolk.engine.position import Position
from tablefolk.rooms import chat, play, standings, views
from tablefolk.rooms.bests import bests
from tablefolk.rooms.blanks import made_in
from tablefolk.rooms.commands import Move
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Room
from tablefolk.rooms.sights import Sight, Sights
from tablefolk.server import jobs, wire
from tablefolk.server.audience import Ack
from tablefolk.server.client import Client
from tablefolk.server.hub import Hub
from tablefolk.server.live import LiveRoom
from tablefolk.server.refusal import ServerRefusal, explained


def answer(hub: Hub, live: LiveRoom, client: Client, request: wire.Request) -> None:
    if isinstance(request, wire.Ping):
        return client.tell(wire.Pong())
    if isinstance(request, wire.ReadIn):
        check_language(request.language)
        client.language = request.language
        return live.show_room([client])
    if (sight := client.sight) is None:
        raise RoomRefusal("join_first")
    room, sender = live.room, live.sender(client)
    match request:
        case wire.Signal():
            if (person := room.member(request.person)).device != client.device:
                raise RoomRefusal("not_your_seat")
            chat.check_may_speak(room, sender, person)
            signal = structs.replace(request, game=sight.table)
            hub.peers.pass_on(room, signal)
            live.audience.pass_on(signal)
        case wire.Look():
            if (
                sight.busy_at
                and request.game
                and not Sights(room).may_see(client.device, request.game)
            ):
                raise RoomRefusal("still_playing")
            client.wish = request.game or client.wish
            live.show_room([client], Ack(client, request.id))
        case wire.Check():
            moment = room.running_table(sight.table).shown.moment
            play.move(room, sender, Move(request.id, request.seat, moment, request.move))
            client.tell(wire.Reply(request.id, None))
        case wire.AskHint():
            position = play.position_for_hint(room, sender, request.seat)
            if client.hint and not client.hint.done():
                raise ServerRefusal("busy")
            client.hint = asyncio.create_task(_give_hint(hub, client, request, position))
        case wire.Question():
            client.tell(wire.Reply(request.id, _looked_up(room, sight, request)))
        case _:
            raise ServerRefusal("hello_first")


def _looked_up(room: Room, sight: Sight, question: wire.Question) -> object:
    match question:
        case wire.AskHistory():
            hides_round = room.playing and (bool(sight.busy_at) or not sight.people)
            return views.history(room, room.ledger.games, hides_round=hides_round)
        case wire.AskBests():
            return bests(room, sight.people)
        case wire.AskPack():
            if question.name not in room.packs:
                raise RoomRefusal("no_such_pack")
            return room.packs[question.name].words
        case wire.AskStandings():
            if room.tournament is None:
                raise RoomRefusal("no_tournament")
            check_language(question.language)
            names = {person.id: person.name for person in room.people.values()}
            say = Translator("tablefolk.rooms", question.language)
            return standings.as_csv(standings.standings_of(room), names, say)
    if (table := room.tables.get(sight.table or 0)) is None:
        raise RoomRefusal("no_game")
    return made_in(table.position.view(None).table, table.position.rules.board_type)


async def _give_hint(hub: Hub, client: Client, request: wire.AskHint, position: Position) -> None:
    record, timeout = position.record(), hub.settings.bot_timeout
    try:
        hint = await hub.bots.workers.run(timeout, jobs.hint_for, record, request.seat)
    except Exception as error:
        return client.tell(wire.refused(explained(error), request.id))
    client.tell(wire.Reply(request.id, hint))
