"""`tablefolk pack check`."""

from pathlib import Path
from typing import Annotated

import typer

from tablefolk.cli.arguments import Lang
from tablefolk.cli.files import read_words
from tablefolk.cli.output import printable


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A list, or - for standard input.")],
    lang: Lang = "en",
) -> None:
    """Read a word pack as the upload does, and print its words, one a line."""
    print(printable("\n".join(read_words(file))))
