"""How text is broken into lines."""

import re

from tablefolk.engine.parts.sheet import Label
from tablefolk.paper.fonts import MM_PER_POINT, width_of

#: From one baseline to the next, and the height of a capital, in ems.
LEADING, CAPITAL = 1.25, 0.66

_SHRINK = 0.96
_BREAKS = re.compile(r"(?<= )(?! )|(?<=\w-)(?=\w)")


def wrapped(text: str, width: float, points: float, *, bold: bool = False) -> list[str]:
    """Lines that break after spaces and hyphens. A word wider than a line is left whole."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _BREAKS.split(paragraph):
            if line and width_of((line + word).rstrip(), points, bold=bold) > width:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return lines


def fitted(label: Label) -> tuple[list[str], float]:
    """The label's lines, and the largest size up to its own at which they fit its box."""
    if min(label.width, label.height) <= 0:
        raise ValueError(f"the label {label.text!r} has no room")
    points = label.points
    while True:
        lines = wrapped(label.text, label.width, points, bold=label.bold)
        widest = max(width_of(line, points, bold=label.bold) for line in lines)
        height = ((len(lines) - 1) * LEADING + 1) * points * MM_PER_POINT
        if widest <= label.width and height <= label.height:
            return lines, points
        points *= _SHRINK


def paragraph(
    text: str, x: float, y: float, width: float, points: float, *, bold: bool = False
) -> Label:
    """A label that is as tall as its text needs."""
    height = len(wrapped(text, width, points, bold=bold)) * LEADING * points * MM_PER_POINT
    return Label(text, x, y, width, height, points, bold, align="left")
