"""A room's word pack, and the hand that is dealt from it to a table."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tablefolk.engine.catalogues import Language
from tablefolk.engine.errors import BadSetup, Error, Refusal, error_from
from tablefolk.engine.rules import package_of
from tablefolk.engine.shelf import policy_of

#: More than any game uses, and few enough that a large pack costs a table nothing.
_HAND = 120
#: Tables get words of their own only if each can have this many.
_SMALLEST_SHARE = 12
_STALE_TOLD = 500


class Pack:
    __slots__ = ("_playable", "words")

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self._playable: dict[tuple[str, Language, bool], Sequence[str] | Error] = {}

    def playable(self, game: str, language: Language, *, with_bots: bool) -> Sequence[str]:
        """The words that the game can play with. Raises `BadSetup` if they are too few."""
        key = game, language, with_bots
        if key not in self._playable:
            try:
                words = policy_of(game).playable_words(self.words, language, with_bots=with_bots)
                self._playable[key] = words
            except Refusal as refusal:
                self._playable[key] = error_from(BadSetup, refusal, package_of(game))
        if isinstance(found := self._playable[key], Error):
            raise found.with_traceback(None)
        return found


def can_be_split(words: Sequence[str], tables: int) -> bool:
    return len(words) >= tables * _SMALLEST_SHARE


def dealt(words: Sequence[str], uses: Counter[str], seed: int) -> dict[str, list[str]]:
    """The options `words` and `stale` of a hand of the words that have come up least."""
    shuffled = Random(seed).sample(words, len(words))
    ranked = sorted(shuffled, key=lambda word: uses[word.casefold()])
    fewest = uses[ranked[0].casefold()]
    stale = [word for word in ranked if uses[word.casefold()] > fewest]
    return {"words": ranked[:_HAND], "stale": stale[:_STALE_TOLD]}
