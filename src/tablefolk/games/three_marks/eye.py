"""How much a drawing looks like a noun.

A drawing becomes a blurred grid that says how much ink runs in which direction at each place.
Mirrored and tilted, it is compared with the grids of the noun's sketches. For a closer look,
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


class Sight:
    """One drawing, ready to be compared. A likeness runs from 0 to 1."""

    def __init__(self, sketch: Sketch) -> None:
        self._ink = _ink(sketch)
        self._poses: dict[bool, Grids] = {}

    def glance(self, noun: str) -> float:
        """The likeness to the noun's first sketch alone."""
        return float(_overlaps(self._posed(entries()[noun].turns), _sketches(noun)[:1]).max())

    def look(self, noun: str) -> float:
        """The likeness to the closest of all the noun's sketches."""
        return float(_overlaps(self._posed(entries()[noun].turns), _sketches(noun)).max())

    def study(self, noun: str) -> float:
        """The same, forgiving parts that are a little out of place."""
        poses, sketches = self._posed(entries()[noun].turns), _sketches(noun)
        overlaps = _overlaps(poses, sketches)
        closest = np.argsort(-overlaps, axis=None, kind="stable")[:_CLOSEST]
        pose, sketch = np.unravel_index(closest, overlaps.shape)
        own, known = poses[pose], sketches[sketch]
        gaps = _shifted_gap(own, known) + _shifted_gap(known, own)
        return float(((overlaps[pose, sketch] + 1 - gaps / 4) / 2).max())

    def resemblance(self, sketch: Sketch) -> float:
        """The likeness to another drawing."""
        return float(_overlaps(self._posed(False), _grids_of([sketch])).max())

    def _posed(self, any_angle: bool) -> Grids:
        """The drawing's grids at each angle, plain and mirrored."""
        if any_angle not in self._poses:
            turns = np.exp(1j * (_ALL_ANGLES if any_angle else _TILTS))[:, None]
            posed = (np.vstack([part * turns, -part.conj() * turns]) for part in self._ink)
            self._poses[any_angle] = _grids(*posed)
        return self._poses[any_angle]


def _overlaps(poses: Grids, sketches: Grids) -> Grids:
    return np.asarray(np.tensordot(poses, sketches, axes=([1, 2, 3], [1, 2, 3])))


def _shifted_gap(fixed: Grids, moving: Grids) -> Grids:
    """The squared distance left when each 3×3 patch takes the best shift of up to one cell."""
    padded = np.pad(moving, ((0, 0), (1, 1), (1, 1), (0, 0)))
    shifted = sliding_window_view(padded, (3, 3), axis=(1, 2))
    gaps = ((shifted - fixed[..., None, None]) ** 2).sum(axis=3)
    gaps = np.pad(gaps, ((0, 0), (1, 1), (1, 1), (0, 0), (0, 0)))
    patches = sliding_window_view(gaps, (3, 3), axis=(1, 2)).mean(axis=(-1, -2))
    return np.asarray(patches.min(axis=(-1, -2)).sum(axis=(1, 2)))


@cache
def _sketches(noun: str) -> Grids:
    entry = entries()[noun]
    return _grids_of([parse(line) for line in entry.ways + entry.scrawls])


def _grids_of(sketches: list[Sketch]) -> Grids:
    places, headings = zip(*map(_ink, sketches), strict=True)
    return _grids(np.array(places), np.array(headings))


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
