"""Tells a colour's name ("sky-blue", "knallrot") from a word that only holds its letters ("Brot").

A name is a palette colour, or a word that is first of all a colour, such as "lilac" or
"lachsfarben". Things that lend their name to a shade, such as "olive" and "salmon", are fine. The
patterns are matched against folded text: lower case, with "ue" for "ü" and "ss" for "ß". They may
change without a new version of the rules, because a replay is not held to them.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from tablefolk.engine.catalogues import LANGUAGES, Language, catalogue
from tablefolk.engine.rules import Frozen
from tablefolk.engine.word_forms import base_forms
from tablefolk.engine.words import fold


class _Names(Frozen, frozen=True):
    """Patterns, separated by spaces. The shorter a name, the more often it turns up by chance."""

    #: These count anywhere in a word.
    anywhere: str
    #: These count at a word's start, or at its end with or without an ending.
    at_an_edge: str
    #: These count only as a whole word, with or without an ending.
    alone: str
    endings: str
    #: Chance likenesses, which are blanked out first.
    innocent: str


_ENGLISH = _Names(
    anywhere="""
        orang[eiy] yellow green blue bluish bluing purpl pink turquoise brown gr[ae]y black
        whit(e|ish) violet crimson scarlet magenta indigo vermill?ion cerulean chartreuse viridian
        fuchsia fuschia fuscia ultramarine aquamarine burgundy alizarin
        [a-z](colou?red|hued|tinted)$
        """,
    at_an_edge="beige mauve cyan lilac khaki",
    alone="""
        redd? blu maroon teal azure och(re|er) ochr taupe puce sepia navy aqua ecru cerise carmine
        umber sienna russet auburn tawny tan roan dun greige bist(re|er) celadon
        gamboge incarnadine vermeil fulvous rufous glaucous ruddy rosy roseate blonde?
        brunette? titian eaudenil
        (blood|brick|bright|cherry|dark|deep|fiery|fire|flame|hot|infra|light|pale|rose|ruby)red
        (rust|tomato|ultra|wine|beet|berry|candy|chill?i|coral|neon|poppy|rasp|straw)red
        (bright|dark|deep|light|pale|neon)(teal|navy|aqua|tan|maroon|azure|ochre)
        red(back|beard|berr(y|ie)|bird|breast|brick|bud|cap|coat|currant|eye|face|fish|hair|head)
        red(hot|light|line|neck|nose|shank|shift|shirt|start|tail|wine|wing|wood)
        """,
    endings="s e?st e?r e?d ish e?y ly ness en ens ened ening",
    innocent="""
        stingray shagreen ^brownies?$ ^pinkies?$ cyanid marooned ^blur ^dun(e|s) ^tans?y ^tane
        ^(multi|un|dis|many|water)(colou?red|hued|tinted)
        """,
)

_GERMAN = _Names(
    anywhere="""
        orang(e|ig) gruen violett purpur tuerkis turkis braun braeun schwarz schwaerz weiss
        magenta indigo karmesin karmin blaeu(e|lich) roetlich ultramarin anthrazit
        fuchsia zinnober bordeaux [a-z]farb(en|ig|n)(e[mnrs]?)?$
        """,
    at_an_edge="rot roete gelb blau grau rosa lila pink beige [cz]yan ocker azur khaki",
    alone="""
        grun graeulich (er|ge)roete(t|nd) roetung (ver|ge)gilbt (er|an)graut
        (infra|abend|morgen|signal)rot[a-z]+ (dunkel|hell|ei)(rot|gelb|blau|grau)[a-z]+
        mauve taupe ecru ekrue sepia umbra siena petrol navy aqua oliv bleu cerise rosig falb
        (dunkel|hell|platin|stroh|asch|semmel)?blond bruenett mint
        """,
    endings="(n|e?st|er|lich)?(e[mnrs]?|s)?",
    innocent="""
        (?<!gel)brot schrot protest pierrot tarot ^rot(t|z|or|ier|at|und|ar) [bkt]roete
        gruend(e[nrt]|e$|ig|l|ung) (sch|aus|hin|be|nach|ver|weg)weiss ^weissag
        ^grau(sam|sig|s$|sen|pe|l|en(haft|voll|erregend|s$)) (morgen|tages)grauen
        prosa ^rosal ^pinkel ^beige(b|[a-z]{4}) [dfhjklnprstz]ocker [cz]yan(id|kali) tue?rkisch
        ^oliven?$ lazur ^(ein|zwei|drei|mehr|viel|bunt)farb ^(wasser|oel|finger|acryl)farben$
        """,
)

_NAMES: Mapping[Language, _Names] = {"en": _ENGLISH, "de": _GERMAN}
#: Nouns that only their capital tells from a colour's inflection.
_NOUNS: Mapping[Language, tuple[str, ...]] = {"en": (), "de": ("Grauen",)}
#: Everyday words that name a swatch in another language.
_THINGS: Mapping[Language, set[str]] = {"en": {"rose"}, "de": {"rose"}}


def names_a_colour(word: str, language: Language, swatches: Iterable[Language] = ()) -> bool:
    """Whether it does in the game's language, or in one that the swatches may be named in."""
    if word in _NOUNS[language]:
        return False
    return _is_listed(word, language) or any(
        _is_foreign_name(word, other, language) for other in swatches if other != language
    )


def swatch_languages(own: Language, on_screens: Iterable[Language]) -> list[Language]:
    """All, since a screen may be switched. But French swatches would cost English its "rose"."""
    return [
        each
        for each in LANGUAGES
        if each in (own, *on_screens) or not _THINGS[own].intersection(_swatch_names(each))
    ]


def _swatch_names(language: Language) -> tuple[str, ...]:
    return tuple(map(fold, catalogue(__package__, language)["screen"]["colours"].values()))


def _is_foreign_name(word: str, foreign: Language, own: Language) -> bool:
    """A swatch's name always is. Its other forms are, unless they are words here: "parrot"."""
    names = _swatch_names(foreign)
    for part in _parts(word):
        if part in names:
            return True
        # "Mandelbluete" is in neither dictionary, and has "blue" in it by chance.
        listed = _is_listed(part, foreign) and not base_forms(part, own)
        if listed and (part.endswith(names) or base_forms(part, foreign)):
            return True
    return False


def _is_listed(word: str, language: Language) -> bool:
    name, innocent = _patterns(language)
    return any(name.search(innocent.sub("_", part)) for part in _parts(word))


def _parts(word: str) -> set[str]:
    """Hyphens neither hide a name ("sky-blue") nor break one up ("yel-low")."""
    parts = re.findall(r"[^\W\d_]+", fold(word))
    return {*parts, "".join(parts)}


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    names = _NAMES[language]
    anywhere, edge, alone = map(_any_of, (names.anywhere, names.at_an_edge, names.alone))
    ending = f"{_any_of(names.endings)}?$"
    name = f"{anywhere}|^{edge}|{edge}{ending}|^{alone}{ending}"
    return re.compile(name), re.compile(_any_of(names.innocent))


def _any_of(patterns: str) -> str:
    return f"(?:{'|'.join(patterns.split())})"
