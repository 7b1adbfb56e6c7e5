"""Picks the next word: first a slot that the grammar offers, then a word that suits the story."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from tablefolk.engine.catalogues import Language
from tablefolk.engine.words import bare
from tablefolk.games.one_more_word.sentences import FEWEST_WORDS, MOST_WORDS, letters
from tablefolk.games.one_more_word.teller.grammar import QUESTION, Rest, Step
from tablefolk.games.one_more_word.teller.lexicon import OPEN_CLASSES, Form
from tablefolk.games.one_more_word.teller.listener import (
    FRESH_PHRASE,
    Heard,
    Readings,
    ends_with_comma,
    listener_for,
)
from tablefolk.games.one_more_word.teller.themes import EVERYDAY, subject_of

#: Readings that are less likely than this, next to the best, are not built on.
_PLAUSIBLE = 0.03
# How much likelier or rarer a word is than an everyday one.
_NOUN_ON_THEME, _ON_THEME, _STAR, _OFF_THEME = 25.0, 8.0, 5.0, 0.02
_TOLD_BEFORE, _SAID_JUST_NOW = 0.3, 1e-3
#: A sentence may hold these twice without sounding stuck.
_ARTICLES = frozenset({"the", "a", "an", "to", "der", "den"})
_AFTERTHOUGHT = ("afterthought",)


class Style(NamedTuple):
    #: A sentence may end from the first length on, and is hurried home from the second.
    lengths: tuple[int, int]
    #: How much likelier a funny word is than a plain one.
    silliness: float
    #: The same for a word that begins like the one before it.
    alliteration: float


class Line(NamedTuple):
    word: str
    ends: bool


class Speaker:
    """One turn's search for a word."""

    def __init__(
        self,
        language: Language,
        theme: str,
        sentence: Sequence[Heard],
        told: Sequence[str],
        style: Style,
        rng: Random,
    ) -> None:
        """`told` are the words of the stories so far."""
        self._listener = listener = listener_for(language)
        self._sentence, self._style, self._rng = sentence, style, rng
        self._subject = subject_of(theme, language)
        self._said = {bare(word).lower() for word in sentence if word}
        self._lemmas = {form.lemma for word in self._said for form in listener.known(word)}
        self._told = Counter(forms[0].lemma for forms in map(listener.known, told) if forms)
        self._spent = {f'"{word}"' for word in self._said - _ARTICLES}
        if any("adv" in form.tags for word in self._said for form in listener.known(word)):
            self._spent.add("adv")
        self._previous = bare(sentence[-1] or "") if sentence else ""

    def next_word(self, *, ends: bool | None = None, avoid: Collection[str] = ()) -> Line:
        """With `ends`, it is already settled whether the word is the last."""
        length = len(self._sentence) + 1
        ends = True if length == MOST_WORDS else ends
        step, form = self._pick(ends, avoid)
        word = form.text if self._sentence else form.text[0].upper() + form.text[1:]
        if step.after_comma and self._sentence and not ends_with_comma(self._sentence):
            word = f", {word}"
        if ends is None:
            ends = length >= FEWEST_WORDS and self._is_the_end(step, length)
        return Line(word + QUESTION if ends and QUESTION in step.rest else word, ends)

    def _pick(self, ends: bool | None, avoid: Collection[str]) -> tuple[Step, Form]:
        readings = self._listener.readings(self._sentence)
        likely: Readings = {
            rest: weight for rest, weight in readings.items() if weight >= _PLAUSIBLE
        }
        for tried in (likely, readings, {FRESH_PHRASE: 1.0}):
            steps = [
                (step, weight**2 * step.weight * self._appeal(step, ends))
                for rest, weight in tried.items()
                for step in self._ways_on(rest)
            ]
            while steps:
                step = self._rng.choices(*zip(*steps, strict=True))[0]
                if forms := self._candidates(step, avoid):
                    return step, self._rng.choices(forms, [*map(self._taste, forms)])[0]
                steps = [other for other in steps if other[0].slot != step.slot]
        raise AssertionError("a fresh phrase can always begin")

    def _ways_on(self, rest: Rest) -> list[Step]:
        """A bot's own ways. Where a person has led it elsewhere, any way to finish."""
        grammar = self._listener.grammar
        steps = [step for step in grammar.steps(rest) if step.slot]
        if spoken := [step for step in steps if step.spoken]:
            return spoken
        if grammar.words_needed(rest):
            return steps
        return [step._replace(rest=step.rest + rest) for step in grammar.steps(_AFTERTHOUGHT)]

    def _appeal(self, step: Step, ends: bool | None) -> float:
        """The longer the sentence, the better a way that is soon finished."""
        early, late = self._style.lengths
        lateness = (len(self._sentence) + 1 - early) / (late - early)
        hurry = 1e-3 if ends else 0.5 ** min(max(lateness, 0), 4)
        appeal: float = hurry ** self._listener.grammar.words_needed(step.rest)
        if ends_with_comma(self._sentence) and not step.after_comma:
            appeal *= 1e-3
        if step.slot in self._spent:
            appeal *= 0.05
        return appeal

    def _candidates(self, step: Step, avoid: Collection[str]) -> list[Form]:
        assert step.slot is not None
        can_follow = self._listener.morphology.can_follow
        return [
            form
            for form in self._listener.lexicon.sayable(step.slot)
            if can_follow(self._previous, form.text) and not (avoid and letters(form.text) in avoid)
        ]

    def _taste(self, form: Form) -> float:
        style, subject = self._style, self._subject
        weight = style.silliness if form.funny else 1.0
        if form.topic in subject.topics:
            weight *= _NOUN_ON_THEME if "noun" in form.tags else _ON_THEME
        elif subject.topics and form.topic != EVERYDAY:
            weight *= _OFF_THEME * style.silliness  # now and then, a penguin turns up at the opera
        if form.lemma in subject.stars:
            weight *= _STAR if form.topic in subject.topics else _STAR * _NOUN_ON_THEME
        if form.lemma in self._lemmas or form.text.lower() in self._said:
            weight *= _SAID_JUST_NOW
        elif form.tags & OPEN_CLASSES:
            weight *= _TOLD_BEFORE ** min(self._told[form.lemma], 4)
        if self._previous.lower().startswith(form.text[0].lower()) and len(self._previous) > 3:
            weight *= style.alliteration
        return weight

    def _is_the_end(self, step: Step, length: int) -> bool:
        grammar = self._listener.grammar
        if grammar.words_needed(step.rest):
            return False
        if not any(later.slot and later.spoken for later in grammar.steps(step.rest)):
            return True
        early, late = self._style.lengths
        return self._rng.random() < (length - early + 1) / (late - early + 1)
