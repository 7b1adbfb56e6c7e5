"""Word endings, on the dictionary of `simplemma`: base forms, and nouns with their plurals.

The dictionary gives one base form for each word, and no grammar. So a plural has to look like
one ("ran" is no plural of "run"), and the dictionary has to agree ("Eisen" is none of "Eis").
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import Deck
from tablefolk.engine.words import LONGEST_WORD, bare, fold, spellings

#: A singular's ending and its plural's, after what the two share. "¨" stands for an umlaut.
_PLURAL_ENDINGS: Mapping[Language, str] = {
    "en": """
        [^s]:/s (s|x|z|sh|ch|o):/es z:/zes [^aeiou]:y/ies (l|a|ar|hie|oo):f/ves i:fe/ves
        :man/men :ouse/ice :foot/feet :tooth/teeth :goose/geese child:/ren ox:/en :person/people
        ^:die/dice ^:penny/pence ..:us/i ..:um/a ..:on/a ..:is/es .:ex/ices .:ix/ices ..a:/e eau:/x
        :inlaw/sinlaw
        """,
    "de": """
        [^s]:/s (e|el|er|ar):/n [^e]:/en [^e]:/e [^e]:/¨e [^e]:/er [^e]:/¨er (el|en|er):/¨
        in:/nen (is|us|as):/se ...:a/en ..:um/en ..:us/en ..:o/en ..:os/en ..:um/a ..:on/a
        (al|il):/ien bau:/ten :mann/leute kakt:us/een atla:s/nten ^s:aal/aele
        """,
}
#: Where the dictionary's one base form is not the only one, or not the everyday one. A pair counts
#: at the end of any word, so "y/ies" covers "grannies", which the dictionary takes from "grannie".
_ALSO_PLURALS: Mapping[Language, str] = {
    "en": """
        leaf/leaves life/lives half/halves shelf/shelves calf/calves person/people axis/axes
        wife/wives loaf/loaves thief/thieves sheaf/sheaves lens/lenses y/ies ie/ies ss/sses
        grandma/grandmas mechanic/mechanics kiwi/kiwis mule/mules pole/poles sale/sales gut/guts
        inlaw/sinlaw
        """,
    "de": """
        baer/baeren typ/typen kaktus/kakteen bett/betten hemd/hemden ohr/ohren herz/herzen
        staat/staaten strahl/strahlen schmerz/schmerzen nerv/nerven fleck/flecken dorn/dornen
        mast/masten pfau/pfauen held/helden mensch/menschen prinz/prinzen bank/banken
        angel/angeln papa/papas papagei/papageien fossil/fossilien tuba/tuben taube/tauben
        junge/jungen student/studenten graf/grafen insekt/insekten zeh/zehen fels/felsen
        asteroid/asteroiden gepard/geparden magnet/magneten spur/spuren schuld/schulden job/jobs
        demo/demos boss/bosse funke/funken
        """,
}
#: Words of their own, which the dictionary would take for plurals.
_NO_PLURALS: Mapping[Language, str] = {
    "en": "does goes mars wales",
    "de": """
        essen falle flosse funke grille halle hecke laden laube mandarine muse narzisse nixe plane
        polen pumpe quelle rasen rinde ritze rutsche schale schnauze schranke sekte sprosse tablette
        tanne tapete tusche watte weste
        """,
}
#: What makes one word out of another. The dictionary lists both as words of their own.
_SUFFIXES: Mapping[Language, str] = {
    "en": "ed ing y ish ly er en ful ness ic al ous n like",
    "de": "ig lich isch chen lein in er ern en d",
}
_LAST_VOWEL = re.compile("(a(?=u)|(?<![ae])[aou])(?=u?[^aeiou]*(e[lnr])?$)")
_LAST_UMLAUT = re.compile("([aou])e(?=u?[^aeiou]*(e[lnr])?$)")
_SPELT_OUT_UMLAUT = re.compile("ae|oe|(?<![aeq])ue")
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}
_SHORTEST_NOUN = 2
_SHORTEST_ROOT = 3


def warm_up() -> None:
    """Loads the dictionaries now, so that no move has to wait for one."""
    for language in _PLURAL_ENDINGS:
        _dictionary(language)
        _endings(language)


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
    found = map(_dictionary(language).get, _ways_to_write(bare(word), language))
    return tuple(dict.fromkeys(filter(None, found)))


@lru_cache(maxsize=4096)
def roots_of(key: str, language: Language) -> tuple[str, ...]:
    """The key, then those of what it may come from, the nearest first: muddier, muddy, mud.

    These are guesses, for a bot to try on its tables.
    """
    bases = [fold(base) for base in base_forms(key, language)] or sorted(_stems(key, language))
    derived = (root for form in (key, *bases) for root in _without_suffix(form, language))
    return tuple(dict.fromkeys((key, *bases, *derived)))


@lru_cache(maxsize=4096)
def keys_of(word: str) -> frozenset[str]:
    """The word's `spellings`, without inner hyphens."""
    return frozenset(key.replace("-", "") or key for key in spellings(word))


def same_noun(one: str, other: str, language: Language) -> bool:
    """Whether two words differ only in how they were typed, or as a noun and its plural."""
    return (
        not keys_of(one).isdisjoint(keys_of(other))
        or is_plural_of(one, other, language)
        or is_plural_of(other, one, language)
    )


def is_plural_of(plural: str, singular: str, language: Language) -> bool:
    # Most pairs do not even look alike, and need no dictionary.
    return any(
        _is_real(plural, key, language) for key in keys_of(singular) & _stems(plural, language)
    )


def singulars(word: str, language: Language) -> frozenset[str]:
    """The keys of the nouns that have this plural. For an unknown word, all that might."""
    return frozenset(key for key in _stems(word, language) if _is_real(word, key, language))


@lru_cache(maxsize=4096)
def plurals(word: str, language: Language) -> frozenset[str]:
    """The keys of the noun's plurals that the dictionary knows."""
    return frozenset(
        plural
        for key in keys_of(word)
        for plural in _inflected(key, language)
        if base_forms(plural, language) and _is_real(plural, key, language)
    )


def noun_forms(word: str, language: Language) -> frozenset[str]:
    """The keys of the word, and of its singular or its plurals."""
    return keys_of(word) | singulars(word, language) | plurals(word, language)


def new_nouns(deck: Deck, taken: Sequence[str], language: Language) -> list[str]:
    """The words that may be drawn next: none that is taken already, in any form."""
    gone = set(taken).union(*(noun_forms(word, language) for word in taken))
    # A deck tells "ice-cream" from "icecream".
    return [w for w in deck.drawable(gone) if "-" not in w or gone.isdisjoint(keys_of(w))]


def _is_real(plural: str, singular: str, language: Language) -> bool:
    """Whether a word that looks like the plural of this key is one."""
    keys = keys_of(plural)
    if any(
        key.endswith(many) and singular.endswith(one)
        for key in keys
        for one, many in _also(language)
    ):
        return True
    if fold(plural) in _NO_PLURALS[language].split():
        return False
    # Every German noun in -e takes -n, though the dictionary may list only the verb: "hexen".
    if (
        language == "de"
        and singular.endswith("e")
        and f"{singular}n" in keys
        and _is_noun(singular)
    ):
        return True
    # Of a hyphenated word or a phrase, the last part takes the ending.
    *front, last = re.split("[- ]", bare(plural))
    if not (bases := base_forms(last.lower(), language)):
        return True
    return any(
        singular.replace(" ", "") in keys_of("".join(front) + base)
        and (language == "en" or _is_german_plural(last.lower(), base))
        for base in bases
    )


def _is_german_plural(form: str, base: str) -> bool:
    """Tells a noun's plural from its other forms, and from those of verbs and adjectives."""
    if not base[0].isupper():
        return False
    if form.endswith("s"):  # "abends"
        return form not in base_forms(form, "de")
    if form.endswith("en") and not base.endswith(("e", "tor", "sor")):
        return _dictionary("de").get(f"{base}e") != base  # "Weinen" is only the dative of "Weine"
    return True


def _is_noun(key: str) -> bool:
    bases = (fold(base) for base in base_forms(key, "de") if base[0].isupper())
    return key in bases or key in _NO_PLURALS["de"].split()


@lru_cache(maxsize=4096)
def _stems(word: str, language: Language) -> frozenset[str]:
    """The keys of which the word looks like a plural."""
    found = set()
    for key in keys_of(word):
        for before, one, many, umlaut in _endings(language):
            stem = key.removesuffix(many)
            if key.endswith(many) and before.search(stem):
                plain = _LAST_UMLAUT.sub(r"\1", stem, count=1) if umlaut else stem
                if plain != stem or not umlaut:
                    found.add(plain + one)
    return frozenset(key for key in found if len(key) >= _SHORTEST_NOUN) - keys_of(word)


def _inflected(key: str, language: Language) -> Iterator[str]:
    for before, one, many, umlaut in _endings(language):
        stem = key.removesuffix(one)
        if key.endswith(one) and before.search(stem):
            plural = (_LAST_VOWEL.sub(r"\1e", stem, count=1) if umlaut else stem) + many
            if plural != key:
                yield plural


def _without_suffix(key: str, language: Language) -> Iterator[str]:
    for suffix in _SUFFIXES[language].split():
        stem = key.removesuffix(suffix)
        if stem == key or len(stem) < _SHORTEST_ROOT:
            continue
        yield from (stem, f"{stem}e")
        if language == "de":  # "Mäuschen", "Blümchen"
            plain = _LAST_UMLAUT.sub(r"\1", stem, count=1)
            yield from (plain, f"{plain}e")
        elif stem[-1] == stem[-2]:  # "muddy"
            yield stem[:-1]
        elif stem[-1] == "i":  # "happiness"
            yield f"{stem[:-1]}y"


def _ways_to_write(word: str, language: Language) -> list[str]:
    ways = [word.lower()]
    if language == "de":
        ways.append(_SPELT_OUT_UMLAUT.sub(lambda pair: _UMLAUTS[pair[0]], ways[0]))
        ways += ["ß".join(way.rsplit("ss", 1)) for way in ways]
    cases = (str.capitalize, str.lower) if word[:1].isupper() else (str.lower, str.capitalize)
    return [*dict.fromkeys(case(way) for case in cases for way in ways)]


@cache
def _endings(language: Language) -> list[tuple[re.Pattern[str], str, str, bool]]:
    rows = (re.split("[:/]", row) for row in _PLURAL_ENDINGS[language].split())
    return [(re.compile(f"{a}$"), one, many.lstrip("¨"), "¨" in many) for a, one, many in rows]


@cache
def _also(language: Language) -> list[list[str]]:
    return [pair.split("/") for pair in _ALSO_PLURALS[language].split()]


@cache
def _dictionary(language: Language) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
