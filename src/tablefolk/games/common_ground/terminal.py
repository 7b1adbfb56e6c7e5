"""Common Ground as text. Anything typed is a word, so commands begin with a slash."""

import re
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import ClassVar

from tablefolk.engine.catalogues import typed_as
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.terminal import Terminal
from tablefolk.games.common_ground import moves
from tablefolk.games.common_ground.keepsake import links_of, outcome_of
from tablefolk.games.common_ground.matching import same
from tablefolk.games.common_ground.moves import Move
from tablefolk.games.common_ground.state import PAIRS, Board, Pair, Seen

_COMMANDS: dict[str, Move] = {
    "/next": moves.Ready(),
    "/yes": moves.Agree(),
    "/no": moves.Decline(),
    "/abstain": moves.Abstain(),
}
_ASIDE = "/aside"
_LONGEST_TYPED = 160


class GroundTerminal(Terminal[Seen, Move]):
    colours: ClassVar = {"★": "yellow", "◎": "red", r"(?<=:  ).+  \+  .+": "bold"}

    def draw(self, view: Seen, names: Sequence[str], say: Translator) -> str:
        lines = _lines(view.table, names, say)
        return "\n".join(
            part for line in lines for part in wrap(line, 78, subsequent_indent="    ") or [""]
        )

    def ask(self, view: Seen, say: Translator) -> str:
        return say(f"terminal.ask_{'proposal' if view.table.proposal else view.table.phase}")

    def is_secret(self, view: Seen) -> bool:
        # At the bowl too, or the table would see who sets a noun aside.
        return view.table.phase in ("nouns", "bowl", "links")

    def parse(self, text: str, view: Seen) -> Move:
        text, table = text.strip(), view.table
        first, _, rest = text.partition(" ")
        if command := _COMMANDS.get(text.lower()):
            return command
        if first.lower() in typed_as(__package__, "aside"):
            shown = table.bowl or table.prompts
            meant = (
                word for word in shown if same(word, rest[:_LONGEST_TYPED], view.options.language)
            )
            return moves.SetAside(next(meant, rest))
        if table.phase == "nouns":
            nouns = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
            return moves.Nouns(tuple(noun.strip() for noun in nouns if noun.strip()))
        if table.phase == "links":
            return moves.Link(text)
        if table.proposal and text.lower() in typed_as(__package__, "yes"):
            return moves.Agree()
        if table.proposal and text.lower() in typed_as(__package__, "no"):
            return moves.Decline()
        if table.phase == "bowl" and text:
            return self.parse(f"{_ASIDE} {text}", view)
        return moves.Propose(text) if text or table.proposal else moves.Ready()

    def write(self, move: Move) -> str:
        match move:
            case moves.Nouns(words):
                return ", ".join(words)
            case moves.SetAside(word):
                return f"{_ASIDE} {word}"
            case moves.Link(word) | moves.Propose(word):
                return word
        return next(text for text, command in _COMMANDS.items() if command == move)


def _lines(table: Board, names: Sequence[str], say: Translator) -> Iterator[str]:
    if table.phase == "nouns":
        yield say("terminal.filling", count=table.in_bowl)
    elif table.phase == "bowl":
        yield say("terminal.bowl", nouns=", ".join(table.bowl))
        yield from (say("terminal.variants", forms=" = ".join(each)) for each in table.variants)
    else:
        marks = ["★" if pair.matched else "◎" if pair.rescue else "–" for pair in table.pairs]
        track = " ".join(marks + ["·"] * (PAIRS - len(marks)))
        yield say("terminal.score", matches=table.matches, rescues=table.rescues, track=track)
    if table.aside:
        yield say("terminal.aside", count=table.aside)
    shown = list(enumerate(table.pairs, start=1))
    for number, pair in shown if table.phase == "over" else shown[-1:]:
        undecided = table.phase == "rescue"
        yield from ("", *_revealed(number, pair, names, say))
        yield say("terminal.no_match") if undecided else outcome_of(pair, say)
    if table.proposal:
        yield say("terminal.proposal", word=table.proposal)
    if len(table.prompts) == 2:
        yield from ("", _heading(len(table.pairs) + 1, table.prompts, say))
    if table.own_link:
        yield say("terminal.own_link", word=table.own_link)
    if table.matches == PAIRS:
        yield from ("", say("terminal.perfect"))


def _revealed(number: int, pair: Pair, names: Sequence[str], say: Translator) -> Iterator[str]:
    yield _heading(number, pair.prompts, say)
    for group, line in zip(pair.groups, links_of(pair, names, say), strict=True):
        yield f"  {'★' if len(group.seats) > 1 else ' '} {line}"


def _heading(number: int, prompts: Sequence[str], say: Translator) -> str:
    return say("terminal.pair", number=number, pairs=PAIRS, first=prompts[0], second=prompts[1])


TERMINAL = GroundTerminal()
