"""Turns a sketch into a clue, as an unsteady hand would draw it."""

from cmath import rect
from math import tau
from random import Random

import numpy as np

from tablefolk.games.three_marks.drawing import CANVAS, Stroke, Strokes
from tablefolk.games.three_marks.sketchbook import Curve, Sketch

_MIDDLE = 50 + 50j
_LONGEST_STEP = 2.5


def drawn(sketch: Sketch, unsteadiness: float, rng: Random) -> Strokes:
    """With an unsteadiness of 1, a line strays by about a hundredth of the canvas."""
    curves = [_in_short_steps(curve) - _MIDDLE for curve in sketch]
    if rng.random() < 0.5:
        curves = [-curve.conj() for curve in curves]
    # One slow warp for the whole sheet, so that strokes that met still meet.
    warp = [_wave(rng, 1.0 * unsteadiness, rng.uniform(50, 110)) for _ in range(3)]
    tilt = rect(1, rng.uniform(-0.05, 0.05) * unsteadiness)
    bent = []
    for curve in curves:
        tremor = [_wave(rng, 0.25 * unsteadiness, rng.uniform(14, 30)) for _ in range(2)]
        shift = sum(push * np.sin((curve * pace).real + lag) for push, pace, lag in warp + tremor)
        bent.append((curve + shift) * tilt)
    reach = max(np.abs([curve.real, curve.imag]).max() for curve in bent)
    scale = CANVAS * rng.uniform(0.38, 0.44) / reach
    return tuple(_on_canvas(curve * scale) for curve in bent)


def _wave(rng: Random, height: float, length: float) -> tuple[complex, complex, float]:
    push, pace = rect(height, rng.uniform(0, tau)), rect(tau / length, rng.uniform(0, tau))
    return push, pace, rng.uniform(0, tau)


def _in_short_steps(curve: Curve) -> Curve:
    """The same line with more points on its straights, so that they can bend."""
    steps = np.ceil(np.abs(np.diff(curve)) / _LONGEST_STEP)
    marks = np.concatenate([[0], np.cumsum(steps)])
    return np.asarray(np.interp(np.arange(marks[-1] + 1), marks, curve))


def _on_canvas(curve: Curve) -> Stroke:
    middle = CANVAS // 2
    return tuple((middle + round(point.real), middle + round(point.imag)) for point in curve)
