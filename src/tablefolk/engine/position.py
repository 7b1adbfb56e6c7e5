"""A game in progress, in typed form. Every move gives a new `Position`."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from random import Random, SystemRandom
from typing import Any

import msgspec
from msgspec import Struct, structs

from tablefolk.engine.deck import WordOptions
from tablefolk.engine.errors import BadSetup, Refusal, cause_of, error_from, shown
from tablefolk.engine.guarded import Guarded
from tablefolk.engine.rules import AnyRules, AnyView, RecordEvent, Result, View, package_of, type_of
from tablefolk.engine.shelf import rules_of

RECORD_FORMAT = 1

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder().decode
_convert = msgspec.convert
_UNPREDICTABLE = SystemRandom()


class Setup(Struct, frozen=True, gc=False):
    """What never changes during a match."""

    rules: AnyRules
    players: int
    options: Any
    #: The options without those that no view may hold.
    shown_options: Any
    seed: int | None


class Position(Struct, frozen=True, gc=False):
    """A match in typed form, as the rest of the package uses it. `Match` is its JSON face."""

    setup: Setup
    state: Any
    events: tuple[RecordEvent, ...]
    awaited: tuple[int, ...]

    @property
    def rules(self) -> AnyRules:
        return self.setup.rules

    @property
    def result(self) -> Result | None:
        return None if self.awaited else self.setup.rules.result(self.state)

    def play(self, seat: int, move: Any) -> Position:
        """The position after a move and all the chance that follows it. Raises `Refusal`."""
        self.check(seat, move)
        self.rules.look_up(self.state, seat, move)
        after = self.after(seat, move)
        return after if after.awaited else after.with_chance_settled()

    def check(self, seat: int, move: Any) -> None:
        rules, state = self.setup.rules, self.state
        if not self.awaited:
            raise Refusal("game_over" if self.result else "chance_is_due")
        if move in (listed := rules.moves(state, seat)):
            return
        open_moves = rules.open_moves(state, seat)
        if not open_moves and not listed:
            raise Refusal("not_your_turn")
        try:
            _encode(move)
        except ValueError as error:  # half a surrogate pair, or 10**5000, could never be saved
            raise Refusal("malformed_move", cause=cause_of(error)) from None
        rules.check(state, seat, move)
        if type_of(move) not in open_moves:
            raise Refusal("not_now")

    def after(self, seat: int | None, action: Any) -> Position:
        """The position after one event that is known to be legal."""
        rules = self.setup.rules
        if seat is None:
            state = rules.resolve(self.state, action)
        else:
            state = rules.apply(self.state, seat, action)
        return Position(self.setup, state, (*self.events, (seat, action)), rules.awaited(state))

    def with_chance_settled(self) -> Position:
        position, seed = self, self.setup.seed
        while not position.awaited and (chances := position.rules.chances(position.state)):
            # A generator per event, so that a replayed match goes on as the first one did.
            rng = _UNPREDICTABLE if seed is None else Random(f"{seed:x}/{len(position.events)}")
            outcomes, weights = zip(*chances, strict=True)
            position = position.after(None, rng.choices(outcomes, weights)[0])
        return position

    def view(self, seat: int | None) -> AnyView:
        setup, state = self.setup, self.state
        rules = setup.rules
        legal_moves: Sequence[Any] = ()
        open_moves: tuple[str, ...] = ()
        if seat is not None and self.awaited:
            legal_moves, open_moves = rules.moves(state, seat), rules.open_moves(state, seat)
        return View(
            rules.info.id,
            setup.players,
            setup.shown_options,
            seat,
            self.awaited,
            legal_moves,
            open_moves,
            None if self.awaited else rules.result(state),
            rules.board(state, seat),
        )

    def record(self) -> dict[str, Any]:
        setup = self.setup
        record: dict[str, Any] = plain(
            {
                "format": RECORD_FORMAT,
                "game": setup.rules.info.id,
                "rules": setup.rules.version,
                "players": setup.players,
                "options": setup.options,
                "events": [
                    {"chance": action} if seat is None else {"seat": seat, "move": action}
                    for seat, action in self.events
                ],
            }
        )
        return record


def opening(
    game: str,
    players: int | None,
    options: Mapping[str, Any] | None,
    seed: int | None = None,
    version: int | None = None,
) -> Position:
    """The position before the first event, which may be a roll or a draw."""
    rules = rules_of(game, version)
    try:
        count = _head_count(rules, players)
        if isinstance(rules, Guarded):
            rules = rules.at_table_of(count)
        parsed = _parse_options(rules, {} if options is None else options)
        shown_options = parsed
        if isinstance(parsed, WordOptions):
            shown_options = structs.replace(parsed, words=(), stale=())
        setup = Setup(rules, count, parsed, shown_options, parse_seed(seed))
        state = rules.setup(count, parsed)
    except Refusal as refusal:
        raise error_from(BadSetup, refusal, package_of(game)) from None
    return Position(setup, state, (), rules.awaited(state))


def is_mid_round(before: Position, seat: int | None, after: Position) -> bool:
    """Whether a seat has made one of several choices, and the others are still to come."""
    others = tuple(each for each in before.awaited if each != seat)
    return seat in before.awaited and bool(others) and after.awaited == others


def parse_move(rules: AnyRules, move: object) -> Any:
    try:
        parsed = _convert(move, rules.move_type)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("malformed_move", cause=cause_of(error)) from None
    # With one type of move, msgspec would let the type go unsaid.
    if (type(move) is dict or isinstance(move, Mapping)) and "type" not in move:
        raise Refusal("malformed_move", cause="Object missing required field `type`")
    return parsed


def parse_seed(seed: object) -> int | None:
    if seed is not None and whole_number(seed) is None:
        raise Refusal("bad_seed", seed=shown(seed))
    return whole_number(seed)


def plain(value: object) -> Any:
    """Fresh JSON data: lists and dicts only, which the caller is free to change."""
    return _decode(_encode(value))


def _head_count(rules: AnyRules, players: object) -> int:
    least, most = rules.info.min_players, rules.info.max_players
    count = least if players is None else whole_number(players)
    if count is None or not least <= count <= most:
        seats = str(least) if least == most else f"{least}–{most}"
        raise Refusal("bad_head_count", game=rules.info.name, seats=seats, given=shown(players))
    return count


def _parse_options(rules: AnyRules, options: object) -> Any:
    try:
        parsed = _convert(options, rules.options_type)
        _encode(parsed)
        if (spoken := rules.info.word_languages) and parsed.language not in spoken:
            raise ValueError(f"its `language` is one of {', '.join(spoken)}")
    except (msgspec.ValidationError, ValueError) as error:
        known = ", ".join(rules.options_type.__struct_fields__) or "-"
        raise Refusal("bad_option", cause=cause_of(error), known=known) from None
    return parsed


def whole_number(value: Any) -> int | None:
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None
