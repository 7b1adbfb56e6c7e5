"""The built-in pack. The bots know every noun in it, under each of its names."""

import re
from functools import cache
from unicodedata import normalize

from tablefolk.engine.built_in_pack import BuiltInPack
from tablefolk.engine.catalogues import Language
from tablefolk.engine.word_forms import singulars
from tablefolk.engine.words import LONGEST_WORD

PACKAGE = "tablefolk.games.three_marks"
NOUNS = BuiltInPack(PACKAGE, "words/nouns-{}.txt")
_LONGEST_NAME = 24
_NO_LETTERS = re.compile(r"\W+")


def known_as(word: str, language: Language) -> str | None:
    """The pack's English name for the noun that a word means, if the pack has that noun."""
    return nouns_by_key(language).get(key_of(word)) if len(word) <= _LONGEST_NAME else None


def closest_known(word: str, language: Language) -> str | None:
    """The same for a bot that sits in over people's own nouns: a plural or a compound will do."""
    if noun := known_as(word, language):
        return noun
    known = nouns_by_key(language)
    # English compounds are split only at spaces: a pear is no ear.
    tails = [key_of(word.replace("-", " ").rpartition(" ")[2])]
    if language == "de":
        tails += [tails[0][start:] for start in range(3, len(tails[0]) - 2)]
    forms = (form for tail in tails for form in (tail, *sorted(singulars(tail, language))))
    return next((known[form] for form in forms if form in known), None)


def key_of(word: str) -> str:
    """A word's letters, folded. Unlike `fold`, it is quick enough for every word of a pack."""
    lower = normalize("NFC", word[: LONGEST_WORD + 1]).casefold()
    spelt_out = lower.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return _NO_LETTERS.sub("", normalize("NFD", spelt_out))


@cache
def nouns_by_key(language: Language) -> dict[str, str]:
    return {key_of(name): noun for noun, names in NOUNS.entries(language).items() for name in names}
