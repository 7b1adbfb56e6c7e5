"""What people, bots and packs may be called."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count

from tablefolk.engine.catalogues import ENGINE, Language
from tablefolk.engine.messages import Translator
from tablefolk.engine.words import tidy
from tablefolk.rooms import limits
from tablefolk.rooms.coarse import check_decent
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Person, Room

#: Letters and symbols that are drawn as a gap.
_GAPS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
#: Joiners, selectors and tags, which an emoji or a script may need, but which show nothing.
_UNSEEN = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]"
)
#: Cyrillic and Greek letters that are drawn as Latin ones.
_TWINS = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον",
    "ABEKMHOPCTXYIJSaeopcyxijsABEZHIKMNOPTYXov",
)


def checked_name(typed: str) -> str:
    name = tidy(_GAPS.sub(" ", typed[: 8 * limits.NAME_LENGTH]))
    shows = any(unicodedata.category(char)[0] in "LNPS" for char in looks_of(name))
    if not shows or len(name) > limits.NAME_LENGTH:
        raise RoomRefusal("bad_name", most=limits.NAME_LENGTH)
    return name


def looks_of(name: str) -> str:
    """The same for two names that look the same."""
    shown = unicodedata.normalize("NFKC", _UNSEEN.sub("", name))
    return " ".join(shown.translate(_TWINS).casefold().split())


def own_name(room: Room, typed: str, owner: Person | None = None) -> str:
    """The name, with a number after it if someone else has it."""
    name = checked_name(typed)
    check_decent(room, name)
    taken = _taken(room, owner)
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if looks_of(each) not in taken)


def name_of_figure(figure: str, language: Language) -> str:
    return Translator(ENGINE, language)(f"folk.{figure}")


def bot_names(room: Room) -> Iterator[str]:
    names, taken = Translator("tablefolk.rooms", room.language).entry("bot_names"), _taken(room)
    numbered = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in names)
    return (name for name in numbered if looks_of(name) not in taken)


def _taken(room: Room, but: Person | None = None) -> set[str]:
    people = [person for person in room.people.values() if not person.gone] + room.leavers()
    return {looks_of(person.name) for person in people if person is not but}
