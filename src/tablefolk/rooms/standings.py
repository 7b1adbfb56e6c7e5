"""A tournament's standings."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from tablefolk.engine.messages import Translator
from tablefolk.rooms.ledger import Played
from tablefolk.rooms.places import shares_beaten
from tablefolk.rooms.room import Room


class Standing(Struct):
    #: From 1. People who are level in everything share one.
    place: int
    person: int
    points: float
    #: The first tie-break: for each game, the average points of the others at its table.
    opposition: float
    wins: int
    games: int


def standings(games: Iterable[Played], fillers: set[int]) -> list[Standing]:
    """By points, then opposition, then wins. A bot that filled a seat has no place or points."""
    points: dict[int, Fraction] = defaultdict(Fraction)
    wins: dict[int, int] = defaultdict(int)
    opponents: dict[int, list[list[int]]] = defaultdict(list)
    for played in games:
        for seat, person in enumerate(played.seats):
            if person not in fillers:
                result = None if seat in played.forfeited else played.result
                points[person] += shares_beaten(result)[seat] if result else 0
                if result:
                    wins[person] += seat in result.winners
                    opponents[person].append(played.seats[:seat] + played.seats[seat + 1 :])

    def opposition(person: int) -> Fraction:
        averages = (
            Fraction(sum(points.get(other, 0) for other in others), len(others))
            for others in opponents[person]
        )
        return sum(averages, Fraction())

    keys = {person: (points[person], opposition(person), wins[person]) for person in points}
    table: list[Standing] = []
    for place, person in enumerate(sorted(sorted(keys), key=keys.__getitem__, reverse=True), 1):
        own, met, won = keys[person]
        if table and keys[table[-1].person] == keys[person]:
            place = table[-1].place
        games_played = len(opponents[person])
        table.append(Standing(place, person, _shown(own), _shown(met), won, games_played))
    return table


def rounds_of(room: Room) -> list[list[Played]]:
    """The tournament's games that have ended, by round."""
    played = {each.number: each for each in room.ledger.games}
    rounds = room.tournament.played if room.tournament else []
    return [[played[number] for number in numbers if number in played] for numbers in rounds]


def standings_of(room: Room) -> list[Standing]:
    fillers = {person.id for person in room.people.values() if person.filler}
    return standings((played for games in rounds_of(room) for played in games), fillers)


def as_csv(table: Sequence[Standing], names: Mapping[int, str], say: Translator) -> str:
    """The mark at its start tells a spreadsheet that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(say.entry("standings.columns"))
    for each in table:
        name = _as_text(names[each.person])
        writer.writerow([each.place, name, each.points, each.opposition, each.wins, each.games])
    return f"\ufeff{text.getvalue()}"


def _as_text(name: str) -> str:
    """A spreadsheet would run `=…` as a formula, and turn `007` or `May 1` into a number.

    One that splits at semicolons would find such a cell inside the name.
    """
    is_plain = name[0].isalpha() and not any(map(str.isdigit, name))
    name = name.replace(";", ",")
    return (
        name if is_plain and name.upper() not in ("TRUE", "FALSE", "WAHR", "FALSCH") else f"'{name}"
    )


def _shown(points: Fraction) -> float:
    return int(points) if points.denominator == 1 else round(float(points), 2)
