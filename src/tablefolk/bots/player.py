"""Bots as the library offers them: JSON views in, JSON moves out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from random import Random
from typing import Any

import msgspec

from tablefolk.bots.own import GamesOwnBot, OwnBot
from tablefolk.engine.errors import BadSetup, IllegalMove, Refusal, cause_of, error_from, shown
from tablefolk.engine.packages import plugin_for
from tablefolk.engine.parts.bots import LEVELS, AnyStrategy, Level, Strategy
from tablefolk.engine.position import parse_seed, plain
from tablefolk.engine.rules import AnyView, View
from tablefolk.engine.shelf import part_of, rules_of


class Bot:
    """One seat's player. It gets that seat's views and nothing else, so it cannot cheat.

    Get one from `tablefolk.bot`.
    """

    __slots__ = ("_game", "_strategy")

    def __init__(self, game: str, strategy: AnyStrategy) -> None:
        self._game = game
        self._strategy = strategy

    def observe(self, view: Mapping[str, Any]) -> None:
        """Show the bot each new view of its seat. Bots that remember need them all."""
        with possible_view():
            self._strategy.observe(parse_view(view, self._game))

    def choose(self, view: Mapping[str, Any]) -> dict[str, Any]:
        """The bot's move in this view."""
        seen = parse_view(view, self._game)
        if not seen.legal_moves and not seen.open_moves:
            raise error_from(IllegalMove, Refusal("nothing_to_choose"))
        with possible_view():
            self._strategy.observe(seen)
            move: dict[str, Any] = plain(self._strategy.choose(seen))
        return move

    def __repr__(self) -> str:
        return f"<{self._strategy.level} bot for {self._game}>"


def bot(game: str, level: str = "medium", seed: int | None = None) -> Bot:
    """A bot for one seat, at the level "easy", "medium" or "expert"."""
    return Bot(game, strategy(game, level, seed))


def strategy(game: str, level: str, seed: int | None) -> AnyStrategy:
    """The game's own bot, or else the general search."""
    rules_of(game)
    try:
        known, rng = parse_level(level), Random(parse_seed(seed))
    except Refusal as refusal:
        raise error_from(BadSetup, refusal) from None
    if (kind := part_of(game, "bots")) is None:
        from tablefolk.bots.search import Search

        return Search(known, rng)
    made: AnyStrategy = (
        GamesOwnBot(game, kind, known, rng) if plugin_for(game) else kind(known, rng)
    )
    return made


def remembers(player: AnyStrategy | OwnBot) -> bool:
    """Whether showing it every view is worth the time."""
    if isinstance(player, OwnBot):
        return player.remembers
    return type(player).observe is not Strategy.observe


def parse_level(level: object) -> Level:
    for known in LEVELS:
        if level == known:
            return known
    raise Refusal("unknown_level", level=shown(level))


def parse_view(view: object, game: str | None = None) -> AnyView:
    named = view.get("game") if isinstance(view, Mapping) else None
    if not isinstance(named, str) or named != (game or named):
        raise error_from(BadSetup, Refusal("bad_view", cause=f"its game is {shown(named)}"))
    try:
        seen: AnyView = msgspec.convert(view, view_type(named))
        msgspec.json.encode(seen)  # half a surrogate pair is no text
    except (msgspec.ValidationError, ValueError) as error:
        raise error_from(BadSetup, Refusal("bad_view", cause=cause_of(error))) from None
    return seen


@contextmanager
def possible_view() -> Iterator[None]:
    """A view may have the right types, and still show what no game could reach."""
    try:
        yield
    except (ArithmeticError, AssertionError, LookupError, ValueError) as error:
        raise error_from(BadSetup, Refusal("bad_view", cause="no game could reach it")) from error


@cache
def view_type(game: str) -> Any:
    rules = rules_of(game)
    generic: Any = View
    return generic[rules.board_type, rules.move_type, rules.options_type]
