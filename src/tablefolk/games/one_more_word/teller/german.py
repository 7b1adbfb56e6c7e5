"""The shapes of German words. A tag such as `dat-pl` names one cell of a declension."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from tablefolk.games.one_more_word.teller.lexicon import Form, Morphology, Tags, tagged

_CASES, _GENDERS = ("nom", "acc", "dat"), ("m", "f", "n", "pl")
_CELLS = [f"{case}-{gender}" for case in _CASES for gender in _GENDERS]
_SHORTEST_HEAD = 4


def _by_ending(**rows: str) -> dict[str, Tags]:
    """From rows of endings, in the order of `_CELLS`, to the cells that each ending fills."""
    cells = defaultdict(set)
    for row, endings in rows.items():
        for cell, ending in zip(_CELLS, endings.split(), strict=True):
            cells[ending.strip("-")].add(f"{row}-{cell}".removeprefix("plain-"))
    return {ending: frozenset(tags) for ending, tags in cells.items()}


_STRONG = "er e es e  en e es e  em er em en"
_ENDINGS = {
    "der": _by_ending(plain=_STRONG),
    "ein": _by_ending(plain="- e - e  en e - e  em er em en"),
    "adj": _by_ending(
        strong=_STRONG,
        weak="e e e en  en e e en  en en en en",
        mixed="er e es en  en e es en  en en en en",
    ),
}
_NOUN = {gender: tagged(f"noun nom-{gender} acc-{gender} dat-{gender}") for gender in _GENDERS}
_VERB_CELLS = [
    tagged(f"verb {cells}")
    for cells in (
        *("inf now-pl", "now-sg", "now-ich", "now-du"),
        *("then-sg then-ich", "then-pl", "then-du", "done"),
    )
]
_INFINITIVE, _THIRD, _FIRST, _, _PAST, _PAST_PLURAL, _, _DONE = _VERB_CELLS
_PLAIN_ADJECTIVE, _ADVERB, _NAME = tagged("adj plain"), tagged("adv"), tagged("name")

_NO_GE = re.compile("(?:be|ver|er|zer|ent|ge)..*[aeiouäöü].*n|.{3,}ieren|über.*|um.*")
_ADJECTIVE = re.compile(".+(?:ig|lich|isch|bar|sam|haft|los|voll|end|st)(e[mnrs]?)?")
_GENDER_BY_ENDING = (
    ("ung|heit|keit|schaft|ion|tät|erin|ei|ik|e", {"f": 1, "pl": 0.2, "m": 0.1}),
    ("chen|lein|ment|um", {"n": 1, "pl": 0.1}),
    ("en|ln|rn|[aiouy]s", {"pl": 1, "m": 0.2, "n": 0.1}),
    ("", {"m": 1, "n": 0.6, "f": 0.3, "pl": 0.1}),
)
_VERB_BY_ENDING = (
    ("^ge.+(?:t|en)", [_DONE]),
    ("ten", [_PAST_PLURAL, _INFINITIVE]),
    ("te", [_PAST]),
    ("t", [_THIRD, _DONE]),
    ("n", [_INFINITIVE]),
    ("e", [_FIRST]),
    ("", [_PAST, _ADVERB, _PLAIN_ADJECTIVE]),
)


def _inflect(word_class: str, tags: Tags, parts: Sequence[str]) -> Iterator[tuple[str, Tags]]:
    if word_class == "noun":
        yield from _declined(*parts)
    elif word_class == "verb":
        yield from zip(_conjugated(*parts), _VERB_CELLS, strict=True)
    elif word_class in _ENDINGS and not tags.intersection(_CELLS):
        yield parts[0], frozenset({"plain"})
        stem = parts[-1].removesuffix("e")  # a second part is the stem, as in dunkel/dunkl
        for ending, cells in _ENDINGS[word_class].items():
            if "one" in tags:  # "ein" has no plural
                cells = frozenset(cell for cell in cells if not cell.endswith("pl"))
            yield stem + ending if ending else parts[0], cells
    else:
        yield parts[0], frozenset()


def _declined(word: str, gender: str, plural: str = "-") -> Iterator[tuple[str, Tags]]:
    """`Hund/m/e`, `Hut/m/Hüte`, `Löffel/m/`, or without a plural. Gender `w` is weak masculine."""
    many = plural if plural[:1].isupper() else word + plural
    if gender == "w":
        yield word, tagged("nom-m")
        yield many, tagged("acc-m dat-m")
    else:
        yield word, _NOUN[gender]
    if plural != "-":
        yield many, tagged("nom-pl acc-pl")
        yield many if many.endswith(("n", "s")) else f"{many}n", tagged("dat-pl")


def _conjugated(
    infinitive: str, third: str = "", past: str = "", done: str = "", first: str = "", du: str = ""
) -> list[str]:
    """The forms for `_VERB_CELLS`. A strong verb names its own: `essen/isst/aß/gegessen`."""
    stem = re.sub("e?n$", "", infinitive)
    weak = stem + ("et" if re.search("(?:[dt]|chn|[fgt][mn])$", stem) else "t")
    third, past = third or weak, past or f"{weak}e"
    sibilant = re.search("[sßzx]t$", third)
    return [
        infinitive,
        third,
        first or f"{stem}e",
        du or (third if sibilant else f"{third.removesuffix('t')}st"),
        past,
        f"{past.removesuffix('e')}en",
        past + ("est" if past[-1] in "sßzdt" else "st"),
        done or (weak if _NO_GE.fullmatch(infinitive) else f"ge{weak}"),
    ]


def _guess(word: str, known: Mapping[str, Sequence[Form]]) -> list[tuple[Tags, float]]:
    """A capital suggests a noun, though people leave it out, and add it to a first word."""
    lower, capital = word.lower(), word[:1].isupper()
    as_noun, as_other = (1.0, 0.01) if capital else (0.1, 1.0)
    for start in range(2, len(lower) - _SHORTEST_HEAD + 1):  # a compound goes by its last part
        head = [form for form in known.get(lower[start:], ()) if form.tags & {"noun", "adj"}]
        if any(("noun" in form.tags) == capital for form in head):
            return [(form.tags, 1.0 if "noun" in form.tags else as_other) for form in head]
    genders = next(each for end, each in _GENDER_BY_ENDING if re.search(f"(?:{end})$", lower))
    guesses = [(_NOUN[gender], share * as_noun) for gender, share in genders.items()]
    guesses.append((_NAME, as_noun / 2))
    if lower.endswith("s"):
        guesses.append((tagged("owner"), as_noun))
    ending = re.search("e[mnrs]?$", lower)
    declined = _ENDINGS["adj"][ending[0]] | {"adj"} if ending else _PLAIN_ADJECTIVE
    if _ADJECTIVE.fullmatch(lower):
        return [(declined, 1.0), *((tags, share / 10) for tags, share in guesses)]
    verbs = next(each for end, each in _VERB_BY_ENDING if re.search(f"(?:{end})$", lower))
    return [*guesses, (declined, as_other / 2), *((tags, as_other) for tags in verbs)]


GERMAN = Morphology(_inflect, _guess, lambda previous, word: True)
