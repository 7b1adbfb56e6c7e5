"""The layout of a game that describes none: each field of its board, by the field's name."""

from collections.abc import Iterator
from typing import Any

from tablefolk.engine.layout import Cards, Counters, Grid, Layout, Note, Part, Piece, player
from tablefolk.engine.position import plain
from tablefolk.engine.rules import AnyView

_LARGEST_GRID = 12
_LONGEST_CARD = 12
_LATEST = 3


def plain_layout(view: AnyView) -> Layout:
    table = plain(view.table)
    scores = table.get("scores") if isinstance(table, dict) else None
    if _is_list_of(scores, int) and scores and len(scores) == view.players:
        del table["scores"]
    else:
        scores = ()
    return Layout(list(_parts("", table, view)), scores=scores)


def humanised(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def _parts(label: str, value: Any, view: AnyView) -> Iterator[Part]:
    if isinstance(value, dict):
        for name, inner in value.items():
            if name != "turn":  # the top line says that
                yield from _parts(f"{label} {humanised(name)}".strip(), inner, view)
    elif type(value) is int:
        yield Counters(label, value)
    elif _is_grid(value):
        yield Grid(label, [[Piece(_words(item)) for item in row] for row in value])
    elif _is_list_of(value, list) and len(value) == view.players:
        for seat, inner in enumerate(value):
            yield from _parts(f"{label}: {player(seat)}", inner, view)
    elif isinstance(value, list) and all(len(_words(item)) <= _LONGEST_CARD for item in value):
        if value:
            yield Cards(label, [Piece(_words(item)) for item in value])
    elif _is_list_of(value, dict):  # a history, of which the end matters most
        for number, inner in list(enumerate(value, 1))[-_LATEST:]:
            yield Note(f"{label} {number}: {_words(inner)}")
    elif words := _words(value):
        yield Note(f"{label}: {words}" if label else words)


def _is_list_of(value: Any, kind: type) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


def _is_grid(value: Any) -> bool:
    if not _is_list_of(value, list) or not 2 < len(value) <= _LARGEST_GRID:
        return False
    is_square = all(len(row) == len(value) for row in value)
    return is_square and all(len(_words(item)) <= 3 for row in value for item in row)


def _words(value: Any) -> str:
    if isinstance(value, dict):
        named = ((humanised(name), _words(inner)) for name, inner in value.items())
        return ", ".join(f"{name} {words}" for name, words in named if words)
    if isinstance(value, list):
        return ("; " if _is_list_of(value, dict) else " ").join(map(_words, value))
    return "✓" if value is True else "" if value is None or value is False else str(value)
