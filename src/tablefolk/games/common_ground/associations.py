"""What a word brings to mind, and so which words link two prompts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from heapq import nsmallest

from tablefolk.engine.catalogues import Language
from tablefolk.engine.shipped import shipped_lines
from tablefolk.games.common_ground.matching import WordSet
from tablefolk.games.common_ground.vocabulary import Strengths, Vocabulary, normalised

Rows = Mapping[str, Sequence[str]]

#: A language's rows are in one file for each of these, and its shared links in one more.
TOPICS = ("basics", "body", "food", "ideas", "nature", "pastimes", "people", "places", "things")

#: How much it counts that a word's own row names the prompt, and that it lies two steps away.
_BACKWARDS, _SECOND_STEP = 0.2, 0.3
#: What a shared link counts, before it is thinned by the number of nouns that it fits.
_SHARED = 0.15
#: The strength of a word that does not come to mind, so that one prompt can carry a guess.
_FAINT = 0.0005
#: Added to every direct tie, so that a word that fits both prompts a little beats one that fits
#: only one of them well.
_ANY_TIE = 0.04
#: People reach for common words: a link counts by this power of the number of rows that name it.
_COMMONNESS = 0.2
#: Enough for seven easy bots to share out.
_MOST_LINKS = 40


class Associations:
    """`rows` lead from a noun to its links, and `shared` from a link to the nouns that it fits."""

    def __init__(self, rows: Rows, shared: Rows, language: Language) -> None:
        self.language = language
        self.rows = rows
        self.shared = shared
        self._named_by = _inverted(rows)
        self._sharing = _inverted(shared)
        #: What a bot may say, with how many rows name it. A noun that none names is too rare.
        self.sayable = Counter({word: len(nouns) for word, nouns in self._named_by.items()})
        self.sayable.update(shared.keys())
        #: With nothing to go on, the words that go with most things are the honest guess.
        self._commonest = [word for word, _ in self.sayable.most_common(_MOST_LINKS)]
        self.vocabulary = Vocabulary([*self.sayable, *rows], language)

    def links(self, prompts: Sequence[str], readings: Iterable[Strengths]) -> Strengths:
        """The legal links that come to mind, the likeliest first. There is always one."""
        first, second = map(self._evoked, readings)
        scores = {
            word: (first.get(word, 0) + _FAINT)
            * (second.get(word, 0) + _FAINT)
            * self.sayable[word] ** _COMMONNESS
            for word in {*first, *second, *self._commonest} & self.sayable.keys()
        }
        barred, found = WordSet(prompts, self.language), {}
        for word in nsmallest(_MOST_LINKS, scores, key=lambda word: (-scores[word], word)):
            if word not in barred:
                barred.add(word)
                found[word] = scores[word]
        return found

    def ties(self, word: str) -> Strengths:
        """The words that are one step away, and how strongly each comes to mind."""
        ties = defaultdict(float, _along(self.rows.get(word, ())))
        nouns = {noun: _along(self.rows[noun])[word] for noun in self._named_by.get(word, ())}
        crowd = max(1, sum(nouns.values()))
        for noun, strength in nouns.items():
            ties[noun] += _BACKWARDS * strength / crowd
        for link in self._sharing.get(word, ()):
            ties[link] += _SHARED / len(self.shared[link]) ** 0.5
        for noun in self.shared.get(word, ()):
            ties[noun] += _BACKWARDS / len(self.shared[word])
        return ties

    def _evoked(self, reading: Strengths) -> Strengths:
        evoked: Strengths = defaultdict(float)
        for word, share in reading.items():
            for near, strength in normalised(self.ties(word)).items():
                evoked[near] += share * (strength + _ANY_TIE)
                for further, onward in _along(self.rows.get(near, ())).items():
                    evoked[further] += _SECOND_STEP * share * strength * onward
        return evoked


@cache
def associations(language: Language) -> Associations:
    rows = {noun: links for topic in TOPICS for noun, links in _read(language, topic).items()}
    return Associations(rows, _read(language, "shared"), language)


def _read(language: Language, name: str) -> Rows:
    lines = shipped_lines(__package__, f"words/links-{language}/{name}.txt")
    return {word: others.split() for word, others in (line.split(":") for line in lines)}


def _inverted(rows: Rows) -> dict[str, list[str]]:
    heads = defaultdict(list)
    for head, words in rows.items():
        for word in words:
            heads[word].append(head)
    return dict(heads)


def _along(row: Sequence[str]) -> Strengths:
    """Each link's share of a row. It falls off from the first."""
    return dict(zip(row, _shares(len(row)), strict=True))


@cache
def _shares(length: int) -> list[float]:
    weights = [1 / (rank + 2) for rank in range(length)]
    return [weight / sum(weights) for weight in weights]
