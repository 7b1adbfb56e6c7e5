"""The built-in pack. The bots know every noun in it, under each of its names."""

from functools import cache

from tablefolk.engine.messages import LANGUAGES, Language, shipped_lines
from tablefolk.engine.words import fold

PACKAGE = "tablefolk.games.three_marks"
_PLURALS = {"en": ("", "s", "es"), "de": ("", "n", "en", "e", "er", "s")}


def built_in(language: Language) -> tuple[str, ...]:
    return tuple(names[language][0] for names in _entries())


def known_as(word: str, language: Language) -> str | None:
    """The pack's English name for the noun that a word means, if the pack has that noun."""
    return nouns_by_key(language).get(key_of(word))


def closest_known(word: str, language: Language) -> str | None:
    """The same for a bot that sits in over people's own nouns: a plural or a compound will do."""
    if noun := known_as(word, language):
        return noun
    known = nouns_by_key(language)
    # English compounds are split only at spaces: a pear is no ear.
    tails = [key_of(word.replace("-", " ").rpartition(" ")[2])]
    if language == "de":
        tails += [tails[0][start:] for start in range(3, len(tails[0]) - 2)]
    forms = (tail.removesuffix(ending) for tail in tails for ending in _PLURALS[language])
    return next((known[form] for form in forms if form in known), None)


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
