"""Reads a room, or one game's record, back from the text of its log."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

import msgspec

from tablefolk.engine.records import public_record
from tablefolk.rooms.events import Entry, GameEvent
from tablefolk.rooms.room import Room

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode


def written(entry: Entry) -> str:
    return _encode(entry).decode()


def take_in(room: Room, entries: Iterable[tuple[int, str]]) -> None:
    """Applies numbered entries. Any exception means that the log is damaged."""
    for number, text in entries:
        if number != room.entries:
            raise ValueError(f"entry {room.entries} is missing")
        room.apply(_decode(text))


def finished_record(entries: Iterable[str]) -> dict[str, Any] | None:
    """The record that a room offers of one game, or `None` unless the game is over."""
    room = Room("")
    for entry in map(_decode, entries):
        for event in entry.events:
            if isinstance(event, GameEvent):
                room.apply_to_game(event)
    if room.game is None or room.game.running:
        return None
    started = room.game.started
    date = datetime.fromtimestamp(started.at, UTC).isoformat()
    return {**public_record(room.game.position), "names": started.names, "date": date}
