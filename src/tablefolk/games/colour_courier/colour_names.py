"""Tells a colour's name ("sky-blue", "knallrot") from a word that only holds its letters ("Brot").

A name is a palette colour, or a word that is first of all a colour, such as "lilac" or
"lachsfarben". Things that lend their name to a shade, such as "olive" and "salmon", are fine. Each
language's patterns are in `tables/names-<language>.toml`. They may change without a new version of
the rules, because a replay is not held to them.
"""

import re
from collections.abc import Iterable
from functools import cache

import msgspec

from tablefolk.engine.catalogues import LANGUAGES, Language, catalogue
from tablefolk.engine.shipped import is_shipped, shipped_text
from tablefolk.engine.word_forms import base_forms, without_elision
from tablefolk.engine.words import fold


class _Names(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Patterns, separated by spaces. The shorter a name, the more often it turns up by chance.

    They are matched against folded text: lower case, no accents, "ue" for "ü" and "ss" for "ß".
    """

    #: These count anywhere in a word.
    anywhere: str = ""
    #: These count at a word's start, or at its end with or without an ending.
    at_an_edge: str = ""
    #: These count only as a whole word, with or without an ending.
    alone: str = ""
    endings: str = ""
    #: Chance likenesses, which are blanked out first.
    innocent: str = ""
    #: Nouns, as they are typed, that only their capital tells from a colour's inflection.
    nouns: str = ""
    #: Everyday words that name a swatch in another language, or look like a form of one.
    everyday: str = ""


def names_a_colour(word: str, language: Language, swatches: Iterable[Language] = ()) -> bool:
    """Whether it does in the game's language, or in one that the swatches may be named in."""
    word = without_elision(word, language)
    if word in _names(language).nouns.split():
        return False
    return _is_listed(word, language) or any(
        _is_foreign_name(word, other, language) for other in swatches if other != language
    )


def swatch_languages(own: Language, on_screens: Iterable[Language]) -> list[Language]:
    """All, since a screen may be switched. But French swatches would cost English its "rose"."""
    shown, everyday = {own, *on_screens}, set(_names(own).everyday.split())
    return [each for each in LANGUAGES if each in shown or everyday.isdisjoint(_swatches(each))]


def _is_foreign_name(word: str, foreign: Language, own: Language) -> bool:
    """A swatch's name always is. Its other forms are, unless they are words here: "parrot".

    The foreign dictionary is not asked, so that no table has to load it.
    """
    names, inflected = _swatches(foreign), _patterns(foreign)[1]
    for part in _parts(word):
        if part in names:
            return True
        # "Mandelbluete" is not in the dictionary, and has "blue" in it by chance.
        is_form = part.endswith(names) or (part.startswith(names) and inflected.match(part))
        if is_form and _is_listed(part, foreign) and not _is_a_word(part, word, own):
            return True
    return False


def _is_a_word(part: str, typed: str, language: Language) -> bool:
    """The dictionary needs the accents, which only the word as it was typed still has."""
    listed = part in _names(language).everyday.split()
    return listed or bool(base_forms(part, language) or base_forms(typed, language))


def _is_listed(word: str, language: Language) -> bool:
    name, _, innocent = _patterns(language)
    return any(
        part in _swatches(language) or name.search(innocent.sub("_", part)) for part in _parts(word)
    )


def _parts(word: str) -> set[str]:
    """Hyphens neither hide a name ("sky-blue") nor break one up ("yel-low")."""
    parts = re.findall(r"[^\W\d_]+", fold(word))
    return {*parts, "".join(parts)}


@cache
def _swatches(language: Language) -> tuple[str, ...]:
    return tuple(map(fold, catalogue(__package__, language)["screen"]["colours"].values()))


@cache
def _names(language: Language) -> _Names:
    """A language without a file has only the names on its swatches."""
    path = f"tables/names-{language}.toml"
    if not is_shipped(__package__, path):
        return _Names()
    return msgspec.toml.decode(shipped_text(__package__, path), type=_Names)


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """What finds a name in a word, what takes a whole word for one, and what is innocent."""
    names = _names(language)
    anywhere, edge, alone = map(_any_of, (names.anywhere, names.at_an_edge, names.alone))
    ending = f"{_any_of(names.endings)}?$"
    name = f"{anywhere}|^{edge}|{edge}{ending}|^{alone}{ending}"
    whole = f"(?:{anywhere}|{edge}|{alone}){ending}"
    return re.compile(name), re.compile(whole), re.compile(_any_of(names.innocent))


def _any_of(patterns: str) -> str:
    return f"(?:{'|'.join(patterns.split()) or '(?!)'})"
