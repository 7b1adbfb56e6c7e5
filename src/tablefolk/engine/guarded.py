"""An installed game's rules, held to their promises, so that a fault costs only that game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeVar, cast, get_args

import msgspec

from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.faults import ANYTHING, ShapeError, blamed_on
from tablefolk.engine.layout import Layout
from tablefolk.engine.messages import Translator
from tablefolk.engine.rules import AnyRules, AnyView, Result, Rules, package_of

_Method = TypeVar("_Method", bound=Callable[..., Any])
_FACTS = "info", "options_type", "board_type", "move_type", "chance_type", "has_secrets", "version"
_MAY_REFUSE = "setup", "check", "look_up"
_encode = msgspec.json.Encoder().encode


def kinds_by_tag(union: Any) -> dict[str, Any]:
    return {str(kind.__struct_config__.tag): kind for kind in get_args(union) or [union]}


def _guarded(method: _Method) -> _Method:
    @wraps(method)
    def call(rules: Guarded, *arguments: Any) -> Any:
        try:
            return method(rules, *arguments)
        except ANYTHING as error:
            with blamed_on(rules.info.id, method.__name__):
                if not (isinstance(error, Refusal) and method.__name__ in _MAY_REFUSE):
                    raise
                _check_wording(rules.info.id, error)
            raise

    return cast("_Method", call)


class Guarded(Rules[Any, Any, Any, Any]):
    """Raises `GameError` where the rules raise, or give what a room could not store or show."""

    def __init__(self, rules: AnyRules, players: int) -> None:
        vars(self).update({name: getattr(rules, name) for name in _FACTS})
        self._rules, self._seats = rules, range(players)
        self._by_head_count = {players: self}

    def at_table_of(self, players: int) -> Guarded:
        if players not in self._by_head_count:
            self._by_head_count[players] = Guarded(self._rules, players)
        return self._by_head_count[players]

    @_guarded
    def setup(self, players: int, options: Any) -> Any:
        return self._rules.setup(players, options)

    @_guarded
    def awaited(self, state: Any) -> tuple[int, ...]:
        return self._as_seats(self._rules.awaited(state))

    @_guarded
    def moves(self, state: Any, seat: int) -> Sequence[Any]:
        moves = _listed(self._rules.moves(state, seat), "a list of moves")
        _check_actions(moves, self.move_type, "move_type")
        return moves

    @_guarded
    def open_moves(self, state: Any, seat: int) -> tuple[str, ...]:
        tags = tuple(_listed(self._rules.open_moves(state, seat), 'a tuple such as ("guess",)'))
        if strangers := [tag for tag in tags if tag not in kinds_by_tag(self.move_type)]:
            raise ShapeError(f"{shown(strangers[0])} is not the `tag` of a move")
        return tags

    @_guarded
    def check(self, state: Any, seat: int, move: Any) -> None:
        check: Callable[..., object] = self._rules.check
        if isinstance(check(state, seat, move), Refusal):
            raise ShapeError("it returns a `Refusal`, which it has to `raise`")

    @_guarded
    def look_up(self, state: Any, seat: int, move: Any) -> None:
        self._rules.look_up(state, seat, move)

    @_guarded
    def apply(self, state: Any, seat: int, move: Any) -> Any:
        return _a_state(self._rules.apply(state, seat, move))

    @_guarded
    def chances(self, state: Any) -> Sequence[tuple[Any, int]]:
        chances = _listed(self._rules.chances(state), "a list of (outcome, weight) pairs")
        if chances and not isinstance(chances[0], tuple | list):
            raise ShapeError(f"{shown(chances[0])} is not an (outcome, weight) pair")
        _check_actions([outcome for outcome, _ in chances], self.chance_type, "chance_type")
        if not all(weight > 0 for _, weight in chances):
            raise ShapeError("a weight is not above 0")
        return chances

    @_guarded
    def can_happen(self, state: Any, outcome: Any) -> bool:
        return self._rules.can_happen(state, outcome)

    @_guarded
    def resolve(self, state: Any, outcome: Any) -> Any:
        return _a_state(self._rules.resolve(state, outcome))

    @_guarded
    def board(self, state: Any, seat: int | None) -> Any:
        _encode(board := self._rules.board(state, seat))
        return board

    @_guarded
    def result(self, state: Any) -> Result | None:
        if (result := self._rules.result(state)) is None:
            if self.awaited(state) or self.chances(state):
                return None
            raise ShapeError("no seat is awaited and no chance is due, but there is no result")
        if not isinstance(result, Result):
            raise ShapeError(f"{shown(result)} is neither `None` nor made by `highest_wins`")
        scores = tuple(result.scores)
        if len(scores) != len(self._seats) or not all(map(_is_score, scores)):
            raise ShapeError(f"{shown(scores)} is not a whole number for each seat")
        return Result(scores, self._as_seats(result.winners))

    @_guarded
    def layout(self, view: AnyView, say: Translator) -> Layout | None:
        return self._rules.layout(view, say)

    def _as_seats(self, given: Sequence[int]) -> tuple[int, ...]:
        seats = tuple(_listed(given, "a tuple of seats, such as (0,)"))
        if not all(type(seat) is int and seat in self._seats for seat in seats):
            raise ShapeError(f"{shown(seats)} are not seats from 0 to {self._seats[-1]}")
        return seats


def _check_wording(game: str, refusal: Refusal) -> None:
    try:
        Translator(package_of(game), "en").phrase(refusal.phrase)
    except KeyError as lack:
        key = refusal.phrase.key
        raise ShapeError(f"the text `{key}` is missing, or a value for its gaps: {lack}") from None


def _listed(given: object, wanted: str) -> list[Any]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise ShapeError(f"{shown(given)} is not {wanted}")
    return list(given)


def _is_score(score: object) -> bool:
    return type(score) is int and abs(score) < 2**53  # a browser's numbers end there


def _a_state(state: Any) -> Any:
    if state is None:
        raise ShapeError("it returns no state")
    return state


def _check_actions(actions: list[Any], kind: Any, name: str) -> None:
    for action in actions:
        if kind is None or not isinstance(action, kind):
            raise ShapeError(f"{shown(action)} is not of the game's `{name}`")
    _encode(actions)
