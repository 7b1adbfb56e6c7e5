"""When two typed words are the same word: whatever the keyboard, and singular or plural."""

from collections.abc import Iterable, Sequence

from tablefolk.engine.catalogues import Language
from tablefolk.engine.word_forms import keys_of, same_noun, singulars


class WordSet:
    """Words to compare another with, as `same` does."""

    def __init__(self, words: Iterable[str], language: Language) -> None:
        self._language = language
        self._keys: set[str] = set()
        self._singulars: set[str] = set()
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        self._keys |= keys_of(word, self._language)
        self._singulars |= singulars(word, self._language)

    def __contains__(self, word: str) -> bool:
        keys = keys_of(word, self._language)
        return not (
            keys.isdisjoint(self._keys)
            and keys.isdisjoint(self._singulars)
            and singulars(word, self._language).isdisjoint(self._keys)
        )


def same(one: str, other: str, language: Language) -> bool:
    return same_noun(one, other, language)


def alike(words: Sequence[str], language: Language) -> tuple[tuple[int, ...], ...]:
    """The places of each word that is there more than once. `Bär` joins `Baer` and `Bar`."""
    groups: list[tuple[int, ...]] = []
    for place, word in enumerate(words):
        joined = [g for g in groups if any(same(word, words[each], language) for each in g)]
        groups = [group for group in groups if group not in joined]
        groups.append(tuple(sorted([place, *(each for group in joined for each in group)])))
    return tuple(sorted(group for group in groups if len(group) > 1))
