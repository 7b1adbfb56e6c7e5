"""The tables of the colours that words call to mind."""

from collections.abc import Mapping
from functools import cache

from tablefolk.engine.catalogues import Language
from tablefolk.engine.shipped import shipped_lines
from tablefolk.games.colour_courier.palette import PALETTE, Colour
from tablefolk.games.colour_courier.vocabulary import Vocabulary, table_keys

Hues = Mapping[Colour, float]

HINT = 0.25
_STRENGTHS = {"1": HINT, "2": 0.6, "3": 1.0}
#: What a colour passes for when it is not in play itself: mud is more orange than blue.
_NEIGHBOURS: Mapping[Colour, Hues] = {
    "red": {"orange": 0.25, "pink": 0.3, "purple": 0.15, "brown": 0.15},
    "orange": {"red": 0.25, "yellow": 0.25, "brown": 0.25},
    "yellow": {"orange": 0.25, "green": 0.1, "white": 0.1},
    "green": {"turquoise": 0.3, "yellow": 0.1},
    "blue": {"turquoise": 0.4, "purple": 0.15, "grey": 0.1},
    "purple": {"pink": 0.3, "blue": 0.15, "red": 0.1},
    "pink": {"red": 0.5, "purple": 0.45, "orange": 0.15},
    "turquoise": {"blue": 0.65, "green": 0.5},
    "brown": {"orange": 0.5, "red": 0.3, "yellow": 0.2, "black": 0.2},
    "grey": {"blue": 0.3, "black": 0.3, "white": 0.3},
    "black": {"grey": 0.35, "blue": 0.25, "purple": 0.25, "brown": 0.2},
    "white": {"grey": 0.3, "yellow": 0.25, "blue": 0.2},
}


@cache
def table(language: Language) -> Mapping[str, Hues]:
    words: dict[str, dict[Colour, float]] = {}
    heading: Hues = {}
    for line in shipped_lines(__package__, f"tables/hues-{language}.txt"):
        if line.startswith("["):
            fields = line.strip("[]").split()
            named = dict(zip(fields[::2], fields[1::2], strict=True))
            heading = {colour: _STRENGTHS[named[colour]] for colour in PALETTE if colour in named}
            continue
        for word in table_keys(line):
            hues = words.setdefault(word, {})
            for colour, strength in heading.items():
                hues[colour] = max(strength, hues.get(colour, 0))
    return words


@cache
def vocabulary(language: Language) -> Vocabulary:
    return Vocabulary(table(language), language)


def with_neighbours(hues: Hues) -> Hues:
    spread = dict(hues)
    for colour, strength in hues.items():
        for neighbour, likeness in _NEIGHBOURS[colour].items():
            spread[neighbour] = max(spread.get(neighbour, 0), strength * likeness)
    return spread
