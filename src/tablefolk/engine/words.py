"""Makes typed text comparable, whatever keyboard it came from."""

import unicodedata

#: The longest word, or entry of a word pack, that any game takes.
LONGEST_WORD = 40

_KEYBOARD_VARIANTS = str.maketrans("‘’‚‛´`ʼ“”„‟‐‑", "'''''''\"\"\"\"--")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_JOINERS = "\u200c\u200d"  # emoji and several scripts need these
_EMOJI_TAGS = range(0xE0020, 0xE0080)


def tidy(text: str) -> str:
    """Text as it is shown: composed, with plain quotes, single spaces and nothing invisible."""
    spaced = " ".join(text.translate(_KEYBOARD_VARIANTS).split())
    visible = "".join(char for char in spaced if _is_kept(char))
    return unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")


def bare(text: str) -> str:
    """Tidy text without the punctuation around it."""
    text = tidy(text)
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


def same_word(one: str, other: str) -> bool:
    return not spellings(one).isdisjoint(spellings(other))


def _lower(text: str) -> str:
    return unicodedata.normalize("NFKC", bare(text)).casefold()


def _without_accents(text: str) -> str:
    # Only the Latin-style accents go: in other scripts, marks are part of the letter.
    decomposed = unicodedata.normalize("NFD", text)
    return "".join(char for char in decomposed if not "\u0300" <= char <= "\u036f")


def _is_kept(char: str) -> bool:
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return not hidden or char in _JOINERS or ord(char) in _EMOJI_TAGS
