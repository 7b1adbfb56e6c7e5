"""Tells a colour's name ("sky-blue", "knallrot") from a word that only holds its letters ("Brot").

A name is a palette colour, or a word that is first of all a colour, such as "crimson". Things
that lend their name to a shade, such as "olive" and "gold", are fine. All patterns are matched
against folded text: lower case, with "ue" for "ü" and "ss" for "ß".
"""

import re
from collections.abc import Mapping

from tablefolk.engine.messages import Language
from tablefolk.engine.rules import Frozen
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
        """,
    at_an_edge="beige mauve cyan",
    alone="""
        redd? blu maroon teal azure och(re|er) taupe puce khaki sepia
        (blood|brick|bright|cherry|dark|deep|fiery|fire|flame|hot|infra|light|pale|rose|ruby)red
        (rust|tomato|ultra|wine)red
        red(back|beard|berr(y|ie)|bird|breast|brick|bud|cap|coat|currant|eye|face|fish|hair|head)
        red(hot|light|line|neck|nose|shank|shift|shirt|start|tail|wine|wing|wood)
        """,
    endings="s e?st e?r e?d ish e?y ly ness en ens ened ening",
    innocent="stingray shagreen cyanid marooned ^blur",
)

_GERMAN = _Names(
    anywhere="""
        orang(e|ig) gruen violett purpur tuerkis turkis braun braeun schwarz schwaerz weiss
        magenta indigo karmesin blaeu(e|lich) roetlich
        """,
    at_an_edge="rot roete gelb blau grau rosa lila pink beige [cz]yan ocker",
    alone="""
        grun graeulich (er|ge)roete(t|nd) roetung (ver|ge)gilbt (er|an)graut
        (infra|abend|morgen|signal)rot[a-z]+ (dunkel|hell|ei)(rot|gelb|blau|grau)[a-z]+
        """,
    endings="(n|e?st|er|lich|farben|farbig)?(e[mnrs]?|s)?",
    innocent="""
        (?<!gel)brot schrot protest pierrot tarot ^rot(t|z|or|ier|at|und|ar) [bkt]roete
        gruend(e[nrt]|e$|l|ung) (sch|aus|hin|be|nach|ver|weg)weiss ^weissag
        ^grau(sam|sig|s$|sen|pe|l|en(haft|voll)) prosa ^rosal ^pinkel ^beige[a-z]{4}
        [dfhjklnprstz]ocker [cz]yan(id|kali) tue?rkisch
        """,
)

_NAMES: Mapping[Language, _Names] = {"en": _ENGLISH, "de": _GERMAN}


def names_a_colour(word: str, language: Language) -> bool:
    names = _NAMES[language]
    anywhere, edge, alone = map(_any_of, (names.anywhere, names.at_an_edge, names.alone))
    ending = f"{_any_of(names.endings)}?$"
    name = f"{anywhere}|^{edge}|{edge}{ending}|^{alone}{ending}"
    parts = re.findall(r"[^\W\d_]+", fold(word))
    # Hyphens neither hide a name ("sky-blue") nor break one up ("yel-low").
    return any(
        re.search(name, re.sub(_any_of(names.innocent), "_", part))
        for part in {*parts, "".join(parts)}
    )


def _any_of(patterns: str) -> str:
    return f"(?:{'|'.join(patterns.split())})"
