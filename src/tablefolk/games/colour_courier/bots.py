"""Couriers that read a clue by its words' colours, and say the same thing in another way."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from tablefolk.engine.catalogues import Language
from tablefolk.engine.parts.bots import Level, Strategy
from tablefolk.engine.rules import Frozen
from tablefolk.engine.word_forms import keys_of, noun_forms
from tablefolk.engine.words import words_in
from tablefolk.games.colour_courier.ideas import Idea, ideas, roots
from tablefolk.games.colour_courier.palette import RAINBOW, Colour
from tablefolk.games.colour_courier.reading import read
from tablefolk.games.colour_courier.rules import Guess, Move, Pick, Rewrite, Seen, Send


class Manner(Frozen, frozen=True):
    #: The spread of the error in each colour's weight. A telling word weighs 1.
    misreading: float
    #: How often one word of a clue carries it off to another colour.
    drift: float
    #: How many clues it thinks of before it passes on the clearest.
    drafts: int


MANNERS: Mapping[Level, Manner] = {
    "easy": Manner(misreading=0.28, drift=0.2, drafts=1),
    "medium": Manner(misreading=0.1, drift=0.12, drafts=2),
    # Its error only decides between colours that weigh the same.
    "expert": Manner(misreading=1e-6, drift=0.04, drafts=4),
}


class Courier(Strategy[Seen, Move]):
    def choose(self, view: Seen) -> Move:
        table = view.table
        if table.task == "pick":
            return Pick(RAINBOW)
        if table.task == "send":
            colour = self.rng.choice(table.colours)
            return Send(colour, self._describe(view, colour, {}))
        received = table.clue or ""
        colour = self._understand(view, received)
        if table.task == "guess":
            return Guess(colour)
        words, language = roots(received, view.options.language), view.options.language
        closeness = {idea: idea.closeness(words, language) for idea in ideas(language)}
        if self.rng.random() < MANNERS[self.level].drift:
            colour = self._stray(view, received, colour)
        return Rewrite(self._describe(view, colour, closeness))

    def _understand(self, view: Seen, clue: str) -> Colour:
        weights, error = read(clue, view.options.language), MANNERS[self.level].misreading
        return max(view.table.colours, key=lambda each: weights[each] + self.rng.gauss(0, error))

    def _stray(self, view: Seen, clue: str, colour: Colour) -> Colour:
        """The colour of a single word: "monkey's jungle snack" makes a person think of leaves."""
        words = words_in(clue)
        if not words:
            return colour
        weights = read(self.rng.choice(words), view.options.language)
        others = [each for each in view.table.colours if each != colour]
        strongest = max(others, key=weights.__getitem__)
        return strongest if weights[strongest] > 0 else colour

    def _describe(self, view: Seen, colour: Colour, closeness: Mapping[Idea, int]) -> str:
        """A clue for the colour, about what the last one was about if it knows such a thing."""
        language, received = view.options.language, view.table.clue or ""
        taken = {form for word in words_in(received) for form in noun_forms(word, language)}
        heard = {clue for chain in view.table.chains for clue in chain.clues}
        ranks = {
            clue: (clue not in heard and clue != view.table.own_clue, closeness.get(idea, 0))
            for idea in ideas(language)
            if idea.colour == colour
            for clue in idea.clues_after(received)
            if taken.isdisjoint(_spelt(clue, language))
        }
        best = max(ranks.values())
        fitting = [clue for clue, rank in ranks.items() if rank == best]
        drafts = self.rng.choices(fitting, k=MANNERS[self.level].drafts)
        return max(drafts, key=lambda clue: _lead(read(clue, language), colour, view.table.colours))


@lru_cache(maxsize=1024)
def _spelt(clue: str, language: Language) -> frozenset[str]:
    return frozenset(key for word in words_in(clue) for key in keys_of(word, language))


def _lead(weights: Mapping[Colour, float], colour: Colour, colours: Sequence[Colour]) -> float:
    """How far the colour is ahead of the next. Past one telling word, a clue is clear enough."""
    return min(1.0, weights[colour] - max(weights[each] for each in colours if each != colour))


BOTS = Courier
