"""`tablefolk print`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from tablefolk.cli import files
from tablefolk.cli.arguments import FontFile, Lang, PackFile, Players
from tablefolk.cli.output import Output
from tablefolk.cli.pack import read_words
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.engine.deck import WordOptions
from tablefolk.engine.shelf import game_ids, rules_of


def print_kits(
    game: Annotated[str, typer.Argument(metavar="GAME|all", help="A game's id, or all.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The PDF, or - for standard output."),
    ] = None,
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The paper size.")
    ] = "a4",
    lang: Lang = "en",
    players: Players = None,
    pack: PackFile = None,
    tables: Annotated[
        int, typer.Option(metavar="N", help="Pieces for this many tables, with the rules once.")
    ] = 1,
    save_ink: Annotated[
        bool, typer.Option("--save-ink", help="Pale tints and outlines in place of full colour.")
    ] = False,
    font: FontFile = None,
) -> None:
    """Make a print-and-play PDF."""
    games = game_ids() if game == "all" else (rules_of(game).info.id,)
    if pack and not any(issubclass(rules_of(each).options_type, WordOptions) for each in games):
        raise CommandRefusal("takes_no_pack", game=rules_of(game).info.name)
    if output == files.STANDARD_STREAM and sys.stdout.isatty():
        raise CommandRefusal("pdf_to_terminal")
    words = read_words(pack, lang) if pack else []

    from tablefolk.paper.kit import print_kit

    pdf = print_kit(
        games,
        paper=paper,
        language=lang,
        players=players,
        words=words,
        tables=tables,
        save_ink=save_ink,
        font=font,
    )
    if output == files.STANDARD_STREAM:
        sys.stdout.buffer.write(pdf)
        return
    path = output or Path(f"tablefolk-{game}.pdf")
    files.write(path, pdf)
    out = Output(lang)
    out.line(out.say("print.done", path=path))
