"""Turns whatever other people's code raises into one message that says whose it is."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from tablefolk.engine.errors import Error, Refusal, cause_of, error_from

#: What other people's code may raise. Only Ctrl-C gets past.
ANYTHING = (Exception, SystemExit, GeneratorExit)
_OWN_CODE = os.path.dirname(os.path.dirname(__file__)) + os.sep  # noqa: PTH120


class GameError(Error):
    """A fault in an installed game."""

    game = ""


class ShapeError(Exception):
    """Something that other people's code gave has the wrong shape."""


def game_error(game: str, code: str, /, **gaps: object) -> GameError:
    error = error_from(GameError, Refusal(code, game=game, **gaps))
    assert isinstance(error, GameError)
    error.game = game
    return error


def shaped_as(kind: Any, value: object, what: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise ShapeError(f"{what}: {error}") from None


@contextmanager
def blamed_on(game: str, part: str) -> Iterator[None]:
    try:
        yield
    except GameError:
        raise
    except ANYTHING as error:
        raise game_error(game, "game_fault", part=part, cause=described(error)) from error


def described(error: BaseException) -> str:
    """The exception, and the last line outside Tablefolk and Python that it passed through."""
    from sysconfig import get_path
    from traceback import walk_tb

    if isinstance(error, ShapeError):
        return cause_of(error)
    text = f"{type(error).__name__}: {cause_of(error)}" if error.args else type(error).__name__
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        file = frame.f_code.co_filename
        is_pythons = file.startswith(get_path("stdlib")) and "-packages" not in file
        if not (is_pythons or file.startswith((_OWN_CODE, "<"))):
            return f"{text} ({os.path.basename(file)}:{line})"  # noqa: PTH119
    return text
