"""Measures the Three Marks bots: `python -m benchmarks.games.three_marks [sketches.jsonl]`.

Each line of that file is a person's drawing: `{"word": "fish", "strokes": [[[x, y], …], …]}`.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import process_time
from typing import Any

import tablefolk
from tablefolk.bots.simulation import interval
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.games.three_marks.board import BANK, FACE_UP
from tablefolk.games.three_marks.nouns import NOUNS, known_as
from tablefolk.games.three_marks.sketchbook import entries

GAME = "three-marks"
DEALS = 2
GAMES = 100

_FIRST_READING = """
import json, sys, time, numpy, tablefolk
view, began = json.load(sys.stdin), time.process_time()
tablefolk.bot(view["game"], "expert").choose(view)
print(time.process_time() - began)
"""


def readers_view(word: str, strokes: Any, nouns: Sequence[str], rng: Random) -> dict[str, Any]:
    """A first turn in which the drawing was sent, with three of the other nouns beside its own."""
    bank = [word, *rng.sample([noun for noun in nouns if noun != word], BANK - 1)]
    cards = rng.sample(bank[:FACE_UP], FACE_UP)
    events: list[Any] = [{"chance": {"type": "fill", "word": noun}} for noun in bank]
    events += [{"chance": {"type": "reveal", "word": noun}} for noun in cards]
    record = {"format": 1, "game": GAME, "players": 2, "options": {"own_nouns": False}}
    match = tablefolk.replay({**record, "events": events})
    match = match.play(0, {"type": "choose", "word": word})
    return match.play(0, {"type": "send", "strokes": strokes}).view(1)


def read_people(path: Path) -> None:
    drawings = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    nouns = sorted({drawing["word"] for drawing in drawings})
    known = sum(known_as(noun, "en") is not None for noun in nouns)
    print(f"{len(drawings):,} drawings of {len(nouns)} nouns, of which the bots know {known}")
    for level in LEVELS:
        rng, bot, shares = Random(1), tablefolk.bot(GAME, level, seed=1), []
        for each in drawings:
            views = [readers_view(each["word"], each["strokes"], nouns, rng) for _ in range(DEALS)]
            shares.append(mean(bot.choose(view)["word"] == each["word"] for view in views))
        low, high = interval(shares)
        print(f"{level}: {mean(shares):.1%} right of four ({low:.1%}–{high:.1%})")


def play_each_other(level: str) -> None:
    scores, times = [], []
    for seed in range(GAMES):
        match, bot = tablefolk.start(GAME, seed=seed), tablefolk.bot(GAME, level, seed)
        while not match.result:
            seat = match.to_act[0]
            view, began = match.view(seat), process_time()
            move = bot.choose(view)
            if move["type"] in ("send", "guess"):
                times.append((process_time() - began) * 1000)
            match = match.play(seat, move)
        scores.append(match.result.scores[0])
    print(
        f"two {level} bots: {mean(scores):.2f} of 8; a move: median {median(times):.1f} ms,"
        f" p99 {quantiles(times, n=100)[-1]:.1f} ms, slowest {max(times):.1f} ms"
    )


def first_reading() -> None:
    """The worst case: the nouns with the most sketches to compare, in a process that is new."""
    heavy = sorted(entries().items(), key=lambda e: (e[1].turns, len(e[1].ways + e[1].scrawls)))
    nouns = [noun for noun, _ in heavy[-BANK:]]
    times = []
    for seed in range(5):
        view = readers_view(nouns[-1], [[[0, 0], [900, 500], [0, 900]]], nouns, Random(seed))
        command = [sys.executable, "-c", _FIRST_READING]
        times.append(float(subprocess.check_output(command, input=json.dumps(view), text=True)))
    print(f"first reading of a new process with NumPy loaded: {max(times) * 1000:.0f} ms")


def main() -> None:
    ways = sum(len(entry.ways) for entry in entries().values())
    scrawls = sum(len(entry.scrawls) for entry in entries().values())
    print(f"{len(NOUNS.words('en'))} nouns, {ways} ways to draw them, {scrawls} scrawls")
    for level in reversed(LEVELS):
        play_each_other(level)
    first_reading()
    for path in sys.argv[1:]:
        read_people(Path(path))


if __name__ == "__main__":
    main()
