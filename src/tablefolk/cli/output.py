"""Writes to the terminal or a pipe. Text is only ever text: never markup, never an escape."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tablefolk.engine.catalogues import Language
from tablefolk.engine.messages import Translator, json_writer

if TYPE_CHECKING:
    from rich.console import Console

CLI = "tablefolk.cli"
WIDEST_PROSE = 88

# Control characters, those that turn the direction of writing, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ERASE_SCROLLBACK = "\x1b[3J"


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("?", text)


def print_json(data: object) -> None:
    print(json.dumps(json.loads(json_writer(None)(data))))


def new_console(*, stderr: bool = False) -> Console:
    from rich.console import Console

    return Console(
        stderr=stderr,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


class Output:
    """Standard output, and the command line's messages in one language."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.say = Translator(CLI, language)
        self._console = new_console()
        self._after_gap = False

    @property
    def is_terminal(self) -> bool:
        return sys.stdout.isatty()

    def line(self, text: str = "", style: str = "") -> None:
        self.drawing(text, {r"(?s).+": style} if style else {})

    def gap(self) -> None:
        """An empty line, unless the last one was."""
        if not self._after_gap:
            self.line()

    def drawing(self, text: str, colours: Mapping[str, str]) -> None:
        from rich.text import Text

        drawn = Text(printable(text))
        for pattern, style in colours.items():
            drawn.highlight_regex(pattern, style)
        self._console.print(drawn, soft_wrap=True)
        self._after_gap = not text

    def paragraph(self, text: str, indent: int = 0, style: str = "") -> None:
        from textwrap import fill

        margin, width = " " * indent, max(20, min(self._console.width, WIDEST_PROSE))
        self.line(fill(text, width, initial_indent=margin, subsequent_indent=margin), style)

    def table(self, heading: Sequence[str], rows: Sequence[Sequence[str]], align: str) -> None:
        """Columns that are never cut short. `align` holds `<` or `>` for each."""
        from rich.cells import cell_len

        widths = [max(map(cell_len, column)) for column in zip(heading, *rows, strict=True)]
        for index, row in enumerate([heading, *rows]):
            cells = (
                f"{cell:{side}{width - cell_len(cell) + len(cell)}}"
                for cell, side, width in zip(row, align, widths, strict=True)
            )
            self.line("  ".join(cells).rstrip(), "" if index else "bold")

    def wipe(self) -> None:
        """Clears a terminal as `clear` does, so that nobody can scroll back to a secret."""
        if not self.is_terminal:
            return
        if self._console.is_dumb_terminal:
            self.line("\n" * self._console.height)
            return
        self._console.clear()
        if not self._console.legacy_windows:
            print(end=_ERASE_SCROLLBACK, flush=True)
