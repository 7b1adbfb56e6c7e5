"""Runs the `>>>` examples of a page of the docs."""

import doctest
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def assert_examples_hold(page):
    outcome = doctest.testfile(
        str(DOCS / page),
        module_relative=False,
        optionflags=doctest.NORMALIZE_WHITESPACE,
        encoding="utf-8",
        verbose=False,
    )
    assert outcome.attempted > 10
    assert not outcome.failed
