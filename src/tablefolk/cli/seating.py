"""Who sits where in a terminal game."""

from collections.abc import Mapping, Sequence
from typing import Any

from tablefolk.bots.own import is_own_bot
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.engine.errors import shown
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.bots import LEVELS, Level
from tablefolk.engine.records import names_in
from tablefolk.engine.rules import Frozen
from tablefolk.engine.words import tidy

_LONGEST_NAME = 20


class Seat(Frozen, frozen=True):
    name: str
    #: A bot's level or its `module:Class`, and None for a person.
    level: str | None


def seated(wishes: Sequence[str], bots: Sequence[str], players: int, say: Translator) -> list[Seat]:
    """Each wish is a person's name or a bot's level. Bots take the seats that are left."""
    fillers = [*bots, *[bots[-1] if bots else "medium"] * players]
    bot_names = iter(Translator("tablefolk.rooms", say.language).entry("bot_names"))
    seats: list[Seat] = []
    for number, wish in enumerate([*wishes, *fillers][:players], 1):
        level = wish if is_own_bot(wish) else _level(wish.lower())
        if is_own_bot(wish):
            name = wish.partition(":")[2][:_LONGEST_NAME]
        else:
            name = next(bot_names, "") if level else tidy(wish)[:_LONGEST_NAME]
        name = name or say("player", number=number)
        twin = any(seat.name == name for seat in seats)
        seats.append(Seat(f"{name} {number}" if twin else name, level))
    return seats


def seats_in(record: Mapping[str, Any]) -> list[Seat] | None:
    """Who played a saved game. A record that names people but no bots was played by turns."""
    names = names_in(record)
    levels = record.get("bots", [None] * record["players"])
    if names is None or not isinstance(levels, list) or len(levels) != len(names):
        return None
    if own := next(filter(is_own_bot, levels), None):  # a file must not name code to be run
        raise CommandRefusal("name_own_bot", bot=shown(own))
    return [Seat(name, _level(level)) for name, level in zip(names, levels, strict=True)]


def with_seats(record: Mapping[str, Any], seats: Sequence[Seat]) -> dict[str, Any]:
    return {**record, "names": [s.name for s in seats], "bots": [s.level for s in seats]}


def _level(text: object) -> Level | None:
    return next((level for level in LEVELS if level == text), None)
