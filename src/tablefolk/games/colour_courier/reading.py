"""Reads a clue: how strongly its words call each colour to mind."""

from collections.abc import Iterator

from tablefolk.bots.meaning import word_model
from tablefolk.engine.catalogues import Language
from tablefolk.games.colour_courier.palette import PALETTE, Colour
from tablefolk.games.colour_courier.vocabulary import keys_in
from tablefolk.games.colour_courier.word_hues import Hues, table, vocabulary, with_neighbours

_LONGEST_PHRASE = 3
#: A phrase speaks for two or three words, and is seldom meant in another way.
_PHRASE_WEIGHT = 1.5
#: Parts of compounds and mended slips are less sure than whole words.
_GUESSED_WEIGHT = 0.7


def read(clue: str, language: Language) -> dict[Colour, float]:
    """A weight for every colour of the palette. All are 0 if the clue says nothing."""
    total = dict.fromkeys(PALETTE, 0.0)
    for hues, weight in _evidence(keys_in(clue), language):
        for colour, strength in hues.items():
            total[colour] += weight * strength
    return total


def _evidence(words: list[str], language: Language) -> Iterator[tuple[Hues, float]]:
    hues, known = table(language), vocabulary(language)
    while words:
        for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            if entry := known.entry("_".join(words[:length])):
                yield with_neighbours(hues[entry]), _PHRASE_WEIGHT if length > 1 else 1
                break
        else:
            yield from _unknown(words[0], language)
        words = words[length:]


def _unknown(word: str, language: Language) -> Iterator[tuple[Hues, float]]:
    known = vocabulary(language)
    meant = known.meant(word)
    for entry in [meant] if meant else known.parts(word):
        yield with_neighbours(table(language)[entry]), _GUESSED_WEIGHT
    if language == "en" and (model := word_model()):
        from tablefolk.games.colour_courier.hunch import hunch  # it brings NumPy

        yield hunch(model, word), 1
