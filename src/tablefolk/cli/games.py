"""`tablefolk games`."""

from typing import Any

from tablefolk.cli.arguments import AsJson, Lang
from tablefolk.cli.output import Output, print_json
from tablefolk.engine import shelf
from tablefolk.engine.catalogues import Language
from tablefolk.engine.position import plain
from tablefolk.engine.rules import GameInfo


def games(lang: Lang = "en", as_json: AsJson = False) -> None:
    """List the games."""
    if as_json:
        print_json([box_of(info, lang) for info in shelf.games()])
        return
    out = Output(lang)
    rows = []
    for info in shelf.games():
        name = shelf.translator_of(info.id, lang)("name")
        rows.append([info.id, name, seats(info), str(info.minutes), kind_of(info, out)])
    out.table(out.say.entry("games.heading"), rows, "<<>><")
    out.line()
    out.paragraph(out.say("games.next"), style="dim")


def box_of(info: GameInfo, language: Language) -> dict[str, Any]:
    """What the side of the box says, as JSON data."""
    say = shelf.translator_of(info.id, language)
    return {"id": info.id, "name": say("name"), "tagline": say("tagline"), **plain(info)}


def seats(info: GameInfo) -> str:
    least, most = info.min_players, info.max_players
    return str(least) if least == most else f"{least}–{most}"


def kind_of(info: GameInfo, out: Output) -> str:
    kind = out.say(f"games.kinds.{info.kind}")
    return out.say("games.cooperative", kind=kind) if info.cooperative else kind
