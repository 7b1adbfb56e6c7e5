"""Draws a game's layout in the terminal, and reads moves for it."""

import re
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any
from unicodedata import east_asian_width

from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.grid import cell_name
from tablefolk.engine.layout import NAME_CLOSES, NAME_OPENS
from tablefolk.engine.messages import Translator
from tablefolk.engine.panels import Face, Panel, Panels, panels_of, values_of
from tablefolk.engine.parts.terminal import AnyTerminal, Terminal
from tablefolk.engine.position import parse_move
from tablefolk.engine.rules import AnyRules, AnyView, type_of
from tablefolk.engine.shelf import part_of, rules_of, translator_of

_WIDTH = 78
_MARKS = "XO#@%&+=$~^!"
_LISTED_MOVES = 12
_NAME = re.compile(f"{NAME_OPENS}([0-9]{{1,2}}){NAME_CLOSES}")


def terminal_of(game: str, version: int | None = None) -> AnyTerminal:
    return part_of(game, "terminal") or PanelText(rules_of(game, version))


class PanelText(Terminal[AnyView, Any]):
    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self._names: Sequence[str] = ()

    def draw(self, view: AnyView, names: Sequence[str], say: Translator) -> str:
        self._names, layout = names, panels_of(self._rules, view, say)
        scores = [f" {score}" for score in layout.scores] or [""] * len(names)
        seats = (f"{_MARKS[seat]} {name}{scores[seat]}" for seat, name in enumerate(names))
        lines = _wrapped("   ".join(seats))
        for panel in layout.panels:
            label = self._named(panel.label)
            lines += _grid(panel) if panel.kind == "grid" else _wrapped(_row(label, panel))
        return "\n".join([*lines, *_wrapped(self._named(layout.news))])

    def ask(self, view: AnyView, say: Translator) -> str:
        layout = panels_of(self._rules, view, say)
        moves = [*map(self.write, view.legal_moves[:_LISTED_MOVES])]
        moves += ["…"] * (len(view.legal_moves) > _LISTED_MOVES)
        moves += [f"{each.type} …" for each in layout.inputs if each.type in view.open_moves]
        asked = self._named(layout.prompt)
        stop = "" if not asked or asked[-1] in ".!?:…" else "."
        return f"{asked}{stop} {say('type_a_move', moves=', '.join(moves))}".lstrip()

    def is_secret(self, view: AnyView) -> bool:
        return self._rules.has_secrets and view.seat is not None

    def parse(self, text: str, view: AnyView) -> Any:
        """Takes a move as it is written, its values alone, or the name of what a tap would hit."""
        layout = panels_of(self._rules, view, translator_of(view.game, "en"))
        moves, typed = view.legal_moves, " ".join(text.split())
        for names in (
            [(self.write(move), at) for at, move in enumerate(moves)],
            [(" ".join(values_of(move).values()), at) for at, move in enumerate(moves)],
            list(_taps(layout)),
        ):
            meant = {at for name, at in names if name == typed}
            meant = meant or {at for name, at in names if name.lower() == typed.lower()}
            if typed and len(meant) == 1:
                return moves[meant.pop()]
        for each in layout.inputs:
            value = typed.removeprefix(f"{each.type} ")
            if not value or (value == typed and len(layout.inputs) > 1):
                continue
            if not each.is_number or re.fullmatch(r"-?[0-9]{1,9}", value):
                entered = int(value) if each.is_number else value
                return parse_move(self._rules, {"type": each.type, each.field: entered})
        raise Refusal("not_a_move", text=shown(text))

    def write(self, move: Any) -> str:
        return " ".join([type_of(move), *values_of(move).values()])

    def _named(self, text: str) -> str:
        names = dict(enumerate(self._names))
        return _NAME.sub(lambda found: names.get(int(found[1]), ""), text)


def _taps(layout: Panels) -> Iterator[tuple[str, int]]:
    for panel in layout.panels:
        for at, face in enumerate(panel.faces):
            name = cell_name(divmod(at, panel.count)) if panel.kind == "grid" else face.text
            yield from ((name, move) for move in face.moves)


def _wrapped(text: str) -> list[str]:
    return wrap(text, _WIDTH, subsequent_indent="  ")


def _face(face: Face) -> str:
    mark = "" if face.seat is None else _MARKS[face.seat]
    text = "?" if face.face_down else face.text
    return f"{mark}{':' * bool(mark and text)}{text}{'*' * face.marked}"


def _row(label: str, panel: Panel) -> str:
    faces = [*map(_face, panel.faces)]
    for seat, space in enumerate(panel.pawns):
        if space is not None:
            faces[space] += f"({_MARKS[seat]})"
    if panel.kind in ("cards", "reveal"):
        faces = [f"[{face}]" for face in faces]
    if panel.kind == "note":
        return label
    return f"{label}: {' '.join(face or '·' for face in faces) or '–'}".removeprefix(": ")


def _grid(panel: Panel) -> list[str]:
    columns, cells = panel.count, [_face(face) or "·" for face in panel.faces]
    rows = [["", *(cell_name((0, column))[0] for column in range(columns))]]
    rows += [
        [str(number), *cells[first : first + columns]]
        for number, first in enumerate(range(0, len(cells), columns), 1)
    ]
    width = max(2, *map(_width, cells))
    return [" ".join(each + " " * (width - _width(each)) for each in row).rstrip() for row in rows]


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(char) in "WF") for char in text)
