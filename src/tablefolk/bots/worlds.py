"""Imagines the states that a seat's views could have come from. It never sees the real one.

It plays a game of its own, and at each step takes the event that brings its view closest to the
seat's. What the seat has not seen is guessed, and a guess that turns out wrong is changed.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from tablefolk.engine.position import opening, plain
from tablefolk.engine.rules import AnyView, RecordEvent

#: Work is counted in events tried: for one view, for all that came before it, and for variety.
_FOR_A_VIEW, _FOR_THE_PAST, _FOR_VARIETY = 2_500, 6_000, 3_000
#: A walk ends after a round of moves, and this many more, that bring the view no closer.
_PATIENCE = 4
_WRONG_TURN = 1000
#: One attempt in so many questions every guess, however old.
_WHOLE_SWEEP = 3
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
        self._patience = view.players + _PATIENCE
        self._target: Any = None
        self._target_sight = b""
        self._work = self._limit = 0

    def behind(self, views: Sequence[AnyView], most: int) -> list[Any]:
        """Up to `most` states that fit the last of these views, which are new since last time."""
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
        return self._varied(most)

    def _towards(self, view: AnyView, line: _Line) -> _Line:
        self._target = plain([view.to_act, view.legal_moves, view.table])
        self._target_sight = _encode([view.to_act, view.legal_moves, view.table])
        self._limit, known = self._work + _FOR_A_VIEW, len(line)
        best = line, gap = self._walked(line)
        for attempt in count(1):
            if not (best[1] and _doubtful(best[0], known)) or self._work > self._limit:
                break
            # Most wrong guesses are among the latest, which are also the cheapest to change.
            latest = 0 if attempt % _WHOLE_SWEEP == 0 else -2 * view.players
            places = _doubtful(line, known)[latest:]
            mended, smaller = self._walked(self._mended(line, places, gap))
            best = (mended, smaller) if smaller < best[1] else best
            if smaller >= gap:  # no one change helps, but several may
                mended = best[0]
                for at in _doubtful(mended, known)[-view.players - 1 :]:
                    mended = self._redrawn(mended, at) or mended
                mended, smaller = self._walked(mended)
            line, gap = mended, smaller
            best = (line, gap) if gap < best[1] else best
        return best[0]

    def _walked(self, line: _Line) -> tuple[_Line, float]:
        """The line with the further events that bring it closest, and how far it then is."""
        best = line, self._gap(line[-1].state)
        in_vain = 0
        for _ in range(_LONGEST_WALK):
            events = self._events(line[-1].state)
            if not (best[1] and events) or in_vain > self._patience or self._work > self._limit:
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

    def _mended(self, line: _Line, places: list[int], gap: float) -> _Line:
        """Changes the events at these places, one at a time, wherever that brings it closer."""
        for at in reversed(places):
            for event in (each for each in line[at].others if each[0] == line[at].event[0]):
                if not gap or self._work > self._limit:
                    return line
                other = self._changed(line, at, event)
                if other and (closer := self._gap(other[-1].state)) < gap:
                    line, gap = other, closer
        return line

    def _redrawn(self, line: _Line, at: int) -> _Line | None:
        """The line with another move by the same seat, or another outcome."""
        (seat, _), before = line[at].event, line[at - 1].state
        if seat is not None:
            return self._changed(line, at, (seat, self._rng.choice(self.rules.moves(before, seat))))
        outcomes, weights = zip(*self.rules.chances(before), strict=True)
        return self._changed(line, at, (None, self._rng.choices(outcomes, weights)[0]))

    def _varied(self, most: int) -> list[Any]:
        """Guesses anew, again and again, and keeps what looks the same to the seat."""
        line, limit = self._line, self._work + _FOR_VARIETY
        guesses = [at for at, step in enumerate(line) if step.guessed]
        states, sight = [line[-1].state], self._sight(line[-1].state)
        while guesses and len(states) < most and self._work < limit:
            at = guesses[-1 - int(len(guesses) * self._rng.random() ** 2)]  # mostly a late one
            other = self._redrawn(line, at)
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
        # A reveal that is guessed wrongly can be mended, so it beats stopping short of it.
        return board + min(moves, 50) / 100 + (_WRONG_TURN + awaited if awaited else 0)


def _doubtful(line: _Line, known: int) -> list[int]:
    return [at for at, step in enumerate(line) if step.guessed or at >= known]


def _difference(one: Any, other: Any) -> float:
    """About how many values differ between two pieces of JSON data."""
    if one == other:
        return 0.0
    if type(one) is dict and type(other) is dict:
        return sum(_difference(one.get(name), other.get(name)) for name in one | other)
    if type(one) is list and type(other) is list:
        shorter, longer = sorted((one, other), key=len)
        in_order = sum(map(_difference, one, other)) + _size(longer[len(shorter) :])
        # A sorted hand or a list of squares shifts as it grows, so it is also compared as a set.
        extra: list[Any] = []
        missing = list(other)
        for item in one:
            (missing.remove if item in missing else extra.append)(item)
        order = 0.5 if len(one) == len(other) else 0.01
        return min(in_order, _size(extra) + _size(missing) + order * in_order)
    return float(max(1, _size(one), _size(other)))


def _size(value: Any) -> int:
    if type(value) is dict:
        value = list(value.values())
    return sum(map(_size, value)) if type(value) is list else 1
