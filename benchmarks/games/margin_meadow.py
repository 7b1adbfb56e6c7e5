"""Margin & Meadow's tournaments and timings: `python -m benchmarks.games.margin_meadow`."""

from collections import Counter

from benchmarks.levels import one_against, thinking
from tablefolk.bots.simulation import play_game

GAME = "margin-meadow"


def main() -> None:
    for options, games in (({}, 100), ({"no_mirror": True}, 30)):
        print(f"options {options}")
        one_against(GAME, "expert", "medium", 2, games, options)
        one_against(GAME, "medium", "easy", 2, 200, options)
        results = [play_game(GAME, ["expert"] * 2, options, seed).result for seed in range(10)]
        print("winners between two experts:", Counter(each.winners for each in results if each))
        thinking(GAME, 2, 20, options)


if __name__ == "__main__":
    main()
