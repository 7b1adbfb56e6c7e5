"""Pocket Orchard as text."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import ClassVar

from tablefolk.engine.catalogues import LANGUAGES, typed_as
from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.grid import cell_name, parse_cell
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.terminal import Terminal
from tablefolk.engine.shelf import named_anyhow, translator_of
from tablefolk.games.pocket_orchard.rules import FRUITS, RULES, SIZE, Fruit, Orchard, Plant, Seen

_SQUARE, _ORCHARD = 9, 38
_TINTS = {"apple": "red", "pear": "green", "plum": "magenta"}


class OrchardTerminal(Terminal[Seen, Plant]):
    colours: ClassVar[Mapping[str, str]] = {
        **{named_anyhow(RULES.info.id, f"fruit.{fruit}"): tint for fruit, tint in _TINTS.items()},
        r"\[\w+\]": "bold",
    }

    def draw(self, view: Seen, names: Sequence[str], say: Translator) -> str:
        table = view.table
        drawn = [_orchard(view, seat, names[seat], say) for seat in range(view.players)]
        lines = []
        for first in range(0, len(drawn), 2):
            for parts in zip_longest(*drawn[first : first + 2], fillvalue=""):
                lines.append("  ".join(part.ljust(_ORCHARD) for part in parts).rstrip())
            lines.append("")
        if last := table.last:
            what = {"fruit": say(f"fruit.{last.fruit}"), "cell": cell_name(last.cell)}
            lines.append(say("terminal.last", name=names[last.seat], **what))
        if view.to_act:
            market = [say(f"fruit.{fruit}") for fruit in table.market if fruit]
            pile = zip(FRUITS, table.pile, strict=True)
            counts = [f"{count} × {say(f'fruit.{fruit}')}" for fruit, count in pile]
            lines.append(say("terminal.market", tiles="  ".join(market)))
            lines.append(say("terminal.pile", tiles=", ".join(counts)))
        return "\n".join(lines).rstrip()

    def parse(self, text: str, view: Seen) -> Plant:
        """A fruit and a square in either order. A fruit may be cut short, in any language."""
        typed = text.casefold().replace(",", " ").strip()
        square = re.search(r"\b[a-z] ?[1-9]\b", typed)
        if square:
            words = (typed[: square.start()] + typed[square.end() :]).split()
            fruits = _fruits_meant(words[0] if words else "")
            if len(fruits) > 1:
                fruits = [fruit for fruit in fruits if fruit in view.table.market]
            if len(fruits) == 1 and set(words[1:]) <= typed_as(__package__, "on"):
                return Plant(fruits[0], parse_cell(square[0]))
        raise Refusal("not_a_planting", text=shown(text))

    def write(self, move: Plant) -> str:
        return f"{move.fruit} {cell_name(move.cell)}"


def _fruits_meant(word: str) -> list[Fruit]:
    """In the first language that has any, so that "p" is a pear or a plum, and no pomme."""
    for language in LANGUAGES:
        say = translator_of(RULES.info.id, language)
        if meant := [each for each in FRUITS if say(f"fruit.{each}").casefold().startswith(word)]:
            return meant
    return []


def _orchard(view: Seen, seat: int, name: str, say: Translator) -> list[str]:
    orchard, last = view.table.orchards[seat], view.table.last
    free = {move.cell for move in view.legal_moves} if seat == view.seat else set()
    lines = [name[:_ORCHARD], "  " + "".join(letter.center(_SQUARE) for letter in "abc")]
    for row in range(SIZE):
        line = f"{row + 1} "
        for column, tile in enumerate(orchard.tiles[row * SIZE : (row + 1) * SIZE]):
            text = say(f"fruit.{tile}") if tile else "+" if (row, column) in free else "."
            is_new = last and (last.seat, last.cell) == (seat, (row, column))
            line += (f"[{text}]" if is_new else text).center(_SQUARE)
        lines.append(line + (" +3" if row in orchard.mixed_rows else ""))
    return [*lines, _sum(orchard, say)]


def _sum(orchard: Orchard, say: Translator) -> str:
    pairs = say("terminal.pairs", points=orchard.pair_points)
    rows = say("terminal.rows", points=orchard.row_points)
    return f"{pairs} + {rows} = {say('terminal.score', points=orchard.score)}"


TERMINAL = OrchardTerminal()
