"""The nouns that have a picture card: those of the built-in pack with an `art/card-<noun>.svg`."""

from collections.abc import Iterable, Sequence
from functools import cache

from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import Deck
from tablefolk.engine.shipped import is_shipped
from tablefolk.games.three_marks.board import BANK
from tablefolk.games.three_marks.nouns import NOUNS, PACKAGE, known_as


def picture_of(word: str, language: Language) -> str | None:
    """The name of the art that shows a word, under any of its names."""
    noun = known_as(word, language)
    return _art_of(noun) if noun else None


def pictures_of(words: Iterable[str], language: Language) -> dict[str, str]:
    return {word: art for word in words if (art := picture_of(word, language))}


def pictured(words: Iterable[str], language: Language) -> list[str]:
    """One word for each picture, since "cup" and "mug" would be the same card."""
    first: dict[str, str] = {}
    for word, art in pictures_of(words, language).items():
        first.setdefault(art, word)
    return list(first.values())


def picture_deck(words: Sequence[str], stale: Sequence[str], language: Language) -> Deck:
    """A room deals a table only part of its pack, so the built-in one makes up any shortfall."""
    own = pictured(words, language)
    if len(own) >= BANK:
        return Deck(own, stale)
    spares = pictured([*own, *NOUNS.words(language)], language)[len(own) :]
    # Stale words are drawn last, so all of the table's own come first.
    return Deck([*own, *spares], spares)


@cache
def _art_of(noun: str) -> str | None:
    name = f"card-{noun.lower().replace(' ', '-')}"
    return name if is_shipped(PACKAGE, f"art/{name}.svg") else None
