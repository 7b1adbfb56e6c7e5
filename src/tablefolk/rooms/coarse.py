"""The filter that keeps coarse words out of names, chat and typed moves, in every language."""

import re
from collections.abc import Iterator
from functools import cache

from tablefolk.engine.catalogues import languages_with
from tablefolk.engine.shipped import shipped_lines
from tablefolk.engine.words import fold, tidy, without_ligatures
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Room

_LIST = "coarse/{}.txt"
_DISGUISES = str.maketrans("013457@$!", "oieastasi")
_UNSEEN = re.compile("[\u200c\u200d\ufe00-\ufe0f]")
_LETTERS = re.compile(r"[^\W\d_]+")
_SPELLED_OUT = re.compile(r"\b(?:[^\W\d_][\W_]+){2,}[^\W\d_]\b")
_INNER_CAPITAL = re.compile(r"(?<=[a-zß-ÿ]{2})(?=[A-ZÀ-Þ][a-zß-ÿ])")
#: `fold` would make a cone of "coño". It leaves this stand-in for the letter alone.
_OWN_LETTERS = str.maketrans("ñÑ", "ŋŊ")


def check_decent(room: Room, text: str) -> None:
    if room.controls.filter and is_coarse(text):
        raise RoomRefusal("coarse")


def is_coarse(text: str) -> bool:
    coarse, innocent = _patterns()
    return any(coarse.fullmatch(word) and not innocent.fullmatch(word) for word in _words(text))


def _words(text: str) -> Iterator[str]:
    seen = tidy(_UNSEEN.sub("", text))
    for reading in {seen, _INNER_CAPITAL.sub(" ", seen), seen.translate(_OWN_LETTERS)}:
        yield from _undisguised(without_ligatures(fold(reading)))


def _undisguised(plain: str) -> Iterator[str]:
    """Its words as they stand, and as they read without the usual disguises."""
    yield from _LETTERS.findall(plain)
    for word in plain.split():
        if _LETTERS.search(word):  # a mere number spells nothing
            yield from _LETTERS.findall(word.translate(_DISGUISES))
    for letters in _SPELLED_OUT.findall(plain):
        yield "".join(_LETTERS.findall(letters))


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    lists = map(_LIST.format, languages_with(__package__, _LIST))
    lines = (shipped_lines(__package__, each) for each in lists)
    entries = [entry for each in lines for line in each for entry in line.split()]
    coarse = [_pattern(entry) for entry in entries if entry[0] != "!"]
    innocent = [_pattern(entry[1:]) for entry in entries if entry[0] == "!"]
    return re.compile("|".join(coarse)), re.compile("|".join(innocent))


def _pattern(entry: str) -> str:
    """A letter may be drawn out to three or more. Doubling it often makes another word."""
    return re.sub(
        r"\*|(\w)\1*",
        lambda run: ".*" if run[0] == "*" else f"(?:{run[0]}|{run[1]}{{3,}}+)",
        entry.translate(_OWN_LETTERS),
    )
