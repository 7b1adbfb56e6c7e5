"""The options that a game is checked with."""

from collections.abc import Iterator
from typing import Any

from msgspec import inspect

from tablefolk.engine.shelf import rules_of, variations_of


def option_sets(game: str) -> Iterator[dict[str, Any]]:
    """The defaults, and each house variation on its own: every choice, and a number's bounds."""
    yield {}
    options = inspect.type_info(rules_of(game).options_type)
    assert isinstance(options, inspect.StructType)
    for field in options.fields:
        if field.name in variations_of(game):
            yield from ({field.name: it} for it in _values(field.type) if it != field.default)


def _values(kind: inspect.Type) -> tuple[Any, ...]:
    match kind:
        case inspect.IntType(ge=least, le=most):
            return least, most
        case inspect.LiteralType(values=values):
            return values
    return True, False
