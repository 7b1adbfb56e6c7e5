import json
import re

import msgspec

import tablefolk
from tablefolk.engine.shelf import rules_of
from tests.support.pages import DOCS, assert_examples_hold

PAGE = (DOCS / "library.md").read_text("utf-8")


def test_the_examples_hold():
    assert_examples_hold("library.md")


def test_the_page_names_all_that_is_public():
    members = [
        name
        for kind in (tablefolk.Match, tablefolk.Bot, tablefolk.Advice, tablefolk.GameInfo)
        for name in vars(kind)
        if not name.startswith("_")
    ]
    words = set(re.findall(r"\w+", PAGE))
    assert [name for name in [*tablefolk.__all__, *members] if name not in words] == []


def test_the_table_of_moves_shows_moves_that_the_games_read():
    rows = re.findall(r"^\| `([a-z-]+)`[^|]*\| (`\{.*?) \|(.*)\|$", PAGE, re.MULTILINE)
    assert len(rows) == 7
    for game, moves, outcomes in rows:
        rules = rules_of(game)
        for cell, kind in ((moves, rules.move_type), (outcomes, rules.chance_type)):
            for example in re.findall("`(.*?)`", cell):
                read = msgspec.json.decode(example, type=kind)
                assert json.loads(msgspec.json.encode(read)) == json.loads(example)
