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
_DIRECTIONS = np.linspace(0, np.pi, 6, endpoint=False, dtype=np.float32)[:, None]
#: These two are in standard deviations of the ink.
_CELL_CENTRES = np.linspace(-2.1, 2.1, 12, dtype=np.float32)[:, None]
_BLUR = 0.3
#: How far a long, thin drawing is widened: 0 leaves it, and 1 makes it square.
_WIDENING = 0.6
_TILTS = np.radians([0, -14, 14])
_ALL_ANGLES = np.radians(np.arange(0, 360, 22.5))
_CLOSEST = 6
#: Ink fades no further than this, since products of still smaller numbers are slow.
_FAR = 40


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
    """From one row of ink per drawing. The ink stays on the last axis, where NumPy is quick."""
    centred = (places - places.mean(axis=1, keepdims=True)).astype(np.complex64)[:, None]
    spreads = np.stack([centred.real, centred.imag]).std(axis=-1, keepdims=True) + 1e-6
    wide, tall = spreads**_WIDENING * spreads.max(axis=0) ** (1 - _WIDENING)
    across, down = (
        np.exp(-0.5 * np.minimum(((along - _CELL_CENTRES) / _BLUR) ** 2, _FAR))
        for along in (centred.real / wide, centred.imag / tall)
    )
    runs = (headings.real[:, None] / wide + 1j * headings.imag[:, None] / tall).astype(np.complex64)
    directions = np.abs(runs) * np.exp(3 * np.cos(2 * (np.angle(runs) - _DIRECTIONS)))
    ink = (down[:, :, None] * directions[:, None]) @ across.transpose(0, 2, 1)[:, None]
    # The root keeps a line that was gone over twice from outweighing the rest.
    grids = np.sqrt(ink).transpose(0, 1, 3, 2)
    lengths = np.sqrt((grids**2).sum(axis=(1, 2, 3), keepdims=True))
    return np.ascontiguousarray(grids / lengths)
