"""Five Auctions' best replies, levels and timings: `python -m benchmarks.games.five_auctions`."""

from benchmarks.best_reply import Json
from benchmarks.duels import report
from tablefolk.games.five_auctions.solution import SOLUTION


def prize_lead_and_purses(table: Json) -> tuple[int, ...]:
    return table["prize"], table["scores"][0] - table["scores"][1], *table["counters"]


if __name__ == "__main__":
    report(SOLUTION, prize_lead_and_purses, [{"budget": 5}, {"budget": 20}])
