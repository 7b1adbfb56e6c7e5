"""The rules of earlier versions, which stored games still follow. Never change what they do."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import asdict, replace

from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import LARGEST_PACK, WordOptions
from tablefolk.engine.errors import Refusal
from tablefolk.engine.words import LONGEST_WORD, bare, fold, spellings, tidy
from tablefolk.games.common_ground.moves import Alike, Chance, Draw, GroundOptions, Move
from tablefolk.games.common_ground.rules import CommonGround, to_compare
from tablefolk.games.common_ground.state import State

#: Words that only look like another word's plural.
_NO_PLURALS: dict[Language, frozenset[str]] = {
    "en": frozenset({"has", "his", "its", "news", "yes"}),
    "de": frozenset(
        {"decke", "eis", "kohle", "kuchen", "kurs", "mais", "note", "reise", "rinde", "schale"}
    ),
}
# Few German nouns take -er. As a general rule it would make Fischer the plural of Fisch.
_TAKES_ER = re.compile(
    "(amt|bad|band|bild|blatt|brett|buch|dach|dorf|ei|fach|fass|feld|geist|geld|gesicht|gespenst"
    "|glas|glied|gott|grab|gras|gut|haus|holz|horn|huhn|kalb|kind|kleid|korn|kraut|lamm|land|leib"
    "|licht|lid|lied|loch|mann|maul|mund|nest|rad|rand|rind|schild|schloss|schwert|ski|strauch"
    "|tal|tuch|tum|volk|wald|wort|wurm)$"
)
_LAST_FULL_VOWEL = re.compile("(au|aa|a|o|u)(?=[^aeiou]*(e[lnr])?$)")
_UMLAUT = {"au": "aeu", "aa": "ae", "a": "ae", "o": "oe", "u": "ue"}


class Options1(WordOptions, frozen=True):
    bots: tuple[int, ...] = ()


class Version1(CommonGround):
    """A plural is whatever looks like one, a hyphen counts, and the record holds no verdicts."""

    version = 1
    options_type = Options1
    chance_type = Draw

    def setup(self, players: int, options: WordOptions) -> State:
        return super().setup(players, GroundOptions(**asdict(options)))

    def top_up(self, state: State) -> list[str]:
        language, turned_up = state.options.language, state.turned_up
        gone = _WordSet(turned_up, language)
        words = [word for word in state.deck.drawable(turned_up) if word not in gone]
        return words or [word for word in self.pack(language) if word not in gone]

    def can_happen(self, state: State, outcome: Chance) -> bool:
        assert isinstance(outcome, Draw)
        word = outcome.word
        if state.bowl:
            return word in state.bowl
        is_word = len(word) <= 2 * LONGEST_WORD and word == tidy(word) and bool(fold(word))
        return is_word and word not in _WordSet(state.turned_up, state.options.language)

    def check_no_prompt(self, state: State, link: str) -> None:
        if link in _WordSet(state.to_link, state.options.language):
            raise Refusal("is_a_prompt", word=bare(link))

    def look_up(self, state: State, seat: int, move: Move) -> None:
        """No dictionary had a say."""

    def apply(self, state: State, seat: int, move: Move) -> State:
        state = super().apply(state, seat, move)
        words, language = to_compare(state), state.options.language
        if not words:
            return state
        if state.phase == "nouns":
            return replace(self.resolve(state, Alike(())), bowl=_distinct(words, language))
        return self.resolve(state, Alike(_grouped(words, language)))


class _WordSet:
    def __init__(self, words: Iterable[str], language: Language) -> None:
        self._language = language
        self._spellings: set[str] = set()
        self._forms: set[str] = set()
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        own, forms = _keys(word, self._language)
        self._spellings |= own
        self._forms |= forms

    def __contains__(self, word: str) -> bool:
        own, forms = _keys(word, self._language)
        return not (own.isdisjoint(self._forms) and forms.isdisjoint(self._spellings))


def _distinct(words: Iterable[str], language: Language) -> tuple[str, ...]:
    seen, kept = _WordSet((), language), []
    for word in words:
        if word not in seen:
            seen.add(word)
            kept.append(word)
    return tuple(kept)


def _grouped(words: Sequence[str], language: Language) -> tuple[tuple[int, ...], ...]:
    groups: list[tuple[int, ...]] = []
    for place, word in enumerate(words):
        joined = [g for g in groups if word in _WordSet((words[each] for each in g), language)]
        groups = [group for group in groups if group not in joined]
        groups.append(tuple(sorted([place, *(each for group in joined for each in group)])))
    return tuple(groups)


@lru_cache(maxsize=2 * LARGEST_PACK)
def _keys(word: str, language: Language) -> tuple[frozenset[str], frozenset[str]]:
    own = spellings(word)
    if language not in _NO_PLURALS:  # this version knew two languages
        return own, own
    plurals = _english_plurals if language == "en" else _german_plurals
    found = {plural for key in own if len(key) > 1 for plural in plurals(key)}
    return own, own | (found - _NO_PLURALS[language])


def _english_plurals(word: str) -> Iterator[str]:
    if word.endswith(("s", "x", "z", "sh", "ch")) or (word.endswith("o") and len(word) > 3):
        yield f"{word}es"
    if not word.endswith("s"):
        yield f"{word}s"
    if word.endswith("z"):
        yield f"{word}zes"
    if re.search("[^aeiou]y$", word):
        yield f"{word[:-1]}ies"
    if word.endswith(("lf", "af", "arf", "hief", "oof", "ife")):
        yield f"{word.removesuffix('e')[:-1]}ves"


def _german_plurals(word: str) -> Iterator[str]:
    stems = word, _LAST_FULL_VOWEL.sub(lambda vowel: _UMLAUT[vowel[1]], word, count=1)
    if not word.endswith("s"):
        yield f"{word}s"
    if word.endswith(("e", "el", "er", "ar")):
        yield f"{word}n"
    if word.endswith(("el", "en", "er")):
        yield stems[1]
    if not word.endswith("e"):
        yield f"{word}en"
        yield from (f"{stem}e" for stem in stems)
    if _TAKES_ER.search(word):
        yield from (f"{stem}er" for stem in stems)
    if word.endswith("in"):
        yield f"{word}nen"
    if word.endswith(("is", "us")):
        yield f"{word}se"
    if word.endswith(("a", "eum", "ium", "rum")) and len(word) > 4:
        yield f"{word.removesuffix('m')[:-1]}en"


EARLIER = (Version1(),)
