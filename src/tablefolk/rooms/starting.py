"""Decides the commands that start games: for real, for practice, or from a record."""

import secrets
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from msgspec import structs

from tablefolk.engine.parts.bots import Level
from tablefolk.engine.position import Position, opening, plain
from tablefolk.engine.records import positions
from tablefolk.engine.shelf import has_part, policy_of, rules_of
from tablefolk.rooms import commands as c
from tablefolk.rooms import events as e
from tablefolk.rooms.change import logged
from tablefolk.rooms.evening import check_tables_are_free, morning_after
from tablefolk.rooms.events import Events
from tablefolk.rooms.laying import clearing
from tablefolk.rooms.lineup import (
    Lineup,
    next_game,
    next_tables,
    next_tournament_tables,
    sitting,
    table_options,
    without_words,
)
from tablefolk.rooms.names import bot_names
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Room, Sender

#: How far into a record a practice game may start.
_LATEST_TRY = 500


def start(room: Room, sender: Sender, command: c.Start) -> Events:
    if not all(table.started.practice for table in room.tables.values()):
        check_tables_are_free(room)
    return _start_planned(room, sender, practice=False)


def practise(room: Room, sender: Sender, command: c.Practise) -> Events:
    """Before a game, the host decides. A running game gives way only if its table agrees."""
    asker = room.speaker(sender.device, None)
    if room.playing:
        asked = _others_at_the_table(room, sender)
    elif room.is_host(sender.device, sender.present):
        asked = []
    else:
        game = _planned_game(room)
        tables = next_tables(room, sender.present, rules_of(game).info)
        if not any(person and person.device == sender.device for t in tables for person in t):
            raise RoomRefusal("watchers_do_not_practise")
        asked = [room.host(sender.present) or 0]
    if asked:
        return [e.PracticeAsked(asker.id, asked)]
    return _start_planned(room, sender, practice=True)


def answer_practice(room: Room, sender: Sender, command: c.AnswerPractice) -> Events:
    request, own = room.practice_asked, {person.id for person in room.people_on(sender.device)}
    withdraws = request is not None and request.person in own and not command.agree
    if request is None or not (withdraws or own.intersection(request.awaited)):
        raise RoomRefusal("nothing_to_answer")
    others = [person for person in request.awaited if person not in own]
    if others or not command.agree:
        return [e.PracticeAsked(request.person, others if command.agree else [])]
    return _start_planned(room, sender, practice=True)


def try_from(room: Room, sender: Sender, command: c.TryFrom) -> Events:
    check_tables_are_free(room)
    position, seat = _position_before(command.record, command.event)
    lineup: Lineup = [None] * position.setup.players
    lineup[seat] = room.speaker(sender.device, None)
    fillers = _Fillers(room, "expert")
    started = _started(room, sender, position, fillers.seated(lineup))
    planned = e.Planned(started.game, started.options, level=room.plan.level)
    events = logged(started.number, position.events)
    return [
        *fillers.joined,
        *clearing(room),
        planned,
        structs.replace(started, practice=True),
        *events,
    ]


class _Fillers:
    """The bots for empty seats: those that the room has brought in before, and then new ones."""

    def __init__(self, room: Room, level: Level) -> None:
        self.joined: Events = []
        self._bots = self._supply(room, level)

    def seated(self, lineup: Lineup) -> list[tuple[int, str]]:
        return [(person.id, person.name) if person else next(self._bots) for person in lineup]

    def _supply(self, room: Room, level: Level) -> Iterator[tuple[int, str]]:
        for bot in room.people.values():
            if bot.filler and bot.level == level and not bot.gone:
                yield bot.id, bot.name
        for person, name in zip(count(room.people_joined + 1), bot_names(room)):
            self.joined.append(e.Joined(person, name, level=level, filler=True))
            yield person, name


def _start_planned(room: Room, sender: Sender, *, practice: bool) -> Events:
    plan, game = room.plan, _planned_game(room)
    if not sitting(room, sender.present):
        raise RoomRefusal("nobody_sitting")
    info, is_round = rules_of(game).info, plan.rounds > 0 and not practice
    lineups = (next_tournament_tables if is_round else next_tables)(room, sender.present, info)
    fillers = _Fillers(room, plan.level)
    games: Events = []
    for table, lineup in enumerate(lineups):
        options = table_options(room, game, lineup, sender.screen_languages)
        position = opening(game, len(lineup), plain(options))
        started = _started(room, sender, position, fillers.seated(lineup))
        games.append(
            structs.replace(
                started,
                number=started.number + table,
                practice=practice,
                hints=plan.hints,
                pack=plan.pack,
                timer=0 if practice or info.cooperative else room.controls.timer,
                table=table,
                tables=len(lineups),
            )
        )
    # These are kept apart from the games' own, so that they outlast the deletion of one.
    events: Events = [*fillers.joined, *clearing(room), *morning_after(room, sender)]
    if room.closed:
        events.append(e.EveningClosed(False))
    if is_round:
        going_on = room.tournament if room.tournament and room.tournament.goes_on else None
        events.append(e.RoundBegun(len(going_on.played) + 1 if going_on else 1))
    elif not practice:
        if plan.starter is not None:
            events.append(structs.replace(plan, starter=None))
        if room.arranged:
            events.append(e.Arranged([]))
    return [*events, *games]


def _planned_game(room: Room) -> str:
    if (game := next_game(room)) is None:
        raise RoomRefusal("no_plan")
    return game


def _started(
    room: Room, sender: Sender, position: Position, seats: list[tuple[int, str]]
) -> e.Started:
    game, people = position.rules.info.id, [person for person, _ in seats]
    best_of = policy_of(game).best_of
    return e.Started(
        number=room.games_started + 1,
        game=game,
        rules=position.rules.version,
        options=without_words(plain(position.setup.options)),
        seats=people,
        names=[name for _, name in seats],
        link=secrets.token_urlsafe(12),
        seed=secrets.randbits(48),
        at=sender.now,
        best=room.ledger.best(game, people, same_people=best_of == "people") if best_of else None,
    )


def _others_at_the_table(room: Room, sender: Sender) -> list[int]:
    """Only a player who has yet to move may ask, and only where theirs is the one game."""
    table, *other_tables = room.tables.values()
    if other_tables or room.plan.rounds:
        raise RoomRefusal("game_running")
    devices = room.devices_at(table)
    if sender.device not in devices:
        raise RoomRefusal("watchers_do_not_practise")
    movers = {devices[seat] for seat, _ in table.position.events if seat is not None}
    if table.started.practice or sender.device in movers:
        raise RoomRefusal("too_late_to_practise")
    others = (seat for seat, device in enumerate(devices) if device not in (None, sender.device))
    return [room.person_at(table, seat).id for seat in others]


def _position_before(record: dict[str, Any], event: int) -> tuple[Position, int]:
    """Where a record stood before a move, without the secret choices made in the same round."""
    if isinstance(game := record.get("game"), str):
        name = rules_of(game).info.name
        if not has_part(game, "coach"):
            raise RoomRefusal("no_coach", game=name)
    steps = list(islice(positions(record), _LATEST_TRY))
    if not 0 <= event < len(steps) - 1 or (seat := steps[event + 1].events[-1][0]) is None:
        raise RoomRefusal("no_such_move")
    policy = policy_of(steps[0].rules.info.id)
    moment = policy.moment(steps[event].state)
    while moment and event and policy.moment(steps[event - 1].state) == moment:
        if seat not in steps[event - 1].awaited:
            break
        event -= 1
    return steps[event], seat
