"""The kit's font: what it can show, and how text is broken into lines."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from fpdf import FPDF
from fpdf.fonts import TTFFont

from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.parts.sheet import Label

MM_PER_POINT = 25.4 / 72
#: From one baseline to the next, and the height of a capital, in ems.
LEADING, CAPITAL = 1.25, 0.66

_SHRINK = 0.96
_BREAKS = re.compile(r"(?<= )(?! )|(?<=\w-)(?=\w)")


def font_file(*, bold: bool) -> str:
    weight = "Bold" if bold else "Regular"
    return str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf")


def check_printable(text: str) -> None:
    """Refuses text that would come out with empty boxes. Both weights have the same letters."""
    known = _ems(bold=False)
    if missing := dict.fromkeys(char for char in text if char not in known and char != "\n"):
        raise Refusal("unprintable", characters=shown("".join(missing)), text=shown(text))


def width_of(text: str, points: float, *, bold: bool = False) -> float:
    check_printable(text)
    return sum(map(_ems(bold=bold).__getitem__, text)) * points * MM_PER_POINT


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


@cache
def _ems(*, bold: bool) -> Mapping[str, float]:
    """The width of each character that the font has."""
    pdf = FPDF()
    pdf.add_font("measured", fname=font_file(bold=bold))
    font = pdf.fonts["measured"]
    assert isinstance(font, TTFFont)
    return {chr(code): font.cw[code] / 1000 for code in font.cmap}
