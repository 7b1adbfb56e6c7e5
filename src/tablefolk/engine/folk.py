"""The characters that stand for people and bots, and their pictures.

The web client reads `folk_art` too. `cast.json` lists the characters with their colours. A drawing
in `figures` takes that colour as `currentColor`, and says with `<use>` where the parts of its face
go. A file in `moods` draws those parts as symbols; any that it lacks are as in `waiting.svg`.
`frame.svg` draws the figure twice, to give it a pale edge that shows on a dark ground.
"""

import json
import re
from functools import cache
from typing import Literal, get_args

from tablefolk.engine.catalogues import ENGINE
from tablefolk.engine.errors import shown
from tablefolk.engine.shipped import shipped_text

Mood = Literal["waiting", "thinking", "done", "delighted", "dismayed"]
MOODS: tuple[Mood, ...] = get_args(Mood)

_CAST: dict[str, dict[str, str]] = json.loads(shipped_text(ENGINE, "folk_art/cast.json"))
#: In the order in which newcomers get them. The first eight differ for colour-blind eyes too.
PEOPLE: tuple[str, ...] = tuple(_CAST["people"])
BOTS: tuple[str, ...] = tuple(_CAST["bots"])
COLOURS: dict[str, str] = _CAST["people"] | _CAST["bots"]

_SYMBOL = re.compile(r'<symbol id="(.+?)">(.*?)</symbol>', re.DOTALL)
_USE = re.compile(r'<use href="#(.+?)"(.*?)/>')


@cache
def portrait(who: str, mood: Mood = "waiting") -> str:
    """A square SVG. It has no ids, styles or links, so a page may hold any number inline."""
    if who not in COLOURS:
        raise ValueError(f"There is no character {shown(who)}.")
    if mood not in MOODS:
        raise ValueError(f"There is no mood {shown(mood)}. Choose from {', '.join(MOODS)}.")
    parts = dict(_SYMBOL.findall(_art("moods/waiting") + _art(f"moods/{mood}")))
    parts["figure"] = re.sub(r"</?svg.*?>", "", _art(f"figures/{who}"))

    def filled(drawing: str) -> str:
        return _USE.sub(lambda use: f"<g{use[2]}>{filled(parts[use[1]])}</g>", drawing)

    return filled(_art("frame")).replace("currentColor", COLOURS[who])


def _art(name: str) -> str:
    return shipped_text(ENGINE, f"folk_art/{name}.svg")
