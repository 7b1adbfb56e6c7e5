"""The shapes of English words."""

import re
from collections.abc import Iterator, Mapping, Sequence

from tablefolk.games.one_more_word.teller.lexicon import Form, Morphology, Tags, tagged

_SINGULAR, _PLURAL, _MASS = tagged("noun sg"), tagged("noun pl"), tagged("noun mass")
_BASE, _THIRD = tagged("verb base now-pl"), tagged("verb now-sg")
_PAST, _DONE, _ING = tagged("verb then-sg then-pl"), tagged("verb done"), tagged("verb ing")
_ADJECTIVE, _ADVERB, _NAME = tagged("adj"), tagged("adv"), tagged("name")

_DOUBLES_ITS_END = re.compile("(?:for|be|un)?(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]|.*[^aeiou]el")
_VOWEL_SOUND = re.compile("(?!uni|uk|us[eu]|eu|one|ufo)[aeiou]|hour|honest", re.IGNORECASE)

#: The first ending that fits says what an unknown word may be.
_ENDINGS: Sequence[tuple[str, Sequence[tuple[Tags, float]]]] = (
    ("'s", [(tagged("owner"), 1)]),
    ("ly", [(_ADVERB, 1), (_ADJECTIVE, 0.2)]),
    ("ed", [(_PAST | _DONE, 1), (_ADJECTIVE, 0.7)]),
    ("ing", [(_ING, 1), (_ADJECTIVE, 0.7), (_SINGULAR, 0.1)]),
    ("ous|ful|less|[ai]ble", [(_ADJECTIVE, 1), (_SINGULAR, 0.005)]),
    ("ish|ive|ic|est|[^aeo]y", [(_ADJECTIVE, 1), (_SINGULAR, 0.1)]),
    ("[^sui]s", [(_PLURAL, 1), (_THIRD, 0.7)]),
    ("", [(_SINGULAR, 1), (_MASS, 0.2), (_BASE, 0.2), (_ADJECTIVE, 0.02), (_PAST, 0.02)]),
)


def _inflect(word_class: str, tags: Tags, parts: Sequence[str]) -> Iterator[tuple[str, Tags]]:
    """A noun may name its plural, and a verb its past and its participle."""
    word, *irregular = parts
    if word_class == "noun" and "mass" not in tags:
        yield word, _SINGULAR
        if irregular != ["-"]:
            yield irregular[0] if irregular else _with_s(word), _PLURAL
    elif word_class == "verb":
        stem = word + word[-1] if _DOUBLES_ITS_END.fullmatch(word) else word
        past = irregular[0] if irregular else re.sub("(?<=[^aeiou])y$", "i", stem).removesuffix("e")
        past += "" if irregular else "ed"
        yield word, _BASE
        yield f"{word}es" if re.search("[^o]o$", word) else _with_s(word), _THIRD
        yield past, _PAST
        yield irregular[-1] if irregular else past, _DONE
        yield re.sub("(?<=[^eo])e$", "", re.sub("ie$", "y", stem)) + "ing", _ING
    else:
        yield word, frozenset()


def _with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _guess(word: str, known: Mapping[str, Sequence[Form]]) -> list[tuple[Tags, float]]:
    lower = word.lower()
    if "-" in lower and (head := known.get(lower.rpartition("-")[2])):
        return [(_ADJECTIVE, 0.3), *((form.tags, 1.0) for form in head)]
    guesses = next(each for ending, each in _ENDINGS if re.search(f"(?:{ending})$", lower))
    if word[:1].islower() or lower.endswith("'s"):
        return [*guesses, (_NAME, 0.02)]
    return [(_NAME, 1.0), *((tags, share) for tags, share in guesses if "verb" not in tags)]


def _can_follow(previous: str, word: str) -> bool:
    article = previous.lower()
    return article not in ("a", "an") or (article == "an") == bool(_VOWEL_SOUND.match(word))


ENGLISH = Morphology(_inflect, _guess, _can_follow)
