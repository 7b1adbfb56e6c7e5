"""A best reply in a two-player game of secret choices, worked out through the public API alone.

It shares no code with the solver: the rules give the next position, and `advise` gives the mix.
"""

from collections.abc import Callable, Hashable
from typing import Any

import tablefolk

Json = dict[str, Any]
#: From a view, the moves that a player makes and how often.
Player = Callable[[Json], list[tuple[Json, float]]]
#: From a spectator's table, all that matters for the rest of the game.
Summary = Callable[[Json], Hashable]


def expert(view: Json) -> list[tuple[Json, float]]:
    return [(each.move, each.probability) for each in tablefolk.advise(view) if each.probability]


def at_random(view: Json) -> list[tuple[Json, float]]:
    return [(move, 1 / len(view["legal_moves"])) for move in view["legal_moves"]]


def best_reply(start: tablefolk.Match, seat: int, opponent: Player, summary: Summary) -> float:
    """The largest share of the win that `seat` can get against `opponent`."""
    other = 1 - seat
    known: dict[Hashable, float] = {}

    def value(match: tablefolk.Match) -> float:
        if result := match.result:
            return (seat in result.winners) / len(result.winners)
        key = summary(match.view(None)["table"])
        if key not in known:
            mix = [(match.play(other, move), often) for move, often in opponent(match.view(other))]
            known[key] = max(
                sum(often * value(waiting.play(seat, move)) for waiting, often in mix)
                for move in match.legal_moves(seat)
            )
        return known[key]

    return value(start)
