"""The things that a bot can describe, each in a few ways."""

from functools import cache
from typing import cast

from tablefolk.engine.catalogues import Language
from tablefolk.engine.rules import Frozen
from tablefolk.engine.shipped import shipped_lines
from tablefolk.games.colour_courier.palette import Colour
from tablefolk.games.colour_courier.vocabulary import keys_in, stems, table_keys
from tablefolk.games.colour_courier.word_hues import HINT, table, vocabulary


class Idea(Frozen, frozen=True):
    colour: Colour
    #: The words that bring it to mind.
    cues: frozenset[str]
    clues: tuple[str, ...]

    def clues_after(self, received: str) -> tuple[str, ...]:
        """Bots go through a line from left to right, or two would toss the same clues about."""
        return self.clues[self.clues.index(received) + 1 if received in self.clues else 0 :]

    def closeness(self, words: frozenset[str], language: Language) -> int:
        """How much it has to do with a clue, given as its `roots`."""
        return 2 * len(words & self.cues) + len(words & _wording(self.clues, language))


@cache
def ideas(language: Language) -> tuple[Idea, ...]:
    found = []
    for line in shipped_lines(__package__, f"tables/clues-{language}.txt"):
        if line.startswith("["):
            colour = cast("Colour", line.strip("[]"))
        else:
            cues, clues = line.split(": ")
            found.append(Idea(colour, frozenset(table_keys(cues)), tuple(clues.split(" | "))))
    return tuple(found)


def roots(clue: str, language: Language) -> frozenset[str]:
    """A clue's words with their stems, and the parts of its compounds."""
    known, words = vocabulary(language), keys_in(clue)
    parts = (part for word in words if not known.entry(word) for part in known.parts(word))
    return frozenset((*parts, *(stem for word in words for stem in stems(word, language))))


@cache
def _wording(clues: tuple[str, ...], language: Language) -> frozenset[str]:
    """The words of an idea's clues that say something about colour."""
    hues = table(language)
    entries = map(vocabulary(language).entry, keys_in(" ".join(clues)))
    return frozenset(
        entry for entry in entries if entry and max(hues[entry].values(), default=0) > HINT
    )
