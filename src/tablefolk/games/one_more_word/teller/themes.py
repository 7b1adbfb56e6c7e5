"""Finds the topics and words of the table that a theme is about."""

from functools import lru_cache
from typing import NamedTuple

from tablefolk.bots.meaning import WordModel, word_model
from tablefolk.engine.catalogues import Language
from tablefolk.engine.words import words_in
from tablefolk.games.one_more_word.teller.lexicon import HEARD
from tablefolk.games.one_more_word.teller.listener import listener_for

#: The topic of the words that suit any story.
EVERYDAY = "everyday"
_SHORTEST_PART = 4


class Subject(NamedTuple):
    topics: frozenset[str]
    #: The dictionary forms of the words that the theme itself names.
    stars: frozenset[str]


def subject_of(theme: str, language: Language) -> Subject:
    subject = _from_tables(theme, language)
    if not subject.topics and language == "en" and (model := word_model()):
        return subject._replace(topics=frozenset({_nearest_topic(theme, model)}))
    return subject


@lru_cache(maxsize=64)
def _from_tables(theme: str, language: Language) -> Subject:
    lexicon = listener_for(language).lexicon
    words = [word.lower().removesuffix("'s") for word in words_in(theme)]
    if language == "de":  # Tortenpanne is about Torten
        words += [part for word in words if word not in lexicon.forms for part in _halves(word)]
    forms = [form for word in words for form in lexicon.forms.get(word, ())]
    stems = {stem for word in words for stem in (word, word[:-1], word[:-2])}
    cued = {topic for topic, cues in lexicon.cues.items() if not stems.isdisjoint(cues)}
    nouns = [form for form in forms if "noun" in form.tags]
    topics = (cued | {form.topic for form in nouns}) - {EVERYDAY, HEARD}
    return Subject(frozenset(topics), frozenset(form.lemma for form in nouns))


def _halves(word: str) -> list[str]:
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 2)
    return [part for cut in cuts for part in (word[:cut], word[cut - 1 :])]


@lru_cache(maxsize=64)
def _nearest_topic(theme: str, model: WordModel) -> str:
    cues = {topic: cues for topic, cues in listener_for("en").lexicon.cues.items() if cues}
    closeness = model.embed([" ".join(each) for each in cues.values()]) @ model.embed([theme])[0]
    return list(cues)[int(closeness.argmax())]
