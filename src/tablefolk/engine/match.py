"""A game in progress. Every move gives a new `Match`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tablefolk.engine.errors import IllegalMove, Refusal, error_from, shown
from tablefolk.engine.position import Position, opening, parse_move, plain, whole_number
from tablefolk.engine.records import last_position
from tablefolk.engine.rules import Result, package_of
from tablefolk.engine.shelf import translator_of


class Match:
    """A game in progress. It never changes: `play` returns the next one.

    Get one from `tablefolk.start` or `tablefolk.replay`.
    """

    __slots__ = ("_position",)

    def __init__(self, position: Position) -> None:
        self._position = position

    @property
    def game(self) -> str:
        return self._position.rules.info.id

    @property
    def players(self) -> int:
        return self._position.setup.players

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that the game waits for: several in a secret choice, none when it is over."""
        return self._position.awaited

    @property
    def result(self) -> Result | None:
        position = self._position
        return None if position.awaited else position.result

    def legal_moves(self, seat: int) -> list[dict[str, Any]]:
        """The seat's moves, except those with free text or strokes: see a view's `open_moves`."""
        position = self._position
        setup = position.setup
        if type(seat) is not int or not 0 <= seat < setup.players:
            seat = self._seat(seat)
        if not position.awaited:
            return []
        moves: list[dict[str, Any]] = plain(setup.rules.moves(position.state, seat))
        return moves

    def play(self, seat: int, move: Mapping[str, Any]) -> Match:
        """The match after this move, and after any roll or draw that follows it."""
        position = self._position
        setup = position.setup
        if type(seat) is not int or not 0 <= seat < setup.players:
            seat = self._seat(seat)
        try:
            return Match(position.play(seat, parse_move(setup.rules, move)))
        except Refusal as refusal:
            raise error_from(IllegalMove, refusal, package_of(self.game)) from None

    def view(self, seat: int | None) -> dict[str, Any]:
        """All that the seat may know, as plain JSON data. `None` is a spectator."""
        view: dict[str, Any] = plain(
            self._position.view(None if seat is None else self._seat(seat))
        )
        return view

    def record(self) -> dict[str, Any]:
        """The whole match so far, secrets included, as plain JSON data."""
        return self._position.record()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return replay, (self.record(), self._position.setup.seed)

    def __repr__(self) -> str:
        from tablefolk.engine.panel_text import terminal_of

        say = translator_of(self.game, "en")
        terminal = terminal_of(self.game, self._position.rules.version)
        if result := self.result:
            status = f"scores {list(result.scores)}, winners {list(result.winners)}"
        else:
            status = f"to act: {', '.join(map(str, self.to_act))}"
        title = f"<{say('name')}, {status}>"
        names = [f"Seat {seat}" for seat in range(self.players)]
        return f"{title}\n{terminal.draw(self._position.view(None), names, say)}"

    def _identity(self) -> tuple[object, ...]:
        position = self._position
        return position.rules, self.players, position.setup.options, position.events

    def _seat(self, seat: object) -> int:
        number = whole_number(seat)
        if number is None or not 0 <= number < self.players:
            refusal = Refusal("no_such_seat", seat=shown(seat), last=self.players - 1)
            raise error_from(IllegalMove, refusal)
        return number


def start(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
) -> Match:
    """A new match. `players` defaults to the smallest head count."""
    return Match(opening(game, players, options, seed).with_chance_settled())


def replay(record: Mapping[str, Any], seed: int | None = None) -> Match:
    """The match at the end of a record. `seed` serves only for chance that the record lacks."""
    return Match(last_position(record, seed).with_chance_settled())
