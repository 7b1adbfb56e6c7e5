"""Knows the names that people give to columns."""

import re
from functools import cache

from tablefolk.engine.catalogues import LANGUAGES, catalogue
from tablefolk.engine.words import fold


def names_the_words(cell: str) -> bool:
    return _key(cell) in _known("words")


def may_name_the_words(cell: str) -> bool:
    """So may a form's question, such as `Which word do you suggest?`."""
    asks = cell.endswith("?") and any(map(names_the_words, re.findall(r"\w+", cell[:80])))
    return asks or _key(cell) in _known("maybe_words")


def names_people(cell: str) -> bool:
    return _key(cell) in _known("people")


def names_a_group(cell: str) -> bool:
    """As `Animals` or `Column 2` does, over one of several columns of words."""
    return _key(cell).rstrip("0123456789") in _known("groups")


def is_heading(cell: str) -> bool:
    named = names_the_words(cell) or may_name_the_words(cell) or names_people(cell)
    return named or _key(cell) in _known("others")


def _key(cell: str) -> str:
    """`Word (EN)` and `word_list` are known too."""
    return fold(re.sub(r"\(.*\)|[_ -]", "", cell[:40]))


@cache
def _known(kind: str) -> frozenset[str]:
    lists = (catalogue("tablefolk.word_lists", each)["headings"][kind] for each in LANGUAGES)
    return frozenset(fold(name) for names in lists for name in names.split())
