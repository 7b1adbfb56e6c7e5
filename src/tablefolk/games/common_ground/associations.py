"""What a word brings to mind, and so which words link two prompts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache

from tablefolk.engine.messages import Language, shipped_lines
from tablefolk.engine.words import fold, words_in
from tablefolk.games.common_ground.matching import WordSet, forms_of

Strengths = dict[str, float]

#: How much it counts that a word is named in another's row, and that it lies two steps away.
_BACKWARDS, _SECOND_STEP = 0.2, 0.25
#: The strength of a word that does not come to mind, so that one prompt can carry a guess.
_FAINT = 0.0005
#: Added to every direct tie, so that a word that fits both prompts a little beats one that fits
#: only one of them well.
_ANY_TIE = 0.03
_SHORTEST_PART = 3
_MOST_PARTS = 4


class Associations:
    def __init__(self, rows: Mapping[str, list[str]], language: Language) -> None:
        self.language = language
        self.rows = rows
        self._near = _neighbours(rows)
        self.words = self._near.keys()
        plurals = {form: word for word in sorted(self.words) for form in forms_of(word, language)}
        self._by_key = plurals | {fold(word): word for word in [*self.words, *rows]}

    def known(self, text: str) -> str | None:
        """The table's spelling of a word, which may be its singular or its plural."""
        keys = fold(text), *sorted(forms_of(text, self.language))
        return next((self._by_key[key] for key in keys if key in self._by_key), None)

    def readings(self, prompt: str) -> Strengths:
        """The table's words that stand for a prompt: itself, its parts, or what was mistyped."""
        if word := self.known(prompt):
            return {word: 1.0}
        parts = [
            found
            for word in words_in(prompt.replace("-", " "))[-_MOST_PARTS:]
            for found in self._parts(fold(word))
        ]
        # The last part says what the thing is: an Apfelbaum is a Baum.
        return _normalised({part: 1.0 + (part == parts[-1]) for part in parts})

    def links(self, prompts: Iterable[str], readings: Iterable[Strengths]) -> Strengths:
        """The legal links that come to mind, the likeliest first. There is always one."""
        first, second = map(self._evoked, readings)
        scores = {
            word: (first.get(word, 0) + _FAINT) * (second.get(word, 0) + _FAINT)
            for word in first | second
        }
        # With nothing to go on, the words that go with most things are the honest guess.
        scores = scores or {word: float(len(near)) for word, near in self._near.items()}
        barred, found = WordSet(prompts, self.language), {}
        for word in sorted(scores, key=lambda word: (-scores[word], word))[:80]:
            if word not in barred and " " not in word:
                barred.add(word)
                found[word] = scores[word]
        return found

    def _evoked(self, reading: Strengths) -> Strengths:
        evoked: Strengths = defaultdict(float)
        for word, share in reading.items():
            for near, strength in self._near[word].items():
                evoked[near] += share * (strength + _ANY_TIE)
                for further, onward in self._near[near].items():
                    evoked[further] += _SECOND_STEP * share * strength * onward
        return evoked

    def _parts(self, key: str) -> list[str]:
        known = self._by_key
        if key in known:
            return [known[key]]
        cuts = range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1)
        head = next((key[:cut] for cut in reversed(cuts) if key[:cut] in known), "")
        tail = next((key[cut:] for cut in cuts if key[cut:] in known), "")
        if head and tail and len(head + tail) >= len(key) - 2:
            return [known[head], known[tail]]
        if mistyped := get_close_matches(key, known, n=1, cutoff=0.88):
            return [known[mistyped[0]]]
        # Alone, a short part is too often an accident: there is no ant in a restaurant.
        return [known[part] for part in (head, tail) if len(part) > _SHORTEST_PART]


@cache
def associations(language: Language) -> Associations:
    lines = (line.split(":") for line in shipped_lines(__package__, f"words/links-{language}.txt"))
    return Associations({noun: links.split() for noun, links in lines}, language)


def _neighbours(rows: Mapping[str, list[str]]) -> dict[str, Strengths]:
    """Each word's share of what comes to mind for another. It falls off along a row."""
    backwards: dict[str, Strengths] = defaultdict(dict)
    near: dict[str, Strengths] = defaultdict(dict)
    for noun, links in rows.items():
        near[noun] = _normalised({link: 1 / (rank + 2) for rank, link in enumerate(links)})
        for link, strength in near[noun].items():
            backwards[link][noun] = strength
    for word, nouns in backwards.items():
        for noun, strength in _normalised(nouns).items():
            near[word][noun] = near[word].get(noun, 0) + _BACKWARDS * strength
    return {word: _normalised(strengths) for word, strengths in near.items()}


def _normalised(strengths: Strengths) -> Strengths:
    total = sum(strengths.values())
    return {word: strength / total for word, strength in strengths.items()}
