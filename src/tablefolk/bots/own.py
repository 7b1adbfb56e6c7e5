"""Other people's bots: one that is named as `module:Class`, and one that an installed game has."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from random import Random
from typing import Any

import msgspec

from tablefolk.engine.errors import BadSetup, Error, Refusal, error_from, shown, text_of
from tablefolk.engine.faults import ANYTHING, ShapeError, blamed_on, described
from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.bots import Level, Strategy
from tablefolk.engine.position import plain
from tablefolk.engine.rules import AnyView

_LONGEST_MOVE = 200


def is_own_bot(name: object) -> bool:
    return isinstance(name, str) and bool(re.fullmatch(r"\w+(\.\w+)*:\w+", name))


class OwnBot:
    """A class from the working folder or an installed module. It gets JSON views."""

    def __init__(self, name: str) -> None:
        if not is_own_bot(name):
            raise error_from(BadSetup, Refusal("not_a_bot_name", bot=shown(name)))
        self.name = name
        module, _, kind = name.partition(":")
        if os.path.isfile(module):  # noqa: PTH113
            module = module.removesuffix(".py")
        if (folder := os.getcwd()) not in sys.path:  # noqa: PTH109 - pathlib is slow to import
            sys.path.insert(0, folder)
        try:
            self._bot = getattr(import_module(module), kind)()
            if not callable(getattr(self._bot, "choose", None)):
                raise ShapeError("it has no method `choose(view)`")
        except ANYTHING as error:
            refusal = Refusal("bot_not_made", bot=name, cause=described(error))
            raise error_from(BadSetup, refusal) from error
        self.remembers = hasattr(self._bot, "observe")
        self._seen: object = None

    def observe(self, view: object) -> None:
        """Shows it each view once."""
        if self.remembers and view != self._seen:
            self._seen = view
            with self._blamed(view, "observe"):
                self._bot.observe(plain(view))

    def choose(self, view: object) -> Any:
        self.observe(view)
        with self._blamed(view, "choose"):
            move = self._bot.choose(plain(view))
        try:
            return plain(move)
        except (TypeError, ValueError, RecursionError):
            cause = error_from(Error, Refusal("malformed_move", cause="it is not JSON data"))
            raise illegal_move(self.name, move, view, cause) from None

    @contextmanager
    def _blamed(self, view: object, method: str) -> Iterator[None]:
        try:
            yield
        except ANYTHING as error:
            cause, position = described(error), _position(view)
            gaps = {"bot": self.name, "method": method, "cause": cause, "position": position}
            raise error_from(Error, Refusal("bot_raised", **gaps)) from error


def illegal_move(bot: str, move: object, view: object, cause: Error) -> Error:
    try:
        written = msgspec.json.encode(move).decode()[:_LONGEST_MOVE]
    except (TypeError, ValueError, RecursionError):
        written = shown(move, _LONGEST_MOVE)
    why, position = text_of(cause), _position(view)
    refusal = Refusal("bot_illegal", bot=bot, move=written, cause=why.phrase, position=position)
    return error_from(Error, refusal, why.package)


def _position(view: object) -> Phrase:
    seen = plain(view)
    return Phrase("position", seat=seen["seat"], view=msgspec.json.encode(seen).decode())


class GamesOwnBot(Strategy[AnyView, Any]):
    """An installed game's `BOTS`, whose faults are that game's."""

    def __init__(self, game: str, kind: Any, level: Level, rng: Random) -> None:
        super().__init__(level, rng)
        self._game = game
        with blamed_on(game, "BOTS"):
            self._bot = kind(level, rng)

    def observe(self, view: AnyView) -> None:
        with blamed_on(self._game, "BOTS.observe"):
            if hasattr(self._bot, "observe"):
                self._bot.observe(view)

    def choose(self, view: AnyView) -> Any:
        with blamed_on(self._game, "BOTS.choose"):
            move = self._bot.choose(view)
            if move not in view.legal_moves and plain(move)["type"] not in view.open_moves:
                raise ShapeError(f"{shown(move)} is not a legal move")
            return move
