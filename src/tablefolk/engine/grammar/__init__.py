"""What games need to know of a language's word endings: one file here for each language."""

import re
from functools import cache

import msgspec

from tablefolk.engine.catalogues import Language
from tablefolk.engine.shipped import is_shipped, shipped_text


class Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Lists are separated by spaces, and written as `fold` would: lower case, with no accents."""

    #: The code of `simplemma`'s dictionary. Without one, what looks like a plural is one.
    dictionary: str = ""
    #: `before:singular/plural`: a pattern for what the two share, then the ending of each.
    plural_endings: str = ""
    #: `singular/plural`, at the end of any word, where the dictionary has another base form.
    also_plurals: str = ""
    #: Words of their own, which would be taken for plurals.
    no_plurals: str = ""
    #: What makes one word out of another. The dictionary lists both as words of their own.
    suffixes: str = ""
    #: `pattern/replacement`: how what is left before a suffix may turn back into its root.
    root_changes: str = ""
    #: What may be joined to the front of a word by an apostrophe: the "l" of "l'eau".
    elisions: str = ""
    #: How infinitives end, where the dictionary files plurals under verbs: "flores", "florar".
    verb_endings: str = ""
    #: Any part of a compound may take the ending, not only the last: "arcs-en-ciel".
    inner_plurals: bool = False
    #: The dictionary misses a word without its accents, so it cannot be asked for plurals by key.
    accents: bool = False
    #: "ae" may be typed for "ä" and "ss" for "ß", and "¨" in a plural's ending is an umlaut.
    umlauts: bool = False
    #: As in German, the dictionary's nouns have a capital, and cases that look like plurals.
    capital_nouns: bool = False


@cache
def grammar(language: Language) -> Grammar:
    """A language without a file has no plurals and no dictionary."""
    path = f"forms-{language}.toml"  # a bare `en.toml` is a catalogue, wherever it lies
    if not is_shipped(__name__, path):
        return Grammar()
    return msgspec.toml.decode(shipped_text(__name__, path), type=Grammar)


@cache
def plural_endings(language: Language) -> list[tuple[re.Pattern[str], str, str, bool]]:
    """What comes before, the singular's ending, the plural's, and whether it has an umlaut."""
    rows = (re.split("[:/]", row) for row in grammar(language).plural_endings.split())
    return [(re.compile(f"{a}$"), one, many.lstrip("¨"), "¨" in many) for a, one, many in rows]


@cache
def pairs(listed: str) -> list[list[str]]:
    return [pair.split("/") for pair in listed.split()]
