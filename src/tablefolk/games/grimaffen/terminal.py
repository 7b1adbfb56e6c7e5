"""Grimaffen as text: the row of backs, the face-up tile, and six motifs to pick from."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill
from typing import ClassVar, TypeVar

from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.terminal import Terminal
from tablefolk.engine.shelf import named_anyhow, translator_of
from tablefolk.engine.words import spellings
from tablefolk.games.grimaffen.model import (
    Board,
    Choose,
    Move,
    Peek,
    Perform,
    Recall,
    Seen,
    Verdict,
)
from tablefolk.games.grimaffen.pieces import COLOURS, TILES_OF, Tile

_WIDTH = 78
_Named = TypeVar("_Named", bound=str)
_TINTS = {
    "orange": "dark_orange",
    "yellow": "yellow",
    "red": "red",
    "green": "green",
    "blue": "bright_blue",
}


class GrimaffenTerminal(Terminal[Seen, Move]):
    colours: ClassVar = {
        **{
            named_anyhow("grimaffen", f"screen.colours.{colour}.name"): tint
            for colour, tint in _TINTS.items()
        },
        r">[^<\n]+<": "bold reverse",
    }

    def draw(self, view: Seen, names: Sequence[str], say: Translator) -> str:
        table = view.table
        parts = [_wrapped(_news(view, names, say)), _row(table, say), _wrapped(_due(table, say))]
        if view.seat == table.performer and table.phase in ("perform", "final"):
            motifs = enumerate(TILES_OF[table.row[table.done]], 1)
            parts.append(_grid([f"{number} = {_name(tile, say)}" for number, tile in motifs], 3))
        return "\n\n".join(filter(None, parts))

    def ask(self, view: Seen, say: Translator) -> str:
        table = view.table
        if table.phase != "choose":
            return say("terminal.ask_motif", number=table.done + 1)
        colours = (
            say(f"screen.colours.{stack.colour}.name") for stack in table.stacks if stack.left
        )
        return say("terminal.ask_colour", colours=", ".join(colours))

    def parse(self, text: str, view: Seen) -> Move:
        table, typed = view.table, text.strip().lower()
        for move in view.legal_moves:
            if typed == self.write(move):
                return move
        if table.phase == "choose":
            if colour := _meant(text, "colours", COLOURS):
                return Choose(colour)
            raise Refusal("unknown_colour", text=shown(text))
        motifs = TILES_OF[table.row[table.done]]
        numbered = {str(number): tile for number, tile in enumerate(motifs, 1)}
        if tile := numbered.get(typed) or _meant(text, "tiles", motifs):
            return Perform(tile) if view.options.mode == "live" else Recall(tile)
        raise Refusal("unknown_motif", text=shown(text))

    def write(self, move: Move) -> str:
        if isinstance(move, Verdict):
            return "right" if move.correct else "wrong"
        if isinstance(move, Peek):
            return f"peek {move.position + 1}"
        return move.colour if isinstance(move, Choose) else move.tile


def _news(view: Seen, names: Sequence[str], say: Translator) -> Iterator[str]:
    table = view.table
    if last := table.last:
        player = names[last.seat]
        if last.tile and last.position is not None:
            name = _name(last.tile, say)
            yield say("terminal.performed", player=player, number=last.position + 1, name=name)
        if not table.done:
            yield say("terminal.remembered" if last.correct else "terminal.slipped", player=player)
    for look in table.looks:
        yield say("terminal.peeks", player=names[look.seat], number=look.position + 1)
    if table.peeked:
        yield say("terminal.peeked", name=_name(table.peeked, say))
    if view.result:
        winners = [names[seat] for seat in view.result.winners]
        yield say("terminal.crowned", players=[*winners], count=len(winners))
    elif table.slips:
        yield say("terminal.out", players=[names[slip.seat] for slip in table.slips])
    if table.performer is not None:
        yield say("terminal.turn", player=names[table.performer])


def _row(table: Board, say: Translator) -> str:
    if table.revealed:
        return _grid([f"{at} {_name(tile, say)}" for at, tile in enumerate(table.revealed, 1)], 4)
    due = table.done + 1 if table.phase in ("perform", "final") else None
    backs = [
        f"{at} {say(f'screen.colours.{colour}.name')}" for at, colour in enumerate(table.row, 1)
    ]
    return _grid([f">{back}<" if at == due else f"[{back}]" for at, back in enumerate(backs, 1)], 6)


def _due(table: Board, say: Translator) -> Iterator[str]:
    if table.phase == "final":
        yield say("terminal.final")
    elif table.die and table.phase != "over":
        stacks = (
            f"{say(f'screen.colours.{each.colour}.name')} {each.left}" for each in table.stacks
        )
        yield say("terminal.stacks", stacks=", ".join(stacks))
        yield say("terminal.rolled", face=say(f"screen.colours.{table.die}.name"))
    if tile := table.face_up:
        instruction = say(f"screen.tiles.{tile}.instruction")
        yield say("terminal.face_up", name=_name(tile, say), instruction=instruction)


def _meant(text: str, section: str, ids: Sequence[_Named]) -> _Named | None:
    """The one whose name, or a word of it, begins with the text in any language."""
    typed = tuple(filter(None, spellings(text)))

    def answers(each: str) -> bool:
        names = [
            translator_of("grimaffen", one)(f"screen.{section}.{each}.name") for one in LANGUAGES
        ]
        words = [word for name in names for word in (name, *name.split())]
        return any(key.startswith(typed) for word in words for key in spellings(word))

    matches = list(filter(answers, ids))
    return matches[0] if len(matches) == 1 else None


def _name(tile: Tile, say: Translator) -> str:
    return say(f"screen.tiles.{tile}.name")


def _grid(cells: Sequence[str], most: int) -> str:
    width = max(map(len, cells), default=0)
    across = min(most, (_WIDTH + 2) // (width + 2))
    rows = (cells[first : first + across] for first in range(0, len(cells), across))
    return "\n".join("  ".join(cell.ljust(width) for cell in row).rstrip() for row in rows)


def _wrapped(lines: Iterable[str]) -> str:
    return "\n".join(fill(line, _WIDTH) for line in lines)


TERMINAL = GrimaffenTerminal()
