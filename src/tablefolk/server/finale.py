"""An evening summed up: its scores, an award for everyone, and the moments worth seeing again."""

import logging
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from tablefolk.bots.review import review
from tablefolk.engine.catalogues import Language
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.keepsake import Memento
from tablefolk.engine.records import last_position
from tablefolk.engine.shelf import glossary_of, has_game, has_part, part_of, rules_of, translator_of
from tablefolk.rooms.archive import PastGame, ending_of, past_game
from tablefolk.rooms.awards import Award, awards
from tablefolk.rooms.blanks import Made, blanked, made_in
from tablefolk.rooms.ledger import Ledger, Played
from tablefolk.rooms.room import Person, Room
from tablefolk.server.refusal import ServerRefusal

#: A review takes up to seconds, so only the latest games are searched for a turning point.
_REVIEWED_GAMES = 6
#: How much a move must have added to the winner's chances.
_SMALLEST_TURN = 0.1
_logger = logging.getLogger(__name__)


class Evening(Struct):
    """What a room remembers of some of its games."""

    games: list[Played]
    people: dict[int, Person]
    owner: int | None


class Guest(Struct):
    person: int
    name: str
    figure: str
    points: int
    wins: int
    games: int
    award: str
    reason: str


class Recap(Struct):
    game: str
    name: str
    #: When it began, as in a record.
    date: str
    names: list[str]
    figures: list[str]
    winners: list[int]
    scores: list[int]
    cooperative: bool
    practice: bool
    mementos: list[Memento]
    #: What the host could blank.
    made: Made
    number: int


class Finale(Struct):
    #: By points.
    guests: list[Guest]
    games: list[Recap]


def evening_of(room: Room | None, links: Collection[str]) -> Evening:
    """A link shows its own game, and nothing else of the room."""
    if room is None:
        return Evening([], {}, None)
    games = [played for played in room.ledger.games if played.link in links]
    return Evening(games, dict(room.people), room.owner if len(games) > 1 else None)


def finale(evening: Evening, logs: Sequence[list[str]], language: Language) -> Finale:
    """Takes each game's entries."""
    recaps: list[Recap] = []
    for at, entries in enumerate(logs):
        try:
            if past := past_game(entries):
                recaps.append(_recap(past, language, reviewed=at >= len(logs) - _REVIEWED_GAMES))
        except Exception as error:  # a game that is broken or gone still has its result
            _logger.info("A finale has only the result of a game: %r", type(error))
            recaps += _bare_recap(entries, language)
    if not (recaps or evening.games):
        raise ServerRefusal("no_such_record")
    return Finale(_guests(evening, language), recaps)


def _guests(evening: Evening, language: Language) -> list[Guest]:
    ledger, guests = Ledger.of(evening.games), []
    for number, award in awards(ledger, evening.owner).items():
        person, tally = evening.people[number], ledger.tally(number)
        scores = tally.points, tally.wins, tally.games
        guests.append(Guest(number, person.name, person.figure, *scores, *_said(award, language)))
    return sorted(guests, key=lambda guest: (-guest.points, -guest.wins, guest.person))


def _said(award: Award, language: Language) -> tuple[str, str]:
    say, game = Translator("tablefolk.server", language), award.game
    name = game and _name_of(game, language)
    reason = say(f"awards.{award.kind}.reason", count=award.count, game=name)
    return say(f"awards.{award.kind}.title"), reason


def _name_of(game: str, language: Language) -> str:
    return translator_of(game, language)("name") if has_game(game) else game


def _bare_recap(entries: list[str], language: Language) -> Iterator[Recap]:
    if (end := ending_of(entries)) and end.result:
        yield Recap(
            end.game,
            _name_of(end.game, language),
            datetime.fromtimestamp(end.at, UTC).isoformat(),
            end.names,
            end.figures,
            list(end.result.winners),
            list(end.result.scores),
            end.cooperative,
            end.practice,
            [],
            Made([], {}),
            end.number,
        )


def _recap(past: PastGame, language: Language, *, reviewed: bool) -> Recap:
    record = past.record
    game, names, result = record["game"], record["names"], record["result"]
    position, say = last_position(record), translator_of(game, language)
    if not past.pack:
        say.glossary = glossary_of(game, record["options"].get("language", language), language)
    # The coach knows only today's rules.
    is_coached = has_part(game, "coach") and position.rules.version == rules_of(game).version
    is_cooperative, mementos = position.rules.info.cooperative, []
    view, board_type = position.view(None), position.rules.board_type
    view = replace(view, table=blanked(view.table, board_type, past.blanks))
    if keep := part_of(game, "keepsake"):
        mementos = list(keep(view, names, say))
    elif reviewed and is_coached and not is_cooperative:
        mementos = _turning_point(past, language)
    return Recap(
        game,
        say("name"),
        record["date"],
        names,
        record.get("folk", []),
        list(result["winners"]),
        list(result["scores"]),
        is_cooperative,
        record.get("practice", False),
        mementos,
        made_in(view.table, board_type) if keep else Made([], {}),
        past.number,
    )


def _turning_point(past: PastGame, language: Language) -> list[Memento]:
    """The move after which a winner's chances had risen most. Nobody's mistake is shown."""
    record, say = past.record, Translator("tablefolk.server", language)
    moves = [each for each in review(record).decisions if each.seat in record["result"]["winners"]]
    turn = max(moves, key=lambda each: each.after - each.before, default=None)
    if turn is None or turn.after - turn.before < _SMALLEST_TURN:
        return []
    line = say(
        "finale.turning_point",
        name=record["names"][turn.seat],
        move=turn.played.name[language],
        number=1 + sum(each.seat == turn.seat for each in moves[: moves.index(turn)]),
        before=round(100 * turn.before),
        after=round(100 * turn.after),
    )
    return [Memento(say("finale.turning_title"), [line])]
