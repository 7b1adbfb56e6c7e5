"""Word packs as games draw from them."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta

from tablefolk.engine.built_in_pack import BuiltInPack
from tablefolk.engine.catalogues import Language
from tablefolk.engine.rules import BoardT, MoveT, Options, OptionsT, Rules, StateT
from tablefolk.engine.words import LONGEST_WORD, fold, tidy

LARGEST_PACK = 5000

_Words = Annotated[
    tuple[Annotated[str, Meta(min_length=1, max_length=2 * LONGEST_WORD)], ...],
    Meta(max_length=LARGEST_PACK),
]


class WordOptions(Options, frozen=True):
    """The options of a game that draws words. No view holds `words` or `stale`."""

    language: Language = "en"
    #: The pack. Empty means the game's own.
    words: _Words = ()
    #: Words that came up in earlier games. They are drawn only when no others are left.
    stale: _Words = ()


class WordRules(Rules[StateT, BoardT, MoveT, OptionsT]):
    """A game that draws words. Its options derive from `WordOptions`.

    Its `can_happen` takes any new word, so that a stored game does not need its pack.
    """

    built_in: ClassVar[BuiltInPack]

    def pack(self, language: Language) -> tuple[str, ...]:
        return self.built_in.words(language)

    @abstractmethod
    def words_used(self, state: StateT) -> Sequence[str]:
        """The words that have come up, so that a room goes through its pack before any repeats."""


class Deck:
    """A pack without repeats, ready to be drawn from. Build it once, in `setup`."""

    __slots__ = ("_stale", "_words")

    def __init__(self, words: Sequence[str], stale: Sequence[str] = ()) -> None:
        self._words: dict[str, str] = {}
        for word in words:
            if key := fold(word):
                self._words.setdefault(key, tidy(word))
        self._stale = frozenset(map(fold, stale))

    def __len__(self) -> int:
        return len(self._words)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and (self._words, self._stale) == (
            other._words,
            other._stale,
        )

    def __hash__(self) -> int:
        return hash(self._stale)

    def drawable(self, taken: Iterable[str]) -> list[str]:
        """The words that may come next: none that is taken, and fresh ones before stale ones."""
        gone = set(map(fold, taken))
        left = [key for key in self._words if key not in gone]
        fresh = [key for key in left if key not in self._stale]
        return [self._words[key] for key in fresh or left]
