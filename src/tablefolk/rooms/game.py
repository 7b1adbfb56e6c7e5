"""The game on a room's table."""

from __future__ import annotations

from typing import Any

import msgspec

from tablefolk.engine.match import Position, opening
from tablefolk.engine.parts.bots import Level
from tablefolk.rooms.events import Started, UndoAsked


class Game:
    __slots__ = ("best", "position", "rewinds", "stand_ins", "started", "undo", "undo_floor")

    def __init__(self, started: Started, best: int | None) -> None:
        self.started = started
        #: The group's best total before this game.
        self.best = best
        self.position = self._opening()
        #: The bot's level, or the person, that plays a seat for its owner.
        self.stand_ins: dict[int, Level | int] = {}
        #: How many events lie behind the last reveal, roll or draw, and so can never be undone.
        self.undo_floor = 0
        self.undo: UndoAsked | None = None
        self.rewinds = 0

    @property
    def number(self) -> int:
        return self.started.number

    @property
    def running(self) -> bool:
        return bool(self.position.awaited)

    @property
    def moment(self) -> str:
        position = self.position
        stretch = position.setup.rules.moment(position.state)
        if stretch is None:
            return f"{self.started.number}.{self.rewinds}.{len(position.events)}"
        return f"{self.started.number}.{self.rewinds}:{stretch}"

    def move(self, seat: int, move: Any) -> None:
        before = self.position
        rules = before.setup.rules
        typed = msgspec.convert(move, rules.move_type)
        after = self.position = before.after(seat, typed)
        if not rules.can_undo(before.state, typed, after.state):
            self.undo_floor = len(after.events)
        self.undo = None

    def chance(self, outcome: Any) -> None:
        typed = msgspec.convert(outcome, self.position.rules.chance_type)
        self.position = self.position.after(None, typed)
        self.undo_floor = len(self.position.events)

    def rewind(self, events: int) -> None:
        position = self._opening()
        for seat, action in self.position.events[:events]:
            position = position.after(seat, action)
        self.position = position
        self.undo_floor = min(self.undo_floor, events)
        self.undo = None
        self.rewinds += 1

    def last_undoable(self, seat: int) -> int | None:
        """The index of the seat's last move, if nothing has been revealed since."""
        events = self.position.events
        if self.position.awaited:
            for index in range(len(events) - 1, self.undo_floor - 1, -1):
                if events[index][0] == seat:
                    return index
        return None

    def _opening(self) -> Position:
        started = self.started
        return opening(started.game, len(started.seats), started.options)
