"""A game in progress. Every move gives a new `Match`."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from random import Random, SystemRandom
from typing import Any

import msgspec
from msgspec import Struct, structs

from tablefolk.engine.deck import WordOptions
from tablefolk.engine.errors import BadSetup, IllegalMove, Refusal, cause_of, shown, worded
from tablefolk.engine.rules import AnyRules, AnyView, Event, Result, View, package_of, type_of
from tablefolk.engine.shelf import part_of, rules_of, voice_of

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
    #: The names of the options that were given, which are the ones that the record keeps.
    given: tuple[str, ...]
    #: The options without those that no view may hold.
    shown_options: Any
    seed: int | None


class Position(Struct, frozen=True, gc=False):
    """A match in typed form, as the rest of the package uses it. `Match` is its JSON face."""

    setup: Setup
    state: Any
    events: tuple[Event, ...]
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
        after = self.after(seat, move)
        return after if after.awaited else after.with_chance_settled()

    def check(self, seat: int, move: Any) -> None:
        rules, state = self.setup.rules, self.state
        if not self.awaited:
            raise Refusal("game_over" if self.result else "chance_is_due")
        if rules.lists(state, seat, move):
            return
        open_moves = rules.open_moves(state, seat)
        if not open_moves and not rules.moves(state, seat):
            raise Refusal("not_your_turn")
        try:
            _encode(move)
        except UnicodeEncodeError as error:  # half a surrogate pair could never be saved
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
            rules.table(state, seat),
        )

    def record(self) -> dict[str, Any]:
        setup = self.setup
        record: dict[str, Any] = plain(
            {
                "format": RECORD_FORMAT,
                "game": setup.rules.info.id,
                "players": setup.players,
                "options": {name: getattr(setup.options, name) for name in setup.given},
                "events": [
                    {"chance": action} if seat is None else {"seat": seat, "move": action}
                    for seat, action in self.events
                ],
            }
        )
        return record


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
        moves: list[dict[str, Any]] = _decode(_encode(setup.rules.moves(position.state, seat)))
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
            raise worded(IllegalMove, refusal, package_of(self.game)) from None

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
        from tablefolk import replay  # the record is the save format, for pickle too

        return replay, (self.record(), self._position.setup.seed)

    def __repr__(self) -> str:
        say = voice_of(self.game, "en")
        terminal = part_of(self.game, "terminal")
        if result := self.result:
            status = f"scores {list(result.scores)}, winners {list(result.winners)}"
        else:
            status = f"to act: {', '.join(map(str, self.to_act))}"
        title = f"<{say('name')}, {status}>"
        if terminal is None:
            return title
        names = [f"Seat {seat}" for seat in range(self.players)]
        return f"{title}\n{terminal.draw(self._position.view(None), names, say)}"

    def _identity(self) -> tuple[object, ...]:
        position = self._position
        return self.game, self.players, position.setup.options, position.events

    def _seat(self, seat: object) -> int:
        number = _whole_number(seat)
        if number is None or not 0 <= number < self.players:
            refusal = Refusal("no_such_seat", seat=shown(seat), last=self.players - 1)
            raise worded(IllegalMove, refusal)
        return number


def start(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
) -> Match:
    """A new match. `players` defaults to the smallest head count."""
    return Match(opening(game, players, options, seed).with_chance_settled())


def opening(
    game: str, players: int | None, options: Mapping[str, Any] | None, seed: int | None = None
) -> Position:
    """The position before the first event, which may be a roll or a draw."""
    rules = rules_of(game)
    try:
        count = _head_count(rules, players)
        given = {} if options is None else options
        parsed = _parse_options(rules, given)
        shown_options = parsed
        if isinstance(parsed, WordOptions):
            shown_options = structs.replace(parsed, words=(), stale=())
        setup = Setup(rules, count, parsed, tuple(given), shown_options, parse_seed(seed))
        state = rules.setup(count, parsed)
    except Refusal as refusal:
        raise worded(BadSetup, refusal, package_of(game)) from None
    return Position(setup, state, (), rules.awaited(state))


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
    if seed is not None and _whole_number(seed) is None:
        raise Refusal("bad_seed", seed=shown(seed))
    return _whole_number(seed)


def plain(value: object) -> Any:
    """Fresh JSON data: lists and dicts only, which the caller is free to change."""
    return _decode(_encode(value))


def _head_count(rules: AnyRules, players: object) -> int:
    least, most = rules.info.min_players, rules.info.max_players
    count = least if players is None else _whole_number(players)
    if count is None or not least <= count <= most:
        seats = str(least) if least == most else f"{least}–{most}"
        raise Refusal("bad_head_count", game=rules.info.name, seats=seats, given=shown(players))
    return count


def _parse_options(rules: AnyRules, options: object) -> Any:
    try:
        parsed = _convert(options, rules.options_type)
        _encode(parsed)
    except (msgspec.ValidationError, UnicodeError) as error:
        known = ", ".join(rules.options_type.__struct_fields__) or "-"
        raise Refusal("bad_option", cause=cause_of(error), known=known) from None
    return parsed


def _whole_number(value: Any) -> int | None:
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None
