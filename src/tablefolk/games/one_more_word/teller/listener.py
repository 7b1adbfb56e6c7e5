"""Follows a sentence word by word, and keeps its likeliest readings.

A reading is what the sentence still needs. A word that fits none is skipped or starts a fresh
phrase, so there is always a way to go on.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from heapq import nlargest
from math import ceil

from tablefolk.engine.messages import Language, shipped_lines, shipped_text
from tablefolk.engine.words import bare
from tablefolk.games.one_more_word.teller.english import ENGLISH
from tablefolk.games.one_more_word.teller.german import GERMAN
from tablefolk.games.one_more_word.teller.grammar import Grammar, Rest
from tablefolk.games.one_more_word.teller.lexicon import (
    OPEN_CLASSES,
    SENSES,
    Form,
    Lexicon,
    Tags,
    quoted,
    tagged,
)

#: A word, or None for one that the bot has not heard.
Heard = str | None
Readings = Mapping[Rest, float]

START, FRESH_PHRASE = ("sentence",), ("fragment",)
_GAME = "tablefolk.games.one_more_word"
_READINGS_KEPT = 32
#: Of a longer sentence, only so many of the last words are followed.
_ATTENTION, _STRETCH = 16, 4
#: So many unheard words can be guessed at. With more, the bot starts after the last of them.
_MOST_UNHEARD = 2
# How much less likely a reading becomes for each kind of strain.
_UNSPOKEN, _ODD_SENSE, _OTHER_CLASS, _NEW_PHRASE, _SKIPPED = 1e-3, 1e-5, 1e-6, 1e-9, 1e-14
#: A reading that falls this far behind the best is given up.
_HOPELESS = 1e-7
_COMMA_LEFT_OUT, _COMMA_UNCALLED_FOR = 0.5, 0.02


class Listener:
    def __init__(self, language: Language) -> None:
        self.morphology = {"en": ENGLISH, "de": GERMAN}[language]
        self.grammar = Grammar(shipped_text(_GAME, f"words/grammar-{language}.txt"))
        self.lexicon = Lexicon(shipped_lines(_GAME, f"words/words-{language}.txt"), self.morphology)
        self._after = lru_cache(maxsize=256)(self._follow)

    def readings(self, words: Sequence[Heard]) -> Readings:
        """What the sentence may still need. The likeliest reading has the weight 1."""
        # Whole stretches are dropped, so that the next word finds this one's work done.
        dropped = max(0, ceil((len(words) - _ATTENTION) / _STRETCH)) * _STRETCH
        unheard = [place for place, word in enumerate(words) if word is None]
        if len(unheard) > _MOST_UNHEARD:
            dropped = max(dropped, unheard[-1] + 1)
        return self._after(FRESH_PHRASE if dropped else START, tuple(words[dropped:]))

    def known(self, word: str) -> Sequence[Form]:
        return self.lexicon.forms.get(bare(word).lower(), ())

    def _follow(self, start: Rest, words: tuple[Heard, ...]) -> Readings:
        if not words:
            return {start: 1.0}
        before, word = self._after(start, words[:-1]), words[-1]
        has_comma = ends_with_comma(words[:-1]) or (word or "").startswith(",")
        meanings = [] if word is None else self._meanings(bare(word))
        lower = bare(word or "").lower()
        # A word that a bot may have said is taken as a bot would have meant it.
        unspoken = _UNSPOKEN if word is None or self._is_listed(lower) else 1.0
        fits: dict[str | None, float] = {None: 0.0}
        after: dict[Rest, float] = defaultdict(float)
        best = 0.0
        for rest, weight in [*before.items(), (FRESH_PHRASE, _NEW_PHRASE)]:
            if weight < best * _HOPELESS:
                continue
            for slot, later, share, spoken, wants_comma in self.grammar.steps(rest):
                if slot is not None and slot not in fits:
                    fits[slot] = 1.0 if word is None else _fit(slot, lower, meanings)
                if fit := fits[slot]:
                    if wants_comma != has_comma:
                        fit *= _COMMA_LEFT_OUT if wants_comma else _COMMA_UNCALLED_FOR
                    after[later] += weight * share * fit * (1.0 if spoken else unspoken)
                    best = max(best, after[later])
        for rest, weight in before.items():
            after[rest] += weight * _SKIPPED
        kept = nlargest(_READINGS_KEPT, after.items(), key=lambda reading: reading[1])
        return {rest: weight / kept[0][1] for rest, weight in kept}

    def _is_listed(self, lower: str) -> bool:
        return lower in self.lexicon.forms or self.grammar.quotes(lower)

    def _meanings(self, word: str) -> list[tuple[Tags, float]]:
        if word.isdecimal():
            return [(tagged("num"), 1.0)]
        forms, guesses = self.known(word), self.morphology.guess(word, self.lexicon.forms)
        if not self._is_listed(word.lower()):
            return list(guesses)
        # A noun of the table may be meant as a verb, but "the" is never anything else.
        if not forms or not all(form.tags & OPEN_CLASSES for form in forms):
            guesses = ()
        listed = [(form.tags, 1.0) for form in forms]
        return [*listed, *((tags, share * _OTHER_CLASS) for tags, share in guesses)]


@cache
def listener_for(language: Language) -> Listener:
    return Listener(language)


def ends_with_comma(words: Sequence[Heard]) -> bool:
    return bool(words) and (words[-1] or "").endswith((",", ";", ":"))


def _fit(slot: str, lower: str, meanings: Sequence[tuple[Tags, float]]) -> float:
    if slot.startswith('"'):
        return float(lower in quoted(slot.lower()))
    form, sense = _demands(slot)
    fits = (
        share if sense <= tags or tags.isdisjoint(SENSES) else share * _ODD_SENSE
        for tags, share in meanings
        if form <= tags
    )
    return max(fits, default=0.0)


@cache
def _demands(slot: str) -> tuple[Tags, Tags]:
    tags = frozenset(slot.split(":"))
    return tags - SENSES, tags & SENSES
