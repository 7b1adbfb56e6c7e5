"""Imagines the states that a seat's views could have come from. It never sees the real one.

It plays a game of its own, and at each step takes the event that brings its view closest to the
seat's. What the seat has not seen is guessed, and a guess that turns out wrong is changed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from tablefolk.engine.position import opening, plain
from tablefolk.engine.rules import AnyView, RecordEvent

#: Work is counted in events tried: for one view, for all that came before it, and for variety.
_FOR_A_VIEW, _FOR_THE_PAST, _FOR_VARIETY = 2_500, 8_000, 3_000
#: How many moves may bring the view no closer, before the guess is taken to be wrong.
_PATIENCE = 6
_LONGEST_WALK = 400
_encode = msgspec.json.Encoder(order="deterministic").encode


class _Step(Struct, frozen=True):
    event: RecordEvent
    #: The state after it, and the events that were possible in its place.
    state: Any
    others: Sequence[RecordEvent]
    #: Whether the seat could not tell it from another event.
    guessed: bool = False


_Line = list[_Step]


class Worlds:
    def __init__(self, view: AnyView, rng: Random) -> None:
        start = opening(view.game, view.players, plain(view.options))
        self.rules, self._rng, self._seat = start.rules, rng, view.seat or 0
        self._start = self._line = [_Step((None, None), start.state, ())]
        self._target: Any = None
        self._work = self._limit = 0

    def behind(self, views: Sequence[AnyView], count: int) -> list[Any]:
        """Up to `count` states that fit the last of these views, which are new since last time."""
        rules, start = self.rules, self._start[0].state
        if not rules.has_secrets and rules.board(start, self._seat) is start:
            return [views[-1].table]
        self._work = 0
        for view in views[:-1]:
            if self._work < _FOR_THE_PAST:
                self._line = self._towards(view, self._line)
        self._line = self._towards(views[-1], self._line)
        if self._gap(self._line[-1].state):  # it may be another game, or one that was taken back
            lines = self._line, self._towards(views[-1], self._start)
            self._line = min(lines, key=lambda line: self._gap(line[-1].state))
        return self._varied(count)

    def _towards(self, view: AnyView, line: _Line) -> _Line:
        self._target = plain([view.to_act, view.legal_moves, view.table])
        self._target_sight = _encode([view.to_act, view.legal_moves, view.table])
        self._limit, known = self._work + _FOR_A_VIEW, len(line)
        line, gap = self._walked(line)
        while gap and self._work < self._limit:
            mended, smaller = self._walked(self._mended(line, known, gap))
            if smaller >= gap:
                break
            line, gap = mended, smaller
        return line

    def _walked(self, line: _Line) -> tuple[_Line, float]:
        """The line with the further events that bring it closest, and how far it then is."""
        best = line, self._gap(line[-1].state)
        in_vain = 0
        for _ in range(_LONGEST_WALK):
            events = self._events(line[-1].state)
            if not (best[1] and events) or in_vain > _PATIENCE or self._work > self._limit:
                break
            step, gap = self._closest(line[-1].state, events)
            line = [*line, step]
            in_vain += step.event[0] is not None  # a long deal may show the seat nothing
            if gap < best[1]:
                best, in_vain = (line, gap), 0
        return best

    def _closest(self, state: Any, events: list[RecordEvent]) -> tuple[_Step, float]:
        alike: dict[bytes, list[tuple[RecordEvent, Any]]] = {}
        for event in events:
            after = self._after(state, event)
            alike.setdefault(self._sight(after), []).append((event, after))
        if self._target_sight in alike:
            sight, gap = self._target_sight, 0.0
        else:
            gap, _, sight = min((self._gap_of(each), self._rng.random(), each) for each in alike)
        event, after = self._rng.choice(alike[sight])
        return _Step(event, after, events, len(alike[sight]) > 1), gap

    def _mended(self, line: _Line, known: int, gap: float) -> _Line:
        """Changes guesses and the newest events, one at a time, wherever that brings it closer."""
        for at in reversed(range(1, len(line))):
            if not (line[at].guessed or at >= known):
                continue
            for event in line[at].others:
                if not gap or self._work > self._limit:
                    return line
                other = self._changed(line, at, event)
                if other and (closer := self._gap(other[-1].state)) < gap:
                    line, gap = other, closer
        return line

    def _varied(self, count: int) -> list[Any]:
        """Guesses anew, again and again, and keeps what looks the same to the seat."""
        line, limit = self._line, self._work + _FOR_VARIETY
        guesses = [at for at, step in enumerate(line) if step.guessed]
        states, sight = [line[-1].state], self._sight(line[-1].state)
        while guesses and len(states) < count and self._work < limit:
            at = guesses[-1 - int(len(guesses) * self._rng.random() ** 2)]  # old ones are known
            other = self._changed(line, at, self._drawn(line[at - 1].state))
            if other and self._sight(other[-1].state) == sight:
                line = other
                states.append(line[-1].state)
        return states

    def _changed(self, line: _Line, at: int, event: RecordEvent) -> _Line | None:
        """The line with one event replaced. A later one that no longer fits gives way."""
        changed = line[:at]
        for step in line[at:]:
            events = self._events(changed[-1].state)
            wanted = event if len(changed) == at else step.event
            if wanted not in events:  # as when two cards change places
                fresh = [each for each in events if each not in step.others] or events
                if not fresh:
                    self._work += 1
                    return None
                wanted = self._rng.choice(fresh)
            state = self._after(changed[-1].state, wanted)
            changed.append(_Step(wanted, state, events, step.guessed))
        return changed

    def _events(self, state: Any) -> list[RecordEvent]:
        rules = self.rules
        if awaited := rules.awaited(state):
            return [(seat, move) for seat in awaited for move in rules.moves(state, seat)]
        return [(None, outcome) for outcome, _ in rules.chances(state)]

    def _drawn(self, state: Any) -> RecordEvent:
        if self.rules.awaited(state):
            return self._rng.choice(self._events(state))
        outcomes, weights = zip(*self.rules.chances(state), strict=True)
        return None, self._rng.choices(outcomes, weights)[0]

    def _after(self, state: Any, event: RecordEvent) -> Any:
        self._work += 1
        seat, action = event
        if seat is None:
            return self.rules.resolve(state, action)
        return self.rules.apply(state, seat, action)

    def _sight(self, state: Any) -> bytes:
        rules, awaited = self.rules, self.rules.awaited(state)
        moves = rules.moves(state, self._seat) if awaited else ()
        return _encode([awaited, moves, rules.board(state, self._seat)])

    def _gap(self, state: Any) -> float:
        return self._gap_of(self._sight(state))

    def _gap_of(self, sight: bytes) -> float:
        if sight == self._target_sight:
            return 0.0
        awaited, moves, board = map(_difference, msgspec.json.decode(sight), self._target)
        # Whose turn it is swings to and fro on the way, so it must not outweigh the board.
        return board + (awaited + moves) / 100


def _difference(one: Any, other: Any) -> float:
    """From 0 for the same JSON data, to 1 for nothing in common."""
    if one == other:
        return 0.0
    if isinstance(one, dict) and isinstance(other, dict):
        names = sorted(one.keys() | other.keys())
        return sum(_difference(one.get(name), other.get(name)) for name in names) / len(names)
    if isinstance(one, list) and isinstance(other, list):
        longest = max(len(one), len(other))
        in_order = sum(map(_difference, one, other)) + abs(len(one) - len(other))
        shared = (Counter(map(repr, one)) & Counter(map(repr, other))).total()
        return min(in_order, longest - shared + in_order / 100) / longest
    if isinstance(one, int | float) and isinstance(other, int | float):
        return 1 - 0.2 / abs(one - other) if abs(one - other) >= 1 else 0.8
    return 1.0
