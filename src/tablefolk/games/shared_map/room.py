"""How a room runs The Shared Map."""

from random import Random
from typing import Any

from tablefolk.engine.errors import Refusal
from tablefolk.engine.grid import cell_name
from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.room import Choice, Question, RoomPolicy, Seating
from tablefolk.games.shared_map import routes
from tablefolk.games.shared_map.maps import KINDS, random_map
from tablefolk.games.shared_map.rules import (
    Destination,
    Landmark,
    Move,
    Seen,
    Start,
    State,
    Variations,
    is_possible,
)


class SharedMapRoom(RoomPolicy[State, Move, Variations]):
    keeps_best_total = False  # a route's length depends on its map

    def options_for(self, chosen: dict[str, Any], seating: Seating) -> dict[str, Any]:
        least, limit = routes.least_limit(seating.players), chosen.get("limit")
        if isinstance(limit, int) and limit < least:
            raise Refusal("limit_too_low", players=seating.players, least=least)
        return chosen

    def bot_pace(self, state: State) -> float:
        # Before the first segment, people look at the map and may want another.
        return 3.0 if state.phase == "route" and not state.drawn_by else 1.0

    def fresh_setups(self, state: State) -> tuple[str, ...]:
        if state.phase == "over" or state.limit < routes.least_limit(state.players):
            return ()
        return () if state.drawn_by and is_possible(state) else tuple(KINDS)

    def fresh_setup(
        self, name: str, players: int, options: Variations, rng: Random
    ) -> list[tuple[int, Move]]:
        land = random_map(name, players, options.limit, rng)
        return [
            *enumerate(map(Landmark, land.landmarks)),
            (0, Start(land.start)),
            (0, Destination(land.destination)),
        ]

    def question(self, view: Seen, moves: int) -> Question | None:
        """Asked of a map that can be finished, during the first third of its segments."""
        table = view.table
        if table.phase != "route" or not table.possible:
            return None
        if 3 * len(table.drawn_by) >= view.options.limit:
            return None
        choices = tuple(Choice(name, label=Phrase(f"questions.{name}")) for name in ("yes", "no"))
        return Question(_map_name(view), Phrase("questions.arrive"), choices)

    def answer(self, view: Seen, question: str) -> tuple[str, ...] | None:
        if view.table.destination and question != _map_name(view):
            return ()  # the group took another map
        if view.result is None:
            return None
        return ("yes" if view.result.winners else "no",)


def _map_name(view: Seen) -> str:
    table = view.table
    assert table.destination
    return " ".join(map(cell_name, (*table.landmarks, table.route[0], table.destination)))


ROOM = SharedMapRoom()
