"""The words that the games ship in a language, for tests of what must never be refused."""

import re
from functools import cache
from pathlib import Path

import tablefolk

GAMES = Path(tablefolk.__file__).parent / "games"


@cache
def words_of(language):
    """Of the packs and the bots' tables. A pack's English keys are left out."""
    paths = [*GAMES.rglob(f"*-{language}.txt"), *GAMES.glob(f"*/words/*-{language}/*.txt")]
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    own = (line.rpartition(" = ")[2] for line in lines if not line.startswith(("#", "[")))
    return frozenset(re.findall(r"[^\W\d_]+", " ".join(own)))
