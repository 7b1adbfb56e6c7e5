"""The arguments that several commands take."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from tablefolk.bots.own import OwnBot
from tablefolk.bots.player import parse_level
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.engine.catalogues import LANGUAGES, Language
from tablefolk.engine.errors import shown

Game = Annotated[str, typer.Argument(metavar="GAME", help="An id from `tablefolk games`.")]
RecordFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A game's record, or - for standard input.")
]
Lang = Annotated[
    Language,
    typer.Option(
        "--lang", envvar="TABLEFOLK_LANG", metavar="|".join(LANGUAGES), help="The language."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="The head count.")]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="S", help="Repeats the draws and the bots' play.")
]
Variations = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="KEY=VALUE", help="A house variation from `tablefolk rules GAME`."
    ),
]
PackFile = Annotated[
    Path | None,
    typer.Option("--pack", metavar="FILE", help="A word pack, instead of the game's own."),
]
FontFile = Annotated[
    Path | None,
    typer.Option(
        "--font",
        envvar="TABLEFOLK_FONT",
        metavar="FILE",
        exists=True,
        dir_okay=False,
        resolve_path=True,
        help="A font for paper kits with words in a script that the built-in one lacks.",
    ),
]

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def listed(text: str | None) -> list[str]:
    """The items of `a,b,c`."""
    return [item.strip() for item in (text or "").split(",") if item.strip()]


def bots_in(text: str | None) -> list[str]:
    """The levels and classes of `expert,module:Class`."""
    named = listed(text)
    return [OwnBot(it).name if {*":."} & {*it} else parse_level(it.lower()) for it in named]


def options_from(
    pairs: Sequence[str] | None, spoken: Sequence[Language], lang: Language
) -> dict[str, Any]:
    """A game's options from `KEY=VALUE` pairs. Its words are in `lang`, if that is spoken."""
    options: dict[str, Any] = {}
    if lang != "en" and lang in spoken:
        options["language"] = lang
    for pair in pairs or ():
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not key or not equals:
            raise CommandRefusal("not_a_pair", text=shown(pair))
        options[key.replace("-", "_")] = _value(value)
    return options


def _value(text: str) -> object:
    try:
        return _SWITCHES[text.lower()] if text.lower() in _SWITCHES else json.loads(text)
    except (ValueError, RecursionError):
        return text
