"""What lasts across evenings: the group's best totals, and who has beaten whom."""

from collections.abc import Sequence

from msgspec import Struct

from tablefolk.engine.shelf import has_game, policy_of
from tablefolk.rooms.places import places
from tablefolk.rooms.room import Room


class Best(Struct):
    game: str
    score: int
    names: list[str]


class HeadToHead(Struct):
    """How often a person finished ahead of, level with and behind another."""

    person: int
    other: int
    ahead: int = 0
    level: int = 0
    behind: int = 0


class Bests(Struct):
    together: list[Best]
    head_to_head: list[HeadToHead]


def bests(room: Room, people: Sequence[int]) -> Bests:
    together: dict[str, Best] = {}
    pairs: dict[tuple[int, int], HeadToHead] = {}
    members = {person.id for person in room.members()}
    for played in room.ledger.games:
        if (result := played.result) is None or not played.counts:
            continue
        if played.cooperative:
            best = together.get(played.game)
            is_kept = not has_game(played.game) or policy_of(played.game).keeps_best_total
            if is_kept and result.winners and (best is None or result.scores[0] > best.score):
                together[played.game] = Best(played.game, result.scores[0], played.names)
            continue
        place = dict(zip(played.seats, places(result), strict=True))
        for person in place.keys() & people:
            for other in place.keys() & members - {person}:
                pair = pairs.setdefault((person, other), HeadToHead(person, other))
                pair.ahead += place[person] < place[other]
                pair.level += place[person] == place[other]
                pair.behind += place[person] > place[other]
    return Bests(list(together.values()), [pairs[each] for each in sorted(pairs)])
