"""Colour Courier's bots: how well they read people's clues, how their chains go, and their speed.

python -m benchmarks.games.colour_courier [--clues colours.jsonl] [--model]
"""

import argparse
import json
import os
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

import tablefolk
from tablefolk.bots import meaning
from tablefolk.bots.simulation import interval
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.games.colour_courier.palette import PALETTE, RAINBOW
from tablefolk.games.colour_courier.rules import RULES

GAME = "colour-courier"


def report_reading(path: Path) -> None:
    """Each line of the file has a `clue`, its `colour`, and the `set` that it is from."""
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    match = tablefolk.start(GAME, players=3).play(0, {"type": "pick", "colours": RAINBOW})
    match = match.play(0, {"type": "send", "colour": "red", "clue": "one two three"})
    view = match.play(1, {"type": "rewrite", "clue": "four five six"}).view(2)
    for level in LEVELS:
        right: dict[str, list[bool]] = defaultdict(list)
        for seed, row in enumerate(rows):
            seen = {**view, "table": {**view["table"], "clue": row["clue"]}}
            hit = tablefolk.bot(GAME, level, seed).choose(seen)["colour"] == row["colour"]
            right["all"].append(hit)
            right[row["set"]].append(hit)
        low, high = interval(right["all"])
        shares = ", ".join(f"{name} {fmean(hits):.1%}" for name, hits in right.items())
        print(f"{level:6} reads: {shares} (all: {low:.1%} to {high:.1%})")


def play(level: str, players: int, language: str, seed: int, seconds: list[float]) -> int:
    """The score of one game on a random six colours. Adds each move's CPU time to `seconds`."""
    rng = Random(seed)
    match = tablefolk.start(GAME, players=players, options={"language": language})
    match = match.play(0, {"type": "pick", "colours": rng.sample(PALETTE, 6)})
    while not match.result:
        seat = match.to_act[0]
        view, started = match.view(seat), time.process_time()
        move = tablefolk.bot(GAME, level, rng.getrandbits(32)).choose(view)
        seconds.append(time.process_time() - started)
        match = match.play(seat, move)
    return match.result.scores[0]


def report_chains(games: int) -> None:
    seconds: list[float] = []
    for language in RULES.info.bot_languages:
        for level in LEVELS:
            shares = {
                players: fmean(play(level, players, language, n, seconds) for n in range(games))
                / players
                for players in (3, 6)
            }
            print(f"{language} {level:6} delivers: {shares[3]:.0%} of 3, {shares[6]:.0%} of 6")
    report_times("a move", seconds)


def report_nonsense() -> None:
    """Long unknown words cost the most: each is split, spell-checked and embedded."""
    rng, seconds = Random(0), []
    match = tablefolk.start(GAME, players=3).play(0, {"type": "pick", "colours": RAINBOW})
    for seed in range(50):
        clue = " ".join("s" + "".join(rng.choices("aeinrst", k=39)) for _ in range(3))
        view = match.play(0, {"type": "send", "colour": "red", "clue": clue}).view(1)
        started = time.process_time()
        tablefolk.bot(GAME, "expert", seed).choose(view)
        seconds.append(time.process_time() - started)
    report_times("rewriting nonsense", seconds)


def report_times(what: str, seconds: list[float]) -> None:
    ordered = sorted(1000 * each for each in seconds)
    median, slow = ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100]
    print(f"{what}: median {median:.1f} ms, 99% {slow:.1f} ms, slowest {ordered[-1]:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clues", type=Path, help="people's clues, as JSON lines")
    parser.add_argument("--model", action="store_true", help="turn on the optional word model")
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    os.environ.pop(meaning.FOLDER_VARIABLE, None)
    if arguments.model:
        os.environ[meaning.FOLDER_VARIABLE] = str(meaning.download())
        started = time.process_time()
        meaning.word_model()
        print(f"loading the model: {time.process_time() - started:.2f} s")
    report_chains(arguments.games)
    report_nonsense()
    if arguments.clues:
        report_reading(arguments.clues)


if __name__ == "__main__":
    main()
