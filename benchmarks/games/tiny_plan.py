"""Tiny Plan's best replies, tournament and timings: `python -m benchmarks.games.tiny_plan`."""

from benchmarks.best_reply import Json
from benchmarks.duels import report
from tablefolk.games.tiny_plan.solution import SOLUTION


def rounds_and_lead(table: Json) -> tuple[int, int]:
    return len(table["rounds"]), table["scores"][0] - table["scores"][1]


if __name__ == "__main__":
    report(SOLUTION, rounds_and_lead, [{"rounds": 1}, {"rounds": 9}])
