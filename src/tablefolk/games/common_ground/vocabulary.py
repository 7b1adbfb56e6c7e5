"""Finds what a person typed among the words that the bots know."""

from collections.abc import Iterable
from difflib import get_close_matches

from tablefolk.engine.catalogues import Language
from tablefolk.engine.word_forms import base_forms, singulars, without_elision
from tablefolk.engine.words import fold, without_ligatures, words_in

Strengths = dict[str, float]

_SHORTEST_PART = 3
_MOST_PARTS = 4
#: The letters that may join a compound's parts: the "s" of "Geburtstagskuchen".
_LONGEST_JOINT = 2


class Vocabulary:
    def __init__(self, words: Iterable[str], language: Language) -> None:
        """Of two words that differ only in case, the later is meant: "Essen" after "essen"."""
        self._language = language
        # `fold` is slow enough to show over thousands of words, and most need none of it.
        self._by_key = {word.lower() if word.isascii() else _key(word): word for word in words}

    def known(self, text: str) -> str | None:
        """The bots' spelling of a word, or of the word that it is a form of."""
        key = _key(without_elision(text, self._language))
        for spelling in key, key.replace("-", "").replace(" ", ""):
            if spelling in self._by_key:
                return self._by_key[spelling]
        bases = [*sorted(singulars(text, self._language)), *base_forms(text, self._language)]
        return next(filter(None, (self._by_key.get(_key(base)) for base in bases)), None)

    def reading(self, prompt: str) -> Strengths:
        """The words that stand for a prompt: itself, its parts, or what was mistyped."""
        if word := self.known(prompt):
            return {word: 1.0}
        words = words_in(prompt.replace("-", " "))[-_MOST_PARTS:]
        parts = [part for word in words for part in self._parts(word)]
        # The last part says what the thing is: an Apfelbaum is a Baum.
        return normalised({part: 1.0 + (part == parts[-1]) for part in parts})

    def _parts(self, word: str) -> list[str]:
        if whole := self.known(word):
            return [whole]
        key = _key(without_elision(word, self._language))
        # A word that the dictionary has is no slip, however like another it looks.
        if not base_forms(word, self._language) and (meant := self._mistyped(key)):
            return [meant]
        cuts = range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1)
        heads = {cut: found for cut in cuts if (found := self._by_key.get(key[:cut]))}
        tails = {cut: found for cut in cuts if (found := self.known(key[cut:]))}
        splits = [(a, b) for a in heads for b in tails if 0 <= b - a <= _LONGEST_JOINT]
        if splits:
            end, start = max(splits, key=lambda split: min(split[0], len(key) - split[1]))
            return [heads[end], tails[start]]
        # Alone, a short part is too often an accident: there is no ant in a restaurant.
        longest = heads.get(max(heads, default=0), ""), tails.get(min(tails, default=0), "")
        return [part for part in longest if len(part) > _SHORTEST_PART]

    def _mistyped(self, key: str) -> str | None:
        rivals = [k for k in self._by_key if k[0] == key[:1] and abs(len(k) - len(key)) <= 1]
        close = get_close_matches(key, rivals, n=1, cutoff=0.85)
        return self._by_key[close[0]] if close else None


def _key(word: str) -> str:
    return without_ligatures(fold(word))


def normalised(strengths: Strengths) -> Strengths:
    total = sum(strengths.values())
    return {word: strength / total for word, strength in strengths.items()}
