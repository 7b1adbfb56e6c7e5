import pytest

from tablefolk.bots.player import parse_view
from tablefolk.engine.errors import Refusal
from tablefolk.games.shared_map.rules import Plan
from tablefolk.games.shared_map.terminal import TERMINAL
from tests.games.shared_map.journeys import go, journey


def read(text):
    return TERMINAL.parse(text, parse_view(journey().view(0)))


@pytest.mark.parametrize("text", ["d3 e3 f3", "Plan D3, E3, F3", "d3-e3-f3", "d3e3f3"])
def test_three_squares_are_a_plan(text):
    assert read(text) == Plan(((2, 3), (2, 4), (2, 5)))


@pytest.mark.parametrize("text", ["d3 e3", "d33", "north", "d3 please"])
def test_what_is_unclear_is_refused(text):
    with pytest.raises(Refusal):
        read(text)


def test_the_drawing_shows_retraced_segments_the_end_and_the_plan():
    drawing = repr(go(journey(steps="b3 c3 d3"), "plan", "e3 f3 f2"))
    assert "3  .     o ═══ S ─── @     *     *\n" in drawing
