"""Reads a room, or one game's record, back from the text of its log."""

import logging
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Struct, structs

from tablefolk.engine.position import parse_move
from tablefolk.engine.records import public_record
from tablefolk.rooms import events as e
from tablefolk.rooms.apply import apply, count_entry
from tablefolk.rooms.laying import lay
from tablefolk.rooms.pack import Pack
from tablefolk.rooms.room import Room
from tablefolk.rooms.table import Table

#: Raise it with any change to `Room` or to what an event does. Older snapshots are then ignored.
_SNAPSHOT_VERSION = 3
_decode = msgspec.json.Decoder(e.Entry).decode
_logger = logging.getLogger(__name__)


class _Snapshot(Struct):
    version: int
    room: Room


class PastGame(Struct):
    #: As the room offers it.
    record: dict[str, Any]
    blanks: frozenset[str]
    number: int
    #: The host's word pack, if it was played with one.
    pack: str | None


def snapshot_of(room: Room) -> str:
    """The room without its tables and packs, so that loading need not read its whole history."""
    bare = structs.replace(room, tables={}, packs={})
    return msgspec.json.encode(_Snapshot(_SNAPSHOT_VERSION, bare)).decode()


def from_snapshot(text: str, packs: Iterable[tuple[int, str]]) -> Room | None:
    """Takes the entries that hold the room's packs. Gives `None` for a snapshot of no use."""
    try:
        snapshot = msgspec.json.decode(text, type=_Snapshot)
        entries = [_decode(entry) for number, entry in packs if number < snapshot.room.entries]
    except msgspec.DecodeError:
        return None
    for event in (event for entry in entries for event in entry.events):
        if isinstance(event, e.PackChanged) and event.words:
            snapshot.room.packs[event.name] = Pack(event.words)
    return snapshot.room if snapshot.version == _SNAPSHOT_VERSION else None


def load(room: Room, rows: Sequence[tuple[int, str]]) -> e.Events:
    """Applies numbered entries, and gives their events. Any exception means a damaged log.

    Only the games that are still on a table are replayed, and a fault in one costs only that one.
    """
    entries = [_decode(text) for _, text in rows]
    clearings = (at for at, entry in enumerate(entries) if e.Cleared() in entry.events)
    last_clearing = max(clearings, default=0)
    for at, (entry, (number, text)) in enumerate(zip(entries, rows, strict=True)):
        if number != room.entries:
            raise ValueError(f"entry {room.entries} is missing")
        for event in entry.events:
            apply(room, event)
            if at >= last_clearing and isinstance(event, e.GameEvent):
                _replay(room, event)
        count_entry(room, entry, len(text))
    for number, table in list(room.tables.items()):
        try:
            if table.running != (number in room.unfinished):
                raise ValueError("the game now ends at another point")
            room.tables[number] = table.drawn()
        except Exception as error:
            _drop(room, table.started, error)
    return [event for entry in entries for event in entry.events]


def past_game(entries: Iterable[str]) -> PastGame | None:
    """One game from its entries, or `None` unless it was played to its end."""
    table = finished = None
    for entry in map(_decode, entries):
        for event in entry.events:
            if isinstance(event, e.Started):
                table = Table.laid(event, {})
            elif isinstance(event, e.Finished):
                finished = event
            elif table and isinstance(event, e.GameEvent):
                table = table.after(event)
    if table is None or finished is None or finished.result is None:
        return None
    record = public_record(table.position) | {
        "names": finished.names,
        "bots": finished.bots,
        "date": datetime.fromtimestamp(finished.at, UTC).isoformat(),
        "result": msgspec.to_builtins(finished.result),
    }
    marks = {"practice": finished.practice, "timer": table.started.timer, "folk": finished.figures}
    record |= {name: mark for name, mark in marks.items() if mark}
    return PastGame(record, table.blanks, table.number, table.started.pack)


def ending_of(entries: Iterable[str]) -> e.Finished | None:
    """How a game ended, which needs none of its rules."""
    events = (event for entry in map(_decode, entries) for event in entry.events)
    return next((event for event in events if isinstance(event, e.Finished)), None)


def _replay(room: Room, event: e.GameEvent) -> None:
    table = room.tables.get(event.number)
    started = event if isinstance(event, e.Started) else table.started if table else None
    if started is None:
        return
    try:
        if table is None:
            room.tables[event.number] = lay(room, started)
        else:
            position = table.position
            if isinstance(event, e.Moved):
                position.check(event.seat, parse_move(position.rules, event.move))
            if isinstance(event, e.Finished) and position.result != event.result:
                raise ValueError("the game now has another result")
            room.tables[event.number] = table.after(event)
    except Exception as error:  # a game's code may raise anything, or be gone
        _drop(room, started, error)


def _drop(room: Room, started: e.Started, error: Exception) -> None:
    message = "Game %d of room %s (%s) cannot be shown: %s"
    _logger.warning(message, started.number, room.code, started.game, type(error).__name__)
    room.tables.pop(started.number, None)
