from itertools import combinations, pairwise
from random import Random

import pytest

from tablefolk.engine.position import opening
from tablefolk.games.shared_map import routes
from tablefolk.games.shared_map.maps import KINDS
from tablefolk.games.shared_map.room import ROOM
from tablefolk.games.shared_map.routes import CELLS, CENTRE, RING
from tests.games.shared_map.journeys import fewest_segments
from tests.support.sampling import sample


def test_the_solver_agrees_with_a_plain_search_from_anywhere():
    rng = Random(1)
    for _ in range(sample(600, quick=100)):
        destination, *stops = rng.sample(RING, rng.randint(1, 7))
        here = rng.choice([cell for cell in CELLS if cell not in stops])
        length = fewest_segments(here, stops, destination)
        assert routes.shortest(here, stops, destination) == length
        route = routes.best_route(here, frozenset(stops), destination)
        assert (route[0], route[-1], len(route) - 1) == (here, destination, length)
        assert set(stops) <= set(route)
        assert all(routes.distance(*segment) == 1 for segment in pairwise(route))


def test_a_set_up_can_be_completed_exactly_if_some_completion_is_possible():
    rng = Random(2)
    for _ in range(40):
        players, start = rng.randint(2, 6), rng.choice(CENTRE)
        marked = frozenset(rng.sample(RING, players - rng.randint(0, 2)))
        least = min(
            routes.shortest(start, marked | {*more}, destination)
            for more in combinations(routes.EDGE - marked, players - len(marked))
            for destination in routes.EDGE - marked - {*more}
        )
        assert routes.can_be_completed(marked, (start,), players, least)
        assert not routes.can_be_completed(marked, (start,), players, least - 1)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("limit", [8, 18, 36])
def test_ready_made_maps_are_legal_and_possible_and_run_from_easy_to_tight(players, limit):
    lengths = []
    for kind in KINDS:
        position = opening("shared-map", players, {"limit": limit})
        for seat, move in ROOM.fresh_setup(kind, players, position.setup.options, Random(limit)):
            position = position.play(seat, move)
        land = position.state
        lengths.append(fewest_segments(land.route[0], land.landmarks, land.destination))
    assert lengths == sorted(lengths)
    assert lengths[-1] <= limit
    if limit == 18:
        assert lengths[0] + 4 < lengths[-1] == 18
