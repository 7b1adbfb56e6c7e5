"""The rules of earlier versions, which stored games still follow. Never change what they do."""

import re
from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from tablefolk.engine.catalogues import Language
from tablefolk.engine.errors import Refusal
from tablefolk.engine.rules import Frozen, Options
from tablefolk.engine.words import fold, same_word, words_in
from tablefolk.games.colour_courier.rules import ColourCourier, CourierOptions, Move, State


class Options1(Options, frozen=True):
    together: bool = False
    language: Language = "en"
    picker: Annotated[int, Meta(ge=0)] = 0


class Version1(ColourCourier):
    """A shorter list of colour names, which a replay is held to as well. A plural is a new word."""

    version = 1
    options_type = Options1

    def setup(self, players: int, options: Options) -> State:
        return super().setup(players, CourierOptions(**asdict(options)))

    def check_clue(self, clue: str, options: CourierOptions, received: str = "") -> None:
        if len(clue) > 130:
            raise Refusal("clue_too_long", most=130)
        words = words_in(clue)
        for word in words:
            if len(word) > 40:
                raise Refusal("word_too_long", word=word[:20], most=40)
            if _names_a_colour(word, options.language):
                raise Refusal("colour_name", word=word)
            if any(same_word(word, old) for old in words_in(received)):
                raise Refusal("word_reused", word=word)
        if len(words) < 3:
            raise Refusal("too_few_words", count=3 - len(words))
        if len(words) > 3:
            raise Refusal("too_many_words", word=words[3])

    def look_up(self, state: State, seat: int, move: Move) -> None:
        """No dictionary had a say."""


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


def _names_a_colour(word: str, language: Language) -> bool:
    if language not in _NAMES:  # this version knew two languages
        return False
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


EARLIER = (Version1(),)
