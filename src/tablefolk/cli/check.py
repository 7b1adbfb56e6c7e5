"""`tablefolk check`."""

import typer

from tablefolk.checks.findings import check_game
from tablefolk.cli.arguments import Game, Lang
from tablefolk.cli.output import Output
from tablefolk.engine.shelf import rules_of


def check(game: Game, lang: Lang = "en") -> None:
    """Play a game at random, and say which promises it breaks."""
    name, out = rules_of(game).info.name, Output(lang)
    if not (findings := check_game(game, lang)):
        return out.paragraph(out.say("check.passed", game=name))
    out.line(out.say("check.failed", game=name, count=len(findings)), "bold")
    for finding in findings:
        out.line()
        out.paragraph(finding, indent=2)
    raise typer.Exit(1)
