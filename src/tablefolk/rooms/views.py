"""What a device is shown of a room. Everything here is built from what may be shown."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, structs

from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import WordRules
from tablefolk.engine.errors import Error, text_of
from tablefolk.engine.messages import Translatable
from tablefolk.engine.parts.bots import Level
from tablefolk.engine.shelf import has_game, rules_of
from tablefolk.rooms import limits
from tablefolk.rooms.events import Controls, Knocked
from tablefolk.rooms.ledger import Played
from tablefolk.rooms.lineup import Lineup, next_game, next_tables, suggestions, table_options
from tablefolk.rooms.pairings import is_round_robin
from tablefolk.rooms.room import ChatLine, Person, Present, Room
from tablefolk.rooms.standings import Standing, standings_of
from tablefolk.rooms.table_views import TableView, table_view

#: How many of tonight's co-operative results come with the room.
_GROUP_RESULTS = 8


class PersonView(Struct):
    id: int
    name: str
    figure: str
    level: Level | None
    #: A bot that plays from a device of its own.
    program: bool
    sitting: bool
    present: bool
    gone: bool
    muted: bool
    #: Tonight's.
    points: int
    wins: int
    games: int
    guesses: int
    #: The first person on their device, if that is someone else.
    beside: int | None


class PlanView(Struct):
    game: str
    #: What the host chose, and what the first table would start with.
    chosen: dict[str, Any]
    options: dict[str, Any]
    pack: str | None
    #: How many of the pack's words some table cannot play with.
    words_left_out: int
    hints: bool
    starter: int | None
    everyone: bool
    rounds: int
    more_games: list[str]
    level: Level
    round_robin: bool
    #: Who would play: all, and by table. Bots take any seats that are left.
    players: list[int]
    tables: list[list[int]]
    #: Why the game cannot start like this.
    problem: Translatable | None


class TournamentView(Struct):
    rounds: int
    #: How many have begun.
    round: int
    #: The game of the round to come, if one is.
    next_game: str | None
    #: Empty during a round.
    standings: list[Standing]


class PracticeView(Struct):
    person: int
    awaited: list[int]


class KnockView(Struct):
    knock: int
    wish: Literal["join", "watch", "claim", "rename"]
    name: str
    person: int | None
    #: Who else is on the device that knocks, or for a claim, has ever been.
    beside: str | None


class RoomView(Struct):
    code: str
    language: Language
    #: The owner, or while the owner is away, a deputy.
    host: int | None
    owner: int | None
    locked: bool
    controls: Controls
    closed: bool
    evening: int
    #: How many shared screens have been let in, and whether one of them is connected.
    screens: int
    screen_on: bool
    #: How many devices have been removed.
    banned: int
    people: list[PersonView]
    #: Each pack's name and its number of words.
    packs: list[tuple[str, int]]
    plan: PlanView | None
    #: Of the bots that fill empty seats.
    bot_level: Level
    practice: PracticeView | None
    suggestions: list[str]
    without_reading: bool
    #: The table that this device is shown, and all of them.
    table: TableView | None
    tables: list[TableView]
    pinned: int | None
    paused: bool
    #: How often the host has blanked something. A finale that is on show is then out of date.
    blanks: int
    #: The unfinished games that could not be loaded.
    lost: list[str]
    tournament: TournamentView | None
    #: Whether a tournament's standings can be asked for, as they can after it has been left.
    has_standings: bool
    #: How many past games there are. They can be asked for.
    games: int
    together: Sequence[Played]
    chat: Sequence[ChatLine]


def room_view(room: Room, present: Present) -> RoomView:
    """The same for every device, with `table` left to be filled in."""
    playing, asked, tournament = room.playing, room.practice_asked, _tournament_view(room)
    return RoomView(
        code=room.code,
        language=room.language,
        host=room.host(present),
        owner=room.owner,
        locked=room.locked,
        controls=room.controls,
        closed=room.closed,
        evening=room.ledger.evening,
        screens=len(room.screens),
        screen_on=not present.isdisjoint(room.screens),
        banned=len(room.banned),
        people=_people(room, present, tournament),
        packs=[(name, len(pack.words)) for name, pack in room.packs.items()],
        plan=None if playing else _plan_view(room, present),
        bot_level=room.plan.level,
        practice=PracticeView(asked.person, asked.awaited) if asked else None,
        suggestions=[] if room.tables else suggestions(room, present),
        without_reading=room.without_reading,
        table=None,
        tables=[table_view(room, table) for table in room.tables.values()],
        pinned=room.pinned,
        paused=room.paused,
        blanks=room.blanks,
        lost=[each.game for each in room.unfinished.values() if each.number not in room.tables],
        tournament=tournament,
        has_standings=room.tournament is not None,
        games=len(room.ledger.games),
        together=history(room, room.ledger.together[-_GROUP_RESULTS:], hides_round=playing),
        chat=room.chat,
    )


def history(room: Room, games: Sequence[Played], *, hides_round: bool) -> list[Played]:
    """A finished table's record may hold words that another is still playing with."""
    return [
        structs.replace(played, link=None)
        if hides_round and played.number in room.tables
        else played
        for played in games
    ]


def knocks(room: Room) -> list[KnockView]:
    """For the host alone: a name that waits for approval is shown to nobody else."""

    def view(knock: Knocked) -> KnockView:
        others = (
            person.name
            for person in room.people.values()
            if person.device == knock.device and person.id != knock.person
            if knock.wish == "claim" or not person.gone
        )
        return KnockView(knock.knock, knock.wish, knock.name, knock.person, next(others, None))

    return list(map(view, room.knocks))


def _first_on_each_device(room: Room) -> dict[str | None, int]:
    return {person.device: person.id for person in reversed(room.members()) if person.device}


def _people(room: Room, present: Present, tournament: TournamentView | None) -> list[PersonView]:
    """Those who have left, and bots that fill seats, come only where they are named."""
    seated = {person.id for table in room.tables.values() for person in room.people_at(table)}
    ranked = {each.person for each in tournament.standings} if tournament else set()
    scored = [each for each in room.ledger.tallies if room.people[each].gone][-limits.PEOPLE :]
    named, firsts = seated.union(ranked, scored), _first_on_each_device(room)

    def view(person: Person) -> PersonView:
        tally, first = room.ledger.tally(person.id), firsts.get(person.device)
        return PersonView(
            person.id,
            person.name,
            person.figure,
            person.level,
            person.program,
            person.wants_seat(present),
            person.is_here(present),
            person.gone or (person.filler and person.id not in seated),
            person.muted,
            tally.points,
            tally.wins,
            tally.games,
            tally.guesses,
            None if first == person.id else first,
        )

    return [
        view(person)
        for person in room.people.values()
        if person.id in named
        or not (person.gone or (person.filler and person.id not in room.ledger.tallies))
    ]


def _tournament_view(room: Room) -> TournamentView | None:
    if (tournament := room.tournament) is None or tournament.left:
        return None
    if (game := next_game(room)) is None:  # it has lost all of its games
        return None
    return TournamentView(
        tournament.rounds,
        len(tournament.played),
        game if tournament.goes_on else None,
        [] if room.playing else standings_of(room),
    )


def _plan_view(room: Room, present: Present) -> PlanView | None:
    plan = room.plan
    # A tournament outlasts the loss of the game that it was planned with.
    game = plan.game if plan.game and has_game(plan.game) else next_game(room)
    if game is None:
        return None
    lineups = next_tables(room, present, rules_of(game).info)
    chosen = plan.options if game == plan.game else {}
    options, problem, left_out = chosen, None, 0
    try:
        options, *_ = (table_options(room, game, lineup, {}) for lineup in lineups)
        left_out = max(_words_left_out(room, game, lineup) for lineup in lineups)
    except Error as error:
        problem = text_of(error)
    tables = [[person.id for person in lineup if person] for lineup in lineups]
    players = [person for table in tables for person in table]
    return PlanView(
        game=game,
        chosen=chosen,
        options=options,
        pack=plan.pack,
        words_left_out=left_out,
        hints=plan.hints,
        starter=plan.starter,
        everyone=plan.everyone,
        rounds=plan.rounds,
        more_games=[each for each in plan.more_games if each != game and has_game(each)],
        level=plan.level,
        round_robin=is_round_robin(len(players), plan.rounds),
        players=players,
        tables=tables,
        problem=problem,
    )


def _words_left_out(room: Room, game: str, lineup: Lineup) -> int:
    pack = room.packs.get(room.plan.pack or "")
    if pack is None or not isinstance(rules_of(game), WordRules):
        return 0
    with_bots = any(person is None or person.level for person in lineup)
    return len(pack.words) - len(pack.playable(game, room.language, with_bots=with_bots))
