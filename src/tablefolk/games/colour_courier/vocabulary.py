"""Finds typed words in a table, through their endings, compounds and slips of the finger."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from tablefolk.engine.catalogues import Language
from tablefolk.engine.word_forms import roots_of
from tablefolk.engine.words import LONGEST_WORD, fold, without_ligatures

_SHORTEST_STEM = 3
#: Shorter parts turn up in longer words by chance ("sea" in "season").
_SHORTEST_LONE_PART = 4
_SHORTEST_WITH_SLIP = 7


def keys_in(text: str) -> list[str]:
    """The words of a typed text as table keys. Hyphens part words here, and "'s" is dropped."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"'s\b", "", _key(text)))
    return [word[:LONGEST_WORD] for word in words]


def table_keys(line: str) -> list[str]:
    """The keys of a line of a shipped table: `fold` is slow, and most words need none of it."""
    return [word if word.isascii() else _key(word) for word in line.split()]


def _key(text: str) -> str:
    return without_ligatures(fold(text))


def stems(word: str, language: Language) -> list[str]:
    """The word, then what it may be a form of. Of a phrase, the last word takes the ending."""
    front, joint, last = word.rpartition("_")
    return [front + joint + root for root in roots_of(last, language)]


class Vocabulary:
    def __init__(self, words: Collection[str], language: Language) -> None:
        self._words = words
        self._language = language

    def entry(self, word: str) -> str | None:
        """The entry that the word is a form of."""
        return next((stem for stem in stems(word, self._language) if stem in self._words), None)

    def parts(self, word: str) -> list[str]:
        """The entries that a compound is made of: "Bananenschale" has "banane" and "schale"."""
        cuts = range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM + 1)
        splits = [(cut, self.entry(word[:cut]), self.entry(word[cut:])) for cut in cuts]
        if whole := [[head, tail] for _, head, tail in splits if head and tail]:
            return max(whole, key=lambda pair: (len("".join(pair)), min(map(len, pair))))
        # Only one end is known, or there are three parts.
        heads = [head for _, head, _ in splits if head]
        tails = [tail for _, _, tail in splits if tail]
        ends = (max(found, key=len, default="") for found in (heads, tails))
        return [end for end in ends if len(end) >= _SHORTEST_LONE_PART]

    def meant(self, word: str) -> str | None:
        """The entry that a mistyped word was meant to be."""
        if len(word) < _SHORTEST_WITH_SLIP:
            return None
        alike = [each for each in self._words if each[0] == word[0]]
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.87)), None)
