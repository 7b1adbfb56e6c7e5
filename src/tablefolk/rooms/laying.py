"""Lays a table for a game that starts, and sums up one that ends."""

from collections.abc import Sequence
from contextlib import suppress

from tablefolk.engine.deck import WordRules
from tablefolk.engine.errors import BadSetup
from tablefolk.engine.shelf import rules_of
from tablefolk.rooms import events as e
from tablefolk.rooms.pack import can_be_split, dealt
from tablefolk.rooms.room import Room
from tablefolk.rooms.table import Table


def lay(room: Room, started: e.Started) -> Table:
    """Its words are not stored with it, so a pack that is removed leaves no copy behind."""
    if not (words := words_for(room, started)):
        return Table.laid(started, {})
    if can_be_split(words, started.tables):
        words = words[started.table :: started.tables]
    return Table.laid(started, dealt(words, room.ledger.word_uses(), started.seed))


def words_for(room: Room, started: e.Started) -> Sequence[str]:
    rules = rules_of(started.game, started.rules)
    if not isinstance(rules, WordRules):
        return ()
    language = started.options["language"]
    if pack := room.packs.get(started.pack or ""):
        # Bots that fill seats join with the game, so the room may not know them yet.
        with_bots = any(
            each not in room.people or room.people[each].level for each in started.seats
        )
        with suppress(BadSetup):  # it was playable at the start, but a dictionary has changed
            return pack.playable(started.game, language, with_bots=with_bots)
    return rules.pack(language)


def finished(room: Room, table: Table, now: int = 0) -> e.Finished:
    """The game as it stands, with no result if it is not over."""
    started, result = table.started, table.position.result
    people = [room.person_at(table, seat) for seat in range(len(started.seats))]
    return e.Finished(
        started.number,
        started.game,
        started.at,
        [person.id for person in people],
        [person.name for person in people],
        [seat for seat, person in enumerate(people) if person.is_bot],
        started.practice,
        table.position.rules.info.cooperative,
        result,
        started.link if result else None,
        list(table.shown.words),
        dict(table.guesses.right),
        now,
        [person.figure for person in people],
        [seat for seat, person in enumerate(people) if person.gone],
    )


def clearing(room: Room) -> e.Events:
    """Ends what is unfinished, and takes every game off its table."""
    events: e.Events = []
    for number, each in room.unfinished.items():
        if table := room.tables.get(number):
            events.append(finished(room, table))
        else:
            events.append(
                e.Finished(number, each.game, each.at, each.seats, each.names, [], each.practice)
            )
    return [*events, e.Cleared()]
