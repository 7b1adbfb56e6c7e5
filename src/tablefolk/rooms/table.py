"""A table: one game being played. It never changes, and each event gives a new one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from tablefolk.engine.deck import WordRules
from tablefolk.engine.panels import for_screens
from tablefolk.engine.parts.bots import Level
from tablefolk.engine.parts.room import AnyPolicy, Question
from tablefolk.engine.position import Position, is_mid_round, opening
from tablefolk.engine.rules import AnyRules, AnyView, Frozen, RecordEvent
from tablefolk.engine.shelf import policy_of
from tablefolk.rooms import events as e
from tablefolk.rooms.blanks import blanked
from tablefolk.rooms.guesses import Guesses

_encode = msgspec.json.Encoder().encode


class Shown(Frozen, frozen=True):
    """All that is asked of the game about a position. A fault in the game shows in making it."""

    #: Names the stretch of play that a move must have been chosen in.
    moment: str = ""
    #: Each seat's view, and a spectator's, as JSON.
    views: tuple[Raw, ...] = ()
    spectators: Raw = Raw()
    redeals: tuple[str, ...] = ()
    chat_off: bool = False
    question: Question | None = None
    #: The words that have come up.
    words: Sequence[str] = ()


NOT_SHOWN = Shown()


class Table(Frozen, frozen=True):
    started: e.Started
    position: Position
    shown: Shown = NOT_SHOWN
    #: The bytes of all its moves, those that were taken back too.
    size: int = 0
    rewinds: int = 0
    #: How many events came before this stretch of play. A round of secret choices is one stretch.
    began: int = 0
    #: How many events lie behind the last reveal, roll or draw, and so can never be undone.
    undo_floor: int = 0
    undo: e.UndoAsked | None = None
    #: By seat: the bot's level, or the person, that plays for its owner.
    stand_ins: Mapping[int, Level | int] = {}
    #: The seats whose latest move a bot made, because their time had run out.
    late: frozenset[int] = frozenset()
    guesses: Guesses = Guesses()
    blanks: frozenset[str] = frozenset()

    @classmethod
    def laid(cls, started: e.Started, words: Mapping[str, Any]) -> Table:
        options = {**started.options, **words}
        return cls(started, opening(started.game, len(started.seats), options, None, started.rules))

    @property
    def number(self) -> int:
        return self.started.number

    @property
    def running(self) -> bool:
        return bool(self.position.awaited)

    @property
    def policy(self) -> AnyPolicy:
        return policy_of(self.started.game)

    def undoable(self, seat: int) -> int | None:
        """The index of the seat's last move, if that can be taken back. A timed one cannot."""
        events = self.position.events
        if not self.started.timer:
            for index in range(len(events) - 1, self.undo_floor - 1, -1):
                if events[index][0] == seat:
                    return index
        return None

    def opening(self) -> Position:
        setup = self.position.setup
        state = setup.rules.setup(setup.players, setup.options)
        return Position(setup, state, (), setup.rules.awaited(state))

    def after(self, event: e.GameEvent) -> Table:
        """The table after an event that is known to be legal. Call `drawn` after the last."""
        rules = self.position.rules
        match event:
            case e.Moved():
                late = self.late | {event.seat} if event.late else self.late - {event.seat}
                table = self._after((event.seat, msgspec.convert(event.move, rules.move_type)))
                return replace(table, size=self.size + len(_encode(event.move)), late=late)
            case e.Chanced():
                return self._after((None, msgspec.convert(event.outcome, rules.chance_type)))
            case e.Rewound():
                return self._rewound(event.events)
            case e.UndoAsked():
                return replace(self, undo=event if event.awaited else None)
            case e.StoodIn():
                stand_ins = {**self.stand_ins, event.seat: event.level or event.person}
                kept = {seat: player for seat, player in stand_ins.items() if player}
                return replace(self, stand_ins=kept, undo=None)
            case e.Guessed() if question := self._question():
                guesses = self.guesses.with_guess(question, event.person, event.choice)
                return replace(self, guesses=guesses)
            case e.Blanked():
                return replace(self, blanks=self.blanks | {event.what}, shown=NOT_SHOWN)
        return self

    def drawn(self) -> Table:
        """The table with its views."""
        if self.shown is not NOT_SHOWN:
            return self
        position, policy, running = self.position, self.policy, self.running
        rules, state, view = position.rules, position.state, position.view(None)
        stretch = policy.moment(state)
        suffix = f".{self.began}" if stretch is None else f":{stretch}"
        if self.blanks:
            view = replace(view, table=blanked(view.table, rules.board_type, self.blanks))
        shown = Shown(
            f"{self.number}.{self.rewinds}{suffix}",
            tuple([_sent(rules, position.view(seat)) for seat in range(view.players)]),
            _sent(rules, view),
            policy.fresh_setups(state) if running else (),
            running and not policy.chat_allowed(state),
            policy.question(view, len(position.events)) if running else None,
            rules.words_used(state) if isinstance(rules, WordRules) else (),
        )
        return replace(self, shown=shown)

    def _question(self) -> Question | None:
        return self.policy.question(self.position.view(None), len(self.position.events))

    def _after(self, event: RecordEvent) -> Table:
        seat, action = event
        before, after = self.position, self.position.after(seat, action)
        can_undo = (
            seat is not None
            and after.awaited
            and (
                not before.rules.has_secrets
                or self.policy.can_undo(before.state, action, after.state)
            )
        )
        floor = self.undo_floor if can_undo else len(after.events)
        guesses = self.guesses
        if guesses.waiting and (after.awaited or after.result):
            guesses = guesses.judged(self.policy, after.view(None))
        goes_on = before.rules.has_secrets and is_mid_round(before, seat, after)
        return replace(
            self,
            position=after,
            shown=NOT_SHOWN,
            began=self.began if goes_on else len(after.events),
            undo_floor=floor,
            undo=None,
            guesses=guesses,
        )

    def _rewound(self, events: int) -> Table:
        position = self.opening()
        for seat, action in self.position.events[:events]:
            position = position.after(seat, action)
        return replace(
            self,
            position=position,
            shown=NOT_SHOWN,
            rewinds=self.rewinds + 1,
            began=events,
            undo_floor=min(self.undo_floor, events),
            undo=None,
        )


def _sent(rules: AnyRules, view: AnyView) -> Raw:
    return Raw(_encode(for_screens(rules, view)))
