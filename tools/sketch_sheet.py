"""Draws every Three Marks sketch as a bot would: `python -m tools.sketch_sheet sheet.svg`."""

import sys
from html import escape
from pathlib import Path
from random import Random

from tablefolk.games.three_marks.drawing import CANVAS
from tablefolk.games.three_marks.hand import drawn
from tablefolk.games.three_marks.sketchbook import entries, parse

COLUMNS = 16
ROW = CANVAS + 150


def cell(place: int, noun: str, way: str, rng: Random) -> str:
    row, column = divmod(place, COLUMNS)
    strokes = drawn(parse(way), 1.3, rng)
    path = "".join("M" + " ".join(f"{x},{y}" for x, y in stroke) for stroke in strokes)
    return (
        f'<g transform="translate({column * CANVAS} {row * ROW})">'
        f'<path d="{path}" fill="none" stroke="#2b2118" stroke-width="18"/>'
        f'<text x="{CANVAS // 2}" y="{ROW - 70}">{escape(noun)}</text></g>'
    )


def sheet() -> str:
    rng = Random(1)
    ways = [(noun, way) for noun, entry in entries().items() for way in entry.ways]
    cells = "\n".join(cell(place, noun, way, rng) for place, (noun, way) in enumerate(ways))
    width, height = COLUMNS * CANVAS, (len(ways) // COLUMNS + 1) * ROW
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        ' stroke-linecap="round" stroke-linejoin="round"'
        ' font-family="sans-serif" font-size="120" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" fill="#fff8ec"/>{cells}</svg>'
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(sheet(), "utf-8")
