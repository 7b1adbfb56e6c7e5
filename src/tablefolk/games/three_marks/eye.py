"""How much a drawing looks like a noun.

A drawing becomes a blurred grid that says how much ink runs in which direction at each place.
It is compared with the grids of the noun's sketches, mirrored and tilted. For a closer look,
each part of a grid may shift by a cell to meet the other, since no two people place things alike.
"""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tablefolk.games.three_marks.drawing import Strokes
from tablefolk.games.three_marks.sketchbook import Curve, Sketch, entries, parse

#: Drawings, by row, column and direction.
Grids = NDArray[np.float32]

_SAMPLES = 200
_CELLS = 12
_DIRECTIONS = 6
#: The grid's half width, and the blur, in standard deviations of the ink.
_REACH, _BLUR = 2.1, 0.3
#: How far a long, thin drawing is widened: 0 leaves it, and 1 makes it square.
_WIDENING = 0.6
_TILTS = np.radians([0, -14, 14])
_ALL_ANGLES = np.radians(np.arange(0, 360, 22.5))
_CLOSEST = 6


def as_sketch(strokes: Strokes) -> Sketch:
    return [np.array(stroke) @ np.array([1, 1j]) for stroke in strokes]


def grid_of(sketch: Sketch) -> Grids:
    places, headings = _ink(sketch)
    return _grids(places[None], headings[None])


def glance(grid: Grids, noun: str) -> float:
    """The likeness, from 0 to 1, to the noun's first sketch alone."""
    return float(_overlap(grid, _poses(noun)[0]).max())


def look(grid: Grids, noun: str) -> float:
    """The likeness to the closest of all the noun's sketches."""
    return max(float(_overlap(grid, poses).max()) for poses in _poses(noun))


def study(grid: Grids, noun: str) -> float:
    """The same, forgiving parts that are a little out of place."""
    poses = np.concatenate(_poses(noun))
    overlap = _overlap(grid, poses)
    closest = np.argsort(-overlap, kind="stable")[:_CLOSEST]
    gap = _shifted_gap(grid, poses[closest]) + _shifted_gap(poses[closest], grid)
    return float(((overlap[closest] + 1 - gap / 4) / 2).max())


def resemblance(one: Sketch, other: Sketch) -> float:
    """The likeness of two drawings, whichever way round each faces."""
    mirrored = [-curve.conj() for curve in other]
    return float(_overlap(grid_of(one), np.concatenate([grid_of(other), grid_of(mirrored)])).max())


def _overlap(grid: Grids, poses: Grids) -> Grids:
    return np.asarray((poses * grid).sum(axis=(1, 2, 3)))


def _shifted_gap(fixed: Grids, moving: Grids) -> Grids:
    """The squared distance left when each 3×3 patch takes the best shift of up to one cell."""
    padded = np.pad(moving, ((0, 0), (1, 1), (1, 1), (0, 0)))
    shifted = sliding_window_view(padded, (3, 3), axis=(1, 2))
    gaps = ((shifted - fixed[..., None, None]) ** 2).sum(axis=3)
    gaps = np.pad(gaps, ((0, 0), (1, 1), (1, 1), (0, 0), (0, 0)))
    patches = sliding_window_view(gaps, (3, 3), axis=(1, 2)).mean(axis=(-1, -2))
    return np.asarray(patches.min(axis=(-1, -2)).sum(axis=(1, 2)))


@cache
def _poses(noun: str) -> list[Grids]:
    """For each of the noun's sketches, its grids at each angle, plain and mirrored."""
    entry = entries()[noun]
    turns = np.exp(1j * (_ALL_ANGLES if entry.turns else _TILTS))[:, None]
    return [
        _grids(*(np.vstack([part * turns, -part.conj() * turns]) for part in _ink(parse(line))))
        for line in entry.ways + entry.scrawls
    ]


def _ink(sketch: Sketch) -> tuple[Curve, Curve]:
    """Evenly spaced places along the strokes, and the pen's heading at each."""
    # The last point gets a tiny step of its own, so that a dot has some ink too.
    steps = np.concatenate([np.diff(curve, append=curve[-1] + 1e-3) for curve in sketch])
    travelled = np.cumsum(np.abs(steps))
    marks = (np.arange(_SAMPLES) + 0.5) * travelled[-1] / _SAMPLES
    step = np.searchsorted(travelled, marks)
    headings = steps[step] / np.abs(steps[step])
    ends = np.concatenate(sketch)[step] + steps[step]
    return ends - headings * (travelled[step] - marks), headings


def _grids(places: Curve, headings: Curve) -> Grids:
    centred = places - places.mean(axis=1, keepdims=True)
    spreads = np.stack([centred.real, centred.imag]).std(axis=2, keepdims=True) + 1e-6
    wide, tall = spreads**_WIDENING * spreads.max(axis=0) ** (1 - _WIDENING)
    cells = np.linspace(-_REACH, _REACH, _CELLS)
    across, down = (
        np.exp(-0.5 * ((along[..., None] - cells) / _BLUR) ** 2)
        for along in (centred.real / wide, centred.imag / tall)
    )
    runs = (headings.real / wide + 1j * headings.imag / tall)[..., None]
    off_by = np.angle(runs) - np.arange(_DIRECTIONS) * np.pi / _DIRECTIONS
    directions = np.abs(runs) * np.exp(3 * np.cos(2 * off_by))
    rows = (across[..., None] * directions[:, :, None]).reshape(len(places), _SAMPLES, -1)
    # The root keeps a line that was gone over twice from outweighing the rest.
    grids = np.sqrt(down.transpose(0, 2, 1) @ rows).reshape(-1, _CELLS, _CELLS, _DIRECTIONS)
    lengths = np.sqrt((grids**2).sum(axis=(1, 2, 3), keepdims=True))
    return np.asarray(grids / lengths, dtype=np.float32)
