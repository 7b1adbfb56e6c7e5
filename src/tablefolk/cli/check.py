"""`tablefolk check`."""

import typer

from tablefolk.checks.findings import check_game
from tablefolk.cli.arguments import Game, Lang
from tablefolk.cli.output import Output
from tablefolk.engine.errors import shown
from tablefolk.engine.shelf import has_game, rules_of


def check(game: Game, lang: Lang = "en") -> None:
    """Play a game at random, and say which promises it breaks."""
    findings, out = check_game(game, lang), Output(lang)
    name = rules_of(game).info.name if has_game(game) else shown(game)
    if not findings:
        return out.paragraph(out.say("check.passed", game=name))
    out.line(out.say("check.failed", game=name, count=len(findings)), "bold")
    for finding in findings:
        out.line()
        out.paragraph(finding, indent=2)
    raise typer.Exit(1)
