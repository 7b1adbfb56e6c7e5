"""Makes typed text comparable, whatever keyboard it came from."""

import re
import unicodedata
from typing import Literal

#: The longest word, or entry of a word pack, that any game takes.
LONGEST_WORD = 40

_KEYBOARD_VARIANTS = str.maketrans("‘’‚‛´`ʼ“”„‟‐‑", "'''''''\"\"\"\"--")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST_NORMALIZED = 2000
_JOINERS = "\u200c\u200d"  # emoji and several scripts need these
_EMOJI_TAGS = range(0xE0020, 0xE0080)


def tidy(text: str) -> str:
    """Text as it is shown: composed, with plain quotes, single spaces and nothing invisible."""
    spaced = " ".join(text.translate(_KEYBOARD_VARIANTS).split())
    if not spaced.isprintable():
        spaced = " ".join("".join(filter(_is_kept, spaced)).split())
    return _normalized("NFC", spaced).strip(_JOINERS + " ")


def bare(text: str) -> str:
    """Tidy text without the punctuation around it."""
    text = tidy(text)
    if text[:1].isalnum() and text[-1:].isalnum():
        return text
    return text.strip(" " + "".join(c for c in text if unicodedata.category(c).startswith("P")))


def words_in(text: str) -> list[str]:
    """The words of a text. Punctuation on its own is no word; a hyphen joins."""
    return [word for word in map(bare, tidy(text).split()) if word]


def fold(text: str) -> str:
    """A key that ignores case, accents, ß/ss, ä/ae and surrounding punctuation."""
    return _without_accents(_lower(text).translate(_UMLAUTS))


def spellings(text: str) -> frozenset[str]:
    """Every key that the text answers to: `Bär` may be typed `Baer`, or `Bar`."""
    return frozenset((fold(text), _without_accents(_lower(text))))


def without_ligatures(key: str) -> str:
    """`œuf` may be typed `oeuf`. `fold` tells them apart, because stored games are held to it."""
    return key.translate(_LIGATURES)


def same_word(one: str, other: str) -> bool:
    return not spellings(one).isdisjoint(spellings(other))


def _lower(text: str) -> str:
    return _normalized("NFKC", bare(text)).casefold()


def _normalized(form: Literal["NFC", "NFD", "NFKC"], text: str) -> str:
    """Sorting a long run of accents takes quadratic time, and no game takes such a text."""
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_NORMALIZED else text


def _without_accents(text: str) -> str:
    # Only the Latin-style accents go: in other scripts, marks are part of the letter.
    return _ACCENTS.sub("", _normalized("NFD", text))


def _is_kept(char: str) -> bool:
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return not hidden or char in _JOINERS or ord(char) in _EMOJI_TAGS
