"""Who plays next and at which table, with which options, and what the room suggests."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import WordRules
from tablefolk.engine.errors import BadSetup, Refusal, error_from
from tablefolk.engine.parts.room import Seating
from tablefolk.engine.rules import GameInfo, package_of
from tablefolk.engine.shelf import check_speaks, games, has_game, policy_of, rules_of
from tablefolk.rooms.mixing import even_sizes, meetings_at, mixed
from tablefolk.rooms.pairings import BOT, next_round
from tablefolk.rooms.room import Person, Present, Room
from tablefolk.rooms.standings import rounds_of, standings_of

_SUGGESTIONS = 3
#: How many of the latest games count in mixing who meets whom.
_REMEMBERED_GAMES = 300
#: A table's people in seat order. `None` is a bot that the room brings in.
Lineup = list[Person | None]


def sitting(room: Room, present: Present) -> list[Person]:
    return [person for person in room.members() if person.wants_seat(present)]


def next_game(room: Room) -> str | None:
    """The turn of a game that is no longer there goes to the one after it."""
    turns, begun = room.plan.games, 0
    if room.tournament and room.tournament.goes_on:
        turns, begun = room.tournament.games, len(room.tournament.played)
    turn = begun % len(turns)
    return next(filter(has_game, turns[turn:] + turns[:turn]), None)


def next_tables(room: Room, present: Present, info: GameInfo) -> list[Lineup]:
    """Outside a tournament."""
    people = sitting(room, present)
    if room.plan.everyone and len(people) > info.max_players:
        tables = _as_arranged(room, people, info) or _mixed(room, people, info)
    else:
        tables = [_one_table(room, people, present, info)]
    return [_filled(room, _from_starter(room, table), info) for table in tables]


def next_tournament_tables(room: Room, present: Present, info: GameInfo) -> list[Lineup]:
    goes_on = room.tournament is not None and room.tournament.goes_on
    past = [
        [[BOT if room.people[each].filler else each for each in played.seats] for played in games]
        for games in (rounds_of(room) if goes_on else ())
    ]
    points = {each.person: each.points for each in standings_of(room)} if goes_on else {}
    people = [person.id for person in sitting(room, present)]
    tables = next_round(people, info.max_players, past, points, room.plan.rounds)
    return [_filled(room, table, info) for table in tables]


def table_options(
    room: Room, game: str, lineup: Lineup, screen_languages: Mapping[str, Language]
) -> dict[str, Any]:
    """The options that the game starts with, but for its words. Raises `BadSetup`."""
    rules, devices = rules_of(game), {person.device for person in lineup if person}
    bots = tuple(seat for seat, person in enumerate(lineup) if person is None or person.level)
    screens = frozenset(screen_languages[each] for each in screen_languages if each in devices)
    chosen = dict(room.plan.options) if game == room.plan.game else {}
    try:
        check_speaks(rules.info, room.language, with_bots=bool(bots))
        if rules.info.word_languages:
            chosen["language"] = room.language
        if isinstance(rules, WordRules) and (pack := room.packs.get(room.plan.pack or "")):
            chosen["words"] = pack.playable(game, room.language, with_bots=bool(bots))
        seating = Seating(len(lineup), bots, room.language, screens, room.without_reading)
        return without_words(policy_of(game).options_for(chosen, seating))
    except Refusal as refusal:
        raise error_from(BadSetup, refusal, package_of(game)) from None


def without_words(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in ("words", "stale")}


def suggestions(room: Room, present: Present) -> list[str]:
    """What fits the room best: something new, with few tables and bots, and a change of kind."""
    heads = max(1, len(sitting(room, present)))
    ledger, shelf = room.ledger, games()
    last = ledger.games[-1].game if ledger.games else None
    last_kind = next((info.kind for info in shelf if info.id == last), None)

    def objection(info: GameInfo) -> float:
        sizes = even_sizes(heads, info.max_players)
        bots = sum(max(0, info.min_players - size) for size in sizes)
        repeats = ledger.repeats.get(info.id, 0) / len(sizes)
        split = 3 * (len(sizes) > 1) + len(sizes) / 10
        spoken = info.bot_languages if bots else info.word_languages
        if info.word_languages and room.language not in spoken:
            return math.inf
        return split + 2 * bots + 2.5 * repeats + (info.kind == last_kind) + info.minutes / 100

    ranked = sorted(shelf, key=objection)
    if room.without_reading:
        return [info.id for info in ranked if not info.needs_reading]
    return [info.id for info in ranked[:_SUGGESTIONS]]


def _one_table(room: Room, people: list[Person], present: Present, info: GameInfo) -> list[int]:
    def claim(person: Person) -> tuple[bool, bool, int, int]:
        """People before bots, those who are here first, then whoever has waited longest."""
        tally = room.ledger.tally(person.id)
        return person.is_bot, not person.is_here(present), tally.last_game, tally.games

    order = sorted(person.id for person in sorted(people, key=claim)[: info.max_players])
    running = next(iter(room.unfinished.values()), None)
    previous = running or (room.ledger.games[-1] if room.ledger.games else None)
    if previous is None or previous.game != info.id:
        return order
    seats = [BOT if room.people[each].filler else each for each in previous.seats]
    if sorted(filter(None, seats)) != order or len(seats) != max(len(order), info.min_players):
        return order
    # A rematch moves everyone up a seat. A practice round uses up nobody's start.
    return seats if running or previous.practice else seats[1:] + seats[:1]


def _as_arranged(room: Room, people: list[Person], info: GameInfo) -> list[list[int]] | None:
    """The host's tables, less those who have stood up. Latecomers go where there is most room."""
    ids = [person.id for person in people]
    tables = [kept for table in room.arranged if (kept := [each for each in table if each in ids])]
    if not tables:
        return None
    for person in sorted(set(ids).difference(*tables)):
        if len(smallest := min(tables, key=len)) < info.max_players:
            smallest.append(person)
        else:
            tables.append([person])
    return tables


def _mixed(room: Room, people: list[Person], info: GameInfo) -> list[list[int]]:
    groups: dict[object, list[int]] = defaultdict(list)
    for person in people:
        groups[person.device or person.id].append(person.id)
    past = [played.seats for played in room.ledger.games[-_REMEMBERED_GAMES:] if played.counts]
    firsts = [seats[0] for seats in past]
    tables = mixed(list(groups.values()), info.max_players, meetings_at(past))
    return [sorted(table, key=firsts.count) for table in tables]


def _from_starter(room: Room, table: list[int]) -> list[int]:
    first = table.index(room.plan.starter) if room.plan.starter in table else 0
    return table[first:] + table[:first]


def _filled(room: Room, table: Sequence[int], info: GameInfo) -> Lineup:
    return [*map(room.people.get, table), *[None] * (info.min_players - len(table))]
