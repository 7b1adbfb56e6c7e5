import pytest

from tablefolk.bots.player import parse_view
from tablefolk.engine.errors import Refusal
from tablefolk.games.pocket_orchard.rules import Plant
from tablefolk.games.pocket_orchard.terminal import TERMINAL
from tests.games.pocket_orchard.tables import plant, with_market


def read(text, market="apuu"):
    return TERMINAL.parse(text, parse_view(with_market(market).view(0)))


@pytest.mark.parametrize(
    "text", ["pear b3", "B3 Pear", "pe, b 3", "pear on b3", "Birne auf b3", "b b3"]
)
def test_a_planting_is_read_as_people_type_it(text):
    assert read(text) == Plant("pear", (2, 1))


def test_the_market_settles_what_a_short_name_means():
    assert read("p a1", "aauu") == read("a1", "uuuu") == Plant("plum", (0, 0))


@pytest.mark.parametrize("text", ["p a1", "a1", "pear", "kiwi a1", "pear a1 b1"])
def test_what_is_unclear_is_refused(text):
    with pytest.raises(Refusal):
        read(text)


def test_the_board_marks_the_newest_tile():
    assert "[plum]" in repr(with_market("apuu").play(0, plant("plum", 1, 1)))
