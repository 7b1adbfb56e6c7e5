"""The bots' model-made sketches, and the notation of the files in `sketches/`.

Under a `[noun]`, each line is one way to draw it, on a square from 0 to 100 with y downwards.
A line that starts with `?` is a scrawl: the bots recognise it, but it is too vague to send.
`turns` after a noun says that people draw it at any angle.

    |           ends a stroke
    30,80       a corner, reached in a straight line
    (30,80 …)   points that a curve passes through
    o50,50,9    a circle: its centre and radius. A second radius makes it an ellipse
    z           back to where the stroke began
    =           the stroke so far, mirrored left to right and drawn backwards.
                Alone, it is the mirror image of the stroke before
"""

import re
from cmath import phase, rect
from functools import cache
from itertools import pairwise
from math import cos, sin, sqrt, tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablefolk.engine.shipped import shipped_lines
from tablefolk.games.three_marks.nouns import PACKAGE

#: A stroke's points, as x + yj, so that turning and scaling are products.
Curve = NDArray[np.complex128]
Sketch = list[Curve]

_CHAPTERS = (
    "food",
    "kitchen",
    "home",
    "tools",
    "clothes",
    "body",
    "animals",
    "outdoors",
    "travel",
    "play",
)
_SIDE = 100
_TOKEN = re.compile(r"[()]|[^\s()]+")
_ALONG = np.linspace(0, 1, 9)[1:]


class Knot(NamedTuple):
    at: complex
    smooth: bool = False


class Entry(NamedTuple):
    #: Whether people draw the thing at any angle.
    turns: bool
    ways: list[str]
    scrawls: list[str]


@cache
def entries() -> dict[str, Entry]:
    """Each noun's lines, under its English name."""
    found: dict[str, Entry] = {}
    for chapter in _CHAPTERS:
        for line in shipped_lines(PACKAGE, f"sketches/{chapter}.txt"):
            if line.startswith("["):
                noun, remark = line[1:].split("]")
                entry = found[noun] = Entry("turns" in remark, [], [])
            elif line.startswith("?"):
                entry.scrawls.append(line[1:])
            else:
                entry.ways.append(line)
    return found


def parse(line: str) -> Sketch:
    sketch: Sketch = []
    for stroke in line.split("|"):
        twin = stroke.strip() == "="
        sketch.append(_SIDE - sketch[-1].conj() if twin else _curve(_knots(stroke)))
    return sketch


def _knots(stroke: str) -> list[Knot]:
    knots: list[Knot] = []
    smooth = False
    tokens = _TOKEN.findall(stroke)
    for token, following in pairwise([*tokens, ""]):
        if token in "()":
            smooth = token == "("
        elif token == "z":
            knots.append(knots[0])
        elif token == "=":
            knots += [Knot(_SIDE - at.conjugate(), bent) for at, bent in reversed(knots)]
        elif token.startswith("o"):
            # The pen joins or leaves a ring on its near side.
            near = knots[-1].at if knots else _point(following) if "," in following else 0j
            knots += _ring(token, near)
        else:
            knots.append(Knot(_point(token), smooth))
    return [knots[0], *(knot for last, knot in pairwise(knots) if knot.at != last.at)]


def _point(token: str) -> complex:
    return complex(*map(float, token.lstrip("o").split(",")[:2]))


def _ring(token: str, near: complex) -> list[Knot]:
    centre, radii = _point(token), [float(radius) for radius in token.split(",")[2:]]
    angles = (phase(near - centre) + tau * step / 12 for step in range(13))
    return [
        Knot(centre + complex(radii[0] * cos(angle), radii[-1] * sin(angle)), 0 < step < 12)
        for step, angle in enumerate(angles)
    ]


def _curve(knots: list[Knot]) -> Curve:
    """Cubic arcs through the knots, shaped so that three points make part of a circle."""
    closed = knots[0].at == knots[-1].at
    around = [knots[-2] if closed else None, *knots, knots[1] if closed else None]
    headings = [_heading(*around[index : index + 3]) for index in range(len(knots))]
    pieces = [np.array([knots[0].at])]
    for (start, end), (leaving, arriving) in zip(pairwise(knots), pairwise(headings), strict=True):
        pieces.append(_arc(start.at, end.at, leaving, arriving))
    return np.concatenate(pieces)


def _heading(before: Knot | None, knot: Knot | None, after: Knot | None) -> float | None:
    if not (before and knot and after and knot.smooth):
        return None
    inward, outward = knot.at - before.at, after.at - knot.at
    return phase(
        inward / abs(inward) / sqrt(abs(inward)) + outward / abs(outward) / sqrt(abs(outward))
    )


def _arc(start: complex, end: complex, leaving: float | None, arriving: float | None) -> Curve:
    chord = end - start
    # At a corner, the arc meets its chord at the same angle as at its other end.
    if leaving is None:
        if arriving is None:
            return np.array([end])
        leaving = 2 * phase(chord) - arriving
    if arriving is None:
        arriving = 2 * phase(chord) - leaving
    first, second = (
        rect(abs(chord) / (1.5 + 1.5 * max(0, cos(heading - phase(chord)))), heading)
        for heading in (leaving, arriving)
    )
    t, rest = _ALONG, 1 - _ALONG
    return np.asarray(
        rest**3 * start + 3 * rest * t * (rest * (start + first) + t * (end - second)) + t**3 * end
    )
