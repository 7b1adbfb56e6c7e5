"""Plays a game at random, and says in plain words which promise it breaks."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import pairwise
from random import Random
from typing import Any

import msgspec

from tablefolk.bots.player import parse_view, strategy
from tablefolk.bots.simulation import play_game
from tablefolk.checks.variations import option_sets
from tablefolk.engine.catalogues import ENGLISH, Language
from tablefolk.engine.errors import Error, Refusal, shown
from tablefolk.engine.faults import GameError
from tablefolk.engine.guarded import kinds_by_tag
from tablefolk.engine.messages import Phrase, Translator
from tablefolk.engine.packages import plugin_for
from tablefolk.engine.panels import for_screens, values_of
from tablefolk.engine.position import Position, is_mid_round, opening, plain
from tablefolk.engine.records import positions
from tablefolk.engine.rules import GameInfo, type_of
from tablefolk.engine.shelf import rules_of

CHECKS = "tablefolk.checks"
#: Random games for each head count and each variation.
GAMES = 5
LONGEST_GAME = 3_000
#: How many positions of a game, and moves in a position, the slower checks look at.
_SAMPLE, _MOVES = 20, 6
#: What people type into a free field, and random play would not.
_TYPED = ("", "a", "Zoë's 2 🦀", "long " * 40, -1, 0, 10**6)
#: WCAG's least contrast for text.
_CONTRAST = 4.5


class _FindingError(Exception):
    def __init__(self, kind: str, /, **gaps: object) -> None:
        self.phrase = Phrase(f"findings.{kind}", **gaps)


def check_game(game: str, language: Language = ENGLISH) -> list[str]:
    """What is wrong with a game, a sentence for each kind of fault. None means that it passes."""
    say, found = Translator(CHECKS, language), {}
    if plugin_for(game) is None:
        return [say("not_installed", game=shown(game))]
    try:
        info = rules_of(game).info
    except Error as error:
        return [error.message(language)]
    if _contrast_with_white(info.colour) < _CONTRAST:
        found["colour"] = say("findings.pale", colour=info.colour)
    for players, options, seed in _tables(info):
        # Bots take longest, so they play last, and only while nothing else is wrong.
        with_bots = seed == GAMES - 1 and not found
        for fault in _faults(game, players, options, seed, with_bots=with_bots):
            if isinstance(fault, _FindingError):
                kind, text = fault.phrase.key, say.phrase(fault.phrase)
            else:
                kind, text = fault.code, fault.message(language)
            chosen = "".join(f", {name}={value}" for name, value in options.items())
            found.setdefault(kind, say("where", finding=text, players=players, options=chosen))
    return list(found.values())


def _tables(info: GameInfo) -> Iterator[tuple[int, dict[str, Any], int]]:
    for players in range(info.min_players, info.max_players + 1):
        for options in option_sets(info.id):
            yield from ((players, options, seed) for seed in range(GAMES))


def _faults(
    game: str, players: int, options: dict[str, Any], seed: int, *, with_bots: bool
) -> Iterator[_FindingError | Error]:
    rng = Random(seed)
    try:
        steps = _random_game(opening(game, players, options, seed), rng)
    except (_FindingError, Error) as fault:
        # A game may refuse a variation at some head count.
        if not options or isinstance(fault, _FindingError | GameError):
            yield fault
        return
    checks: list[Callable[[list[Position], Random], None]]
    checks = [_record_replays, _refusals_change_nothing, _secrets_stay, _views_can_be_shown]
    for check in [*checks, _anything_can_be_typed] + [_bots_finish] * with_bots:
        try:
            check(steps, rng)
        except (_FindingError, Error) as fault:
            yield fault


def _random_game(position: Position, rng: Random) -> list[Position]:
    """Each position in which a seat is awaited, and the last."""
    steps = [position := position.with_chance_settled()]
    while position.awaited:
        if len(position.events) > LONGEST_GAME:
            raise _FindingError("endless", events=LONGEST_GAME)
        view = position.view(seat := rng.choice(position.awaited))
        if view.legal_moves:
            move = rng.choice(view.legal_moves)
        elif view.open_moves:
            move = strategy(view.game, "easy", rng.getrandbits(32)).choose(view)
        else:
            raise _FindingError("stuck", seat=seat, events=len(position.events))
        before = _snapshot(position)
        try:
            steps.append(position.play(seat, move))
        except Refusal:
            raise _FindingError("move_refused", move=_written(move)) from None
        if _snapshot(position) != before:
            raise _FindingError("changed_in_place", move=_written(move))
        position = steps[-1]
    position.view(None)  # asks for the result
    return steps


def _record_replays(steps: list[Position], rng: Random) -> None:
    for _, action in steps[-1].events:
        if _read_as(type(action), plain(action)) != action:
            raise _FindingError("annotations", move=repr(action))
    played, reached = {len(step.events): step for step in steps}, 0
    try:
        for reached, again in enumerate(positions(steps[-1].record())):
            if reached in played and _views(again) != _views(played[reached]):
                raise _FindingError("replay_differs", events=reached)
    except GameError:
        raise
    except Error:
        raise _FindingError("replay_differs", events=reached + 1) from None


def _refusals_change_nothing(steps: list[Position], rng: Random) -> None:
    made = [move for seat, move in steps[-1].events if seat is not None]
    for position in _some(steps, _SAMPLE, rng):
        for seat in range(position.setup.players):
            before = _snapshot(position)
            for move in _some(made, _MOVES, rng):
                try:
                    position.check(seat, move)
                except Refusal:
                    if _snapshot(position) != before:
                        raise _FindingError("refusal_changes", move=_written(move)) from None


def _secrets_stay(steps: list[Position], rng: Random) -> None:
    """A choice is secret while others have yet to make theirs."""
    rules = steps[0].rules
    for before, after in _some(list(pairwise(steps)), _SAMPLE, rng):
        seat, move = after.events[len(before.events)]
        tables = [view["table"] for view in _views(before)]
        if not rules.has_secrets:
            if any(table != tables[0] for table in tables):
                raise _FindingError("undeclared_secrets")
            continue
        if rules.board(before.state, None) is before.state:
            raise _FindingError("state_shown")
        if seat is None or not is_mid_round(before, seat, after):
            continue
        for other in _some(list(rules.moves(before.state, seat)), _MOVES, rng):
            twin = before.after(seat, other)
            for one, two in zip(_views(after), _views(twin), strict=True):
                if one["seat"] != seat and one != two and is_mid_round(before, seat, twin):
                    gaps = {"move": _written(move), "other": _written(other)}
                    raise _FindingError("leak", seat=seat, field=_differing(one, two), **gaps)


def _views_can_be_shown(steps: list[Position], rng: Random) -> None:
    for position in steps:
        for view in map(position.view, _viewers(position)):
            for_screens(position.rules, view)
    for position in _some(steps, _SAMPLE, rng):
        for seen in _views(position):
            try:
                parse_view(seen)
            except Error as error:
                raise _FindingError("board_type", cause=str(error)) from None


def _anything_can_be_typed(steps: list[Position], rng: Random) -> None:
    rules = steps[0].rules
    kinds = kinds_by_tag(rules.move_type)
    fields = [
        (position, seat, kinds[tag])
        for position in steps
        for seat in position.awaited
        for tag in rules.open_moves(position.state, seat)
    ]
    # The last one often leads to the scoring.
    for position, seat, kind in _some(fields[:-1], _MOVES, rng) + fields[-1:]:
        for typed in _TYPED:
            if move := _read_as(kind, dict.fromkeys(kind.__struct_encode_fields__, typed)):
                with suppress(Refusal):
                    for_screens(rules, position.play(seat, move).view(seat))


def _read_as(kind: Any, data: object) -> Any:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError:
        return None


def _bots_finish(steps: list[Position], rng: Random) -> None:
    setup = steps[0].setup
    play_game(setup.rules.info.id, ["easy"] * setup.players, plain(setup.options), 0)


def _viewers(position: Position) -> list[int | None]:
    return [*range(position.setup.players), None]


def _views(position: Position) -> list[Any]:
    return [plain(position.view(seat)) for seat in _viewers(position)]


def _snapshot(position: Position) -> object:
    """A state of a plain class cannot be compared, so there its views have to do."""
    copy = deepcopy(position.state)
    return copy if copy == position.state else _views(position)


def _differing(one: dict[str, Any], other: dict[str, Any]) -> str:
    name = next(name for name in one | other if one.get(name) != other.get(name))
    inner: tuple[Any, Any] = one.get(name), other.get(name)
    return f"{name}.{_differing(*inner)}" if all(type(it) is dict for it in inner) else name


def _written(move: Any) -> str:
    return " ".join([type_of(move), *values_of(move).values()])


def _some(items: list[Any], count: int, rng: Random) -> list[Any]:
    return rng.sample(items, min(count, len(items)))


def _contrast_with_white(colour: str) -> float:
    shares = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))
