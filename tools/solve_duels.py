"""Rebuilds the tables of values of Tiny Plan and Five Auctions: `python -m tools.solve_duels`."""

from importlib.resources import files
from pathlib import Path

import numpy as np

from tablefolk.bots.duel import TABLE_FILE
from tablefolk.engine.rules import package_of
from tablefolk.games.five_auctions.solution import SOLUTION as FIVE_AUCTIONS
from tablefolk.games.tiny_plan.solution import SOLUTION as TINY_PLAN


def main() -> None:
    for duel in (TINY_PLAN, FIVE_AUCTIONS):
        path = Path(str(files(package_of(duel.game)))) / TABLE_FILE
        np.savez_compressed(path, values=duel.solve())
        print(f"{path}: {len(list(duel.standings())):,} standings, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
