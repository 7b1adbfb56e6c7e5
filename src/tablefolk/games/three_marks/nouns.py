"""The built-in pack. The bots know every noun in it, under each of its names."""

from functools import cache

from tablefolk.engine.messages import LANGUAGES, Language, shipped_lines
from tablefolk.engine.words import fold

PACKAGE = "tablefolk.games.three_marks"


def built_in(language: Language) -> tuple[str, ...]:
    return tuple(names[language][0] for names in _entries())


def known_as(word: str, language: Language) -> str | None:
    """The pack's English name for the noun that a word means, if the pack has that noun."""
    return nouns_by_key(language).get(key_of(word))


def key_of(word: str) -> str:
    return fold(word).replace(" ", "").replace("-", "")


@cache
def nouns_by_key(language: Language) -> dict[str, str]:
    return {key_of(name): names["en"][0] for names in _entries() for name in names[language]}


@cache
def _entries() -> tuple[dict[Language, list[str]], ...]:
    return tuple(
        dict(zip(LANGUAGES, (names.split(", ") for names in line.split(" = ")), strict=True))
        for line in shipped_lines(PACKAGE, "nouns.txt")
    )
