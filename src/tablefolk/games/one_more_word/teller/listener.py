"""Follows a sentence word by word, and keeps its likeliest readings.

A reading is what the sentence still needs. A word that fits none is skipped or starts a fresh
phrase, so there is always a way to go on.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from heapq import nlargest
from itertools import chain, islice
from math import ceil

from tablefolk.engine.catalogues import Language
from tablefolk.engine.shipped import shipped_lines, shipped_text
from tablefolk.engine.words import bare
from tablefolk.games.one_more_word.teller import english, english_guesses, german, german_guesses
from tablefolk.games.one_more_word.teller.grammar import Grammar, Rest
from tablefolk.games.one_more_word.teller.lexicon import Form, Lexicon, Meaning, Morphology
from tablefolk.games.one_more_word.teller.meanings import fit, meanings_of

#: A word, or None for one that the bot has not heard.
Heard = str | None
Readings = Mapping[Rest, float]

START, FRESH_PHRASE = ("sentence",), ("fragment",)
_GAME = "tablefolk.games.one_more_word"
_MORPHOLOGIES = {
    "en": Morphology(english.inflect, english_guesses.guess, english.can_follow),
    "de": Morphology(german.inflect, german_guesses.guess),
}
#: An unheard word fits everywhere, so fewer readings are followed through it.
_READINGS_KEPT, _READINGS_GUESSED_AT = 48, 4
#: Of a longer sentence, only so many of the last words are followed.
_ATTENTION, _STRETCH = 16, 4
#: So many unheard words can be guessed at. With more, the bot starts after the last of them.
_MOST_UNHEARD = 2
# How much less likely a reading becomes for each kind of strain.
_UNSPOKEN, _NEW_PHRASE, _SKIPPED = 0.3, 1e-9, 1e-14
#: A reading that falls this far behind the best is given up.
_HOPELESS = 1e-7
_COMMA_LEFT_OUT, _COMMA_UNCALLED_FOR = 0.5, 0.02


class Listener:
    def __init__(self, language: Language) -> None:
        self.morphology = _MORPHOLOGIES[language]
        self.grammar = Grammar(shipped_text(_GAME, f"words/grammar-{language}.txt"))
        self.grammar.open_all(START + FRESH_PHRASE)
        tables = (
            shipped_lines(_GAME, f"words/{name}-{language}.txt") for name in ("words", "heard")
        )
        self.lexicon = Lexicon(chain(*tables), self.morphology)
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

    def meanings(self, word: str, *, opens: bool = False) -> list[Meaning]:
        return meanings_of(word, self.lexicon, self.morphology, self.grammar, opens=opens)

    def _follow(self, start: Rest, words: tuple[Heard, ...]) -> Readings:
        if not words:
            return {start: 1.0}
        before, word = self._after(start, words[:-1]), words[-1]
        has_comma = ends_with_comma(words[:-1]) or (word or "").startswith(",")
        text = bare(word or "")
        meanings = self.meanings(text, opens=start == START and len(words) == 1) if text else []
        follow = self.grammar.follower(lambda slot: fit(slot, text, meanings) if text else 1.0)
        after: dict[Rest, float] = defaultdict(float)
        best = 0.0
        followed = islice(before.items(), None if text else _READINGS_GUESSED_AT)
        for rest, weight in [*followed, (FRESH_PHRASE, _NEW_PHRASE)]:
            if weight < best * _HOPELESS:
                continue
            for _, later, share, spoken, wants_comma in follow(rest):
                if wants_comma != has_comma:
                    share *= _COMMA_LEFT_OUT if wants_comma else _COMMA_UNCALLED_FOR
                after[later] += weight * share * (1.0 if spoken else _UNSPOKEN)
                best = max(best, after[later])
        for rest, weight in before.items():
            after[rest] += weight * _SKIPPED
        kept = nlargest(_READINGS_KEPT, after.items(), key=lambda reading: reading[1])
        return {rest: weight / kept[0][1] for rest, weight in kept}


@cache
def listener_for(language: Language) -> Listener:
    return Listener(language)


def ends_with_comma(words: Sequence[Heard]) -> bool:
    return bool(words) and (words[-1] or "").endswith((",", ";", ":"))
