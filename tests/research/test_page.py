import re
from pathlib import Path

from tablefolk.engine.numbered import finite_games
from tests.support.pages import assert_examples_hold


def test_the_examples_hold():
    assert_examples_hold("research.md")


def test_each_of_the_seven_games_on_the_page_has_an_encoding():
    page = (Path(__file__).parents[2] / "docs/research.md").read_text("utf-8")
    listed = re.findall(r"^\| `([a-z-]+)` \| \d", page, re.MULTILINE)
    assert len(listed) == 7
    assert set(listed) <= set(finite_games())
