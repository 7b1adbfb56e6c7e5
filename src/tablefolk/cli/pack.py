"""`tablefolk pack check`, and the reading of a pack for other commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tablefolk.cli import files
from tablefolk.cli.arguments import Lang
from tablefolk.cli.output import printable
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import LARGEST_PACK
from tablefolk.engine.messages import Translator


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A list, or - for standard input.")],
    column: Annotated[
        str | None,
        typer.Option(
            metavar="N|NAME|all|lines",
            help="The column that holds the words, or all columns, or each line whole.",
        ),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as cp1250. By default, it is guessed.")
    ] = None,
    sample: Annotated[
        bool, typer.Option("--sample", help="Take a random part of a list that is too long.")
    ] = False,
    lang: Lang = "en",
) -> None:
    """Read a word pack as the upload does, and print its words, one a line."""
    print(printable("\n".join(read_words(file, lang, column, encoding, sample=sample))))


def read_words(
    path: Path,
    language: Language,
    column: str | None = None,
    encoding: str | None = None,
    *,
    sample: bool = False,
) -> list[str]:
    """What was assumed, left out or changed goes to standard error."""
    from tablefolk.word_lists.entries import checked_pack
    from tablefolk.word_lists.reading import LARGEST_FILE, read_list

    reading = read_list(files.read(path, LARGEST_FILE + 1), column, encoding)
    if sample:
        reading.take_random_part()
    if len(reading.entries) > LARGEST_PACK:
        raise CommandRefusal("pack_too_many", count=len(reading.entries), most=LARGEST_PACK)
    for note in reading.notes:
        print(printable(Translator("tablefolk.word_lists", language).phrase(note)), file=sys.stderr)
    return checked_pack(reading.entries)
