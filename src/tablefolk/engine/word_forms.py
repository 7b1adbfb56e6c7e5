"""Word endings, on the dictionary of `simplemma`: base forms, and nouns with their plurals.

The dictionary gives one base form for each word, and no grammar. So a plural has to look like
one ("ran" is no plural of "run"), and the dictionary has to agree ("Eisen" is none of "Eis").
What differs by language is in `grammar/`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product

from tablefolk.engine.catalogues import ENGLISH, Language
from tablefolk.engine.deck import Deck
from tablefolk.engine.grammar import grammar, pairs, plural_endings
from tablefolk.engine.words import LONGEST_WORD, bare, fold, spellings, without_ligatures

_LAST_VOWEL = re.compile("(a(?=u)|(?<![ae])[aou])(?=u?[^aeiou]*(e[lnr])?$)")
_LAST_UMLAUT = re.compile("([aou])e(?=u?[^aeiou]*(e[lnr])?$)")
_SPELT_OUT_UMLAUT = re.compile("ae|oe|(?<![aeq])ue")
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}
_KEYED_APART = re.compile("[-'œæŒÆ]")
_SHORTEST_NOUN = 2
_SHORTEST_ROOT = 3
_MOST_PARTS = 4


def warm_up(language: Language = ENGLISH) -> None:
    """Loads a language's dictionary now, so that no move has to wait for it. A thread may."""
    _dictionary(language)
    plural_endings(language)


def without_elision(word: str, language: Language) -> str:
    """The word that "l'eau" stands for."""
    if elisions := grammar(language).elisions:
        front, _, rest = bare(word).partition("'")
        if rest and front.lower() in elisions.split():
            return rest
    return word


def base_form(word: str, language: Language) -> str:
    """The word as a dictionary lists it: "ran" gives "run". An unknown word stays as it is."""
    return next(iter(base_forms(word, language)), word)


@lru_cache(maxsize=4096)
def base_forms(word: str, language: Language) -> tuple[str, ...]:
    """What the word may be a form of, in any case and spelling. Empty for an unknown word.

    The reading in the case that was typed comes first. German nouns have their capital.
    """
    if len(word) > 4 * LONGEST_WORD:
        return ()
    ways = _ways_to_write(bare(without_elision(word, language)), language)
    found = map(_dictionary(language).get, ways)
    return tuple(dict.fromkeys(filter(None, found)))


@lru_cache(maxsize=4096)
def roots_of(key: str, language: Language) -> tuple[str, ...]:
    """The key, then those of what it may come from, the nearest first: muddier, muddy, mud.

    These are guesses, for a bot to try on its tables.
    """
    bases = [fold(base) for base in base_forms(key, language)] or sorted(_stems(key, language))
    if grammar(language).verb_endings:
        bases = [*sorted(singulars(key, language)), *bases]
    derived = (root for form in (key, *bases) for root in _without_suffix(form, language))
    return tuple(dict.fromkeys((key, *bases, *derived)))


@lru_cache(maxsize=4096)
def keys_of(word: str, language: Language = ENGLISH) -> frozenset[str]:
    """The word's `spellings`, without an elided article, inner hyphens or ligatures."""
    keys = map(without_ligatures, spellings(without_elision(word, language)))
    return frozenset(key.replace("-", "") or key for key in keys)


def same_noun(one: str, other: str, language: Language) -> bool:
    """Whether two words differ only in how they were typed, or as a noun and its plural."""
    return (
        not keys_of(one, language).isdisjoint(keys_of(other, language))
        or is_plural_of(one, other, language)
        or is_plural_of(other, one, language)
    )


def is_plural_of(plural: str, singular: str, language: Language) -> bool:
    keys = keys_of(singular, language)
    if _parts(plural, language):
        return not keys.isdisjoint(singulars(plural, language))
    # Most pairs do not even look alike, and need no dictionary.
    return any(_is_real(plural, key, language) for key in keys & _stems(plural, language))


@lru_cache(maxsize=4096)
def singulars(word: str, language: Language) -> frozenset[str]:
    """The keys of the nouns that have this plural. For an unknown word, all that might."""
    if _parts(word, language):
        return _part_by_part(singulars, word, language)
    return frozenset(key for key in _stems(word, language) if _is_real(word, key, language))


@lru_cache(maxsize=4096)
def plurals(word: str, language: Language) -> frozenset[str]:
    """The keys of the noun's plurals: those that the dictionary knows, where it can be asked."""
    if _parts(word, language):
        return _part_by_part(plurals, word, language)
    unchecked = grammar(language).accents or not grammar(language).dictionary
    return frozenset(
        plural
        for key in keys_of(word, language)
        for plural in _inflected(key, language)
        if (unchecked or base_forms(plural, language)) and _is_real(plural, key, language)
    )


def noun_forms(word: str, language: Language) -> frozenset[str]:
    """The keys of the word, and of its singular or its plurals."""
    return keys_of(word, language) | singulars(word, language) | plurals(word, language)


def new_nouns(deck: Deck, taken: Sequence[str], language: Language) -> list[str]:
    """The words that may be drawn next: none that is taken already, in any form."""
    gone = set(taken).union(*(noun_forms(word, language) for word in taken))
    # A deck tells "ice-cream" from "icecream", "œuf" from "oeuf" and "l'eau" from "eau".
    return [
        word
        for word in deck.drawable(gone)
        if not _KEYED_APART.search(word) or gone.isdisjoint(keys_of(word, language))
    ]


def _parts(word: str, language: Language) -> list[str]:
    """A compound's parts, if each may take an ending. The spaces between them are kept."""
    if not grammar(language).inner_plurals:
        return []
    parts = [part for part in re.split("-|( )", bare(word)) if part]
    return parts if 1 < len(parts) - parts.count(" ") <= _MOST_PARTS else []


def _part_by_part(
    forms: Callable[[str, Language], frozenset[str]], word: str, language: Language
) -> frozenset[str]:
    choices = []
    for place, part in enumerate(_parts(word, language)):
        if part == " ":
            choices.append(frozenset(part))
        elif place and without_elision(part, language) != part:  # "chefs-d'œuvre"
            choices.append(keys_of(part))
        else:
            choices.append(keys_of(part, language) | forms(part, language))
    return frozenset(map("".join, product(*choices))) - keys_of(word, language)


def _is_real(plural: str, singular: str, language: Language) -> bool:
    """Whether a word that looks like the plural of this key is one."""
    rules, keys = grammar(language), keys_of(plural, language)
    if any(
        key.endswith(many) and singular.endswith(one)
        for key in keys
        for one, many in pairs(rules.also_plurals)
    ):
        return True
    if fold(without_elision(plural, language)) in rules.no_plurals.split():
        return False
    # Every German noun in -e takes -n, though the dictionary may list only the verb: "hexen".
    if (
        rules.capital_nouns
        and singular.endswith("e")
        and f"{singular}n" in keys
        and _is_noun(singular, language)
    ):
        return True
    # Of a hyphenated word or a phrase, the last part takes the ending.
    *front, last = re.split("[- ]", bare(plural))
    if not (bases := base_forms(last.lower(), language)):
        return True
    if rules.verb_endings and _is_filed_elsewhere(singular, bases[0], keys, language):
        return True
    return any(
        singular.replace(" ", "") in keys_of("".join(front) + base)
        and (not rules.capital_nouns or _is_declined_plural(last.lower(), base, language))
        for base in bases
    )


def _is_filed_elsewhere(singular: str, base: str, keys: frozenset[str], language: Language) -> bool:
    """A plural may stand under a verb ("flores"), or a feminine under its masculine ("gatas")."""
    if not keys.isdisjoint(keys_of(base)):
        return False
    if base in base_forms(singular, language):
        return True
    # A base that has this plural by the rules is the one meant: "pies" is of "pie", not of "pi".
    is_regular = any(not keys.isdisjoint(_inflected(key, language)) for key in keys_of(base))
    return not is_regular and (
        base.endswith(tuple(grammar(language).verb_endings.split())) or f"{singular}s" in keys
    )


def _is_declined_plural(form: str, base: str, language: Language) -> bool:
    """Tells a noun's plural from its other forms, and from those of verbs and adjectives."""
    if not base[0].isupper():
        return False
    if form.endswith("s"):  # "abends"
        return form not in base_forms(form, language)
    if form.endswith("en") and not base.endswith(("e", "tor", "sor")):
        # "Weinen" is only the dative of "Weine".
        return _dictionary(language).get(f"{base}e") != base
    return True


def _is_noun(key: str, language: Language) -> bool:
    bases = (fold(base) for base in base_forms(key, language) if base[0].isupper())
    return key in bases or key in grammar(language).no_plurals.split()


@lru_cache(maxsize=4096)
def _stems(word: str, language: Language) -> frozenset[str]:
    """The keys of which the word looks like a plural."""
    found = set()
    for key in keys_of(word, language):
        for before, one, many, umlaut in plural_endings(language):
            stem = key.removesuffix(many)
            if key.endswith(many) and before.search(stem):
                plain = _LAST_UMLAUT.sub(r"\1", stem, count=1) if umlaut else stem
                if plain != stem or not umlaut:
                    found.add(plain + one)
    return frozenset(key for key in found if len(key) >= _SHORTEST_NOUN) - keys_of(word, language)


def _inflected(key: str, language: Language) -> Iterator[str]:
    for before, one, many, umlaut in plural_endings(language):
        stem = key.removesuffix(one)
        if key.endswith(one) and before.search(stem):
            plural = (_LAST_VOWEL.sub(r"\1e", stem, count=1) if umlaut else stem) + many
            if plural != key:
                yield plural


def _without_suffix(key: str, language: Language) -> Iterator[str]:
    rules = grammar(language)
    for suffix in rules.suffixes.split():
        stem = key.removesuffix(suffix)
        if stem == key or len(stem) < _SHORTEST_ROOT:
            continue
        plain = _LAST_UMLAUT.sub(r"\1", stem, count=1) if rules.umlauts else stem  # "Mäuschen"
        for each in stem, plain:
            yield each
            yield from (re.sub(old, new, each, count=1) for old, new in pairs(rules.root_changes))


def _ways_to_write(word: str, language: Language) -> list[str]:
    ways = [word.lower()]
    if grammar(language).umlauts:
        ways.append(_SPELT_OUT_UMLAUT.sub(lambda pair: _UMLAUTS[pair[0]], ways[0]))
        ways += ["ß".join(way.rsplit("ss", 1)) for way in ways]
    cases = (str.capitalize, str.lower) if word[:1].isupper() else (str.lower, str.capitalize)
    return [*dict.fromkeys(case(way) for case in cases for way in ways)]


@cache
def _dictionary(language: Language) -> Mapping[str, str]:
    if not (code := grammar(language).dictionary):
        return {}
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(code)
