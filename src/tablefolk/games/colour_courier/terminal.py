"""Colour Courier as text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap
from typing import ClassVar

from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.terminal import Terminal
from tablefolk.engine.words import LONGEST_WORD, same_word
from tablefolk.games.colour_courier.keepsake import memento_of
from tablefolk.games.colour_courier.palette import PALETTE, RAINBOW, Colour
from tablefolk.games.colour_courier.rules import Guess, Journey, Move, Pick, Rewrite, Seen, Send

_WIDTH = 78
_STYLES: Mapping[Colour, str] = {
    "red": "bright_white on red3",
    "orange": "grey3 on dark_orange",
    "yellow": "grey3 on yellow1",
    "green": "bright_white on green4",
    "blue": "bright_white on dodger_blue3",
    "purple": "bright_white on purple4",
    "pink": "grey3 on pink1",
    "turquoise": "grey3 on dark_turquoise",
    "brown": "bright_white on orange4",
    "grey": "grey3 on grey62",
    "black": "bright_white on grey3",
    "white": "grey3 on bright_white",
}


def names_of(colour: Colour) -> list[str]:
    return [Translator(__package__, language)(f"screen.colours.{colour}") for language in LANGUAGES]


class CourierTerminal(Terminal[Seen, Move]):
    colours: ClassVar[Mapping[str, str]] = {
        rf"\[\d+ (?:{'|'.join(names_of(colour))})\]": style for colour, style in _STYLES.items()
    }

    def draw(self, view: Seen, names: Sequence[str], say: Translator) -> str:
        return "\n".join(
            part
            for line in _lines(view, names, say)
            for part in wrap(line, _WIDTH, subsequent_indent="    ") or [""]
        )

    def ask(self, view: Seen, say: Translator) -> str:
        return say(f"terminal.ask.{view.table.task}")

    def is_secret(self, view: Seen) -> bool:
        return view.table.task != "pick"

    def parse(self, text: str, view: Seen) -> Move:
        table = view.table
        if table.task == "pick":
            typed = re.findall(r"[^\s,;]+", text)
            return Pick(tuple(_colour(each, PALETTE) for each in typed) or RAINBOW)
        if table.task == "send":
            colour, _, clue = " ".join(text.split()).partition(" ")
            return Send(_colour(colour, table.colours), clue)
        return Guess(_colour(text, table.colours)) if table.task == "guess" else Rewrite(text)

    def write(self, move: Move) -> str:
        match move:
            case Pick(colours):
                return " ".join(colours)
            case Send(colour, clue):
                return f"{colour} {clue}"
        return move.colour if isinstance(move, Guess) else move.clue


def _lines(view: Seen, names: Sequence[str], say: Translator) -> Iterator[str]:
    table = view.table
    if not table.colours:
        yield from (say("terminal.palette"), _listed(PALETTE[:6], say), _listed(PALETTE, say, 6))
        return
    # The last chain stays in sight while the next one travels, and the end shows them all.
    for chain in table.chains if view.result else table.chains[-1:]:
        memento = memento_of(chain, names, say)
        yield from (memento.title, *(f"  {line}" for line in memento.lines), "")
    yield say("terminal.score", score=table.score, rounds=view.players)
    if view.result:
        return
    yield from (say("terminal.colours"), _listed(table.colours, say), say("terminal.route"))
    yield from (_route(journey, names) for journey in table.journeys)
    if table.clue:
        yield from ("", say("terminal.clue", clue=table.clue))
    elif table.own_clue:
        yield from ("", say("terminal.own_clue", clue=table.own_clue))


def _listed(colours: Sequence[Colour], say: Translator, skip: int = 0) -> str:
    tags = [
        f"[{number} {say(f'screen.colours.{each}')}]"
        for number, each in enumerate(colours, start=1)
    ]
    return "  " + " ".join(tags[skip:])


def _route(journey: Journey, names: Sequence[str]) -> str:
    """The couriers in order, with the one who holds the parcel in brackets."""
    stops = [
        f"({names[seat]})" if step == journey.step else names[seat]
        for step, seat in enumerate(journey.route)
    ]
    return "  " + " > ".join(stops)


def _colour(text: str, offered: Sequence[Colour]) -> Colour:
    """A colour by its number in the list, or by its name in any language."""
    text = text.strip()[:LONGEST_WORD]
    for number, colour in enumerate(offered, start=1):
        if same_word(text, str(number)):
            return colour
    for colour in PALETTE:
        if any(same_word(text, name) for name in names_of(colour)):
            return colour
    if same_word(text, "gray"):
        return "grey"
    raise Refusal("unknown_colour", text=shown(text))


TERMINAL = CourierTerminal()
