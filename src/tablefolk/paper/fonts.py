"""The kit's own font, and the host's for a script that it lacks."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from pathlib import Path

from fpdf import FPDF
from fpdf.fonts import TTFFont

from tablefolk.engine.errors import Refusal, cause_of, shown

OWN, HOSTS = "Source Sans Pro", "Host"
MM_PER_POINT = 25.4 / 72

_hosts_file: ContextVar[Path | None] = ContextVar("host's font", default=None)


@contextmanager
def hosts_font(file: Path | None) -> Iterator[None]:
    """Within this, text that the kit's font cannot show is set in that of the file."""
    try:
        _ruler(file)
    except Exception as error:  # a font parser has many ways to fail
        raise Refusal("bad_font", file=shown(file and file.name), cause=cause_of(error)) from None
    token = _hosts_file.set(file)
    try:
        yield
    finally:
        _hosts_file.reset(token)


def add_fonts(pdf: FPDF) -> None:
    _add(pdf, _hosts_file.get())


def set_font(pdf: FPDF, text: str, points: float, *, bold: bool) -> None:
    """Chooses the font that can show the text."""
    is_own = family_for(text) == OWN
    pdf.set_font(OWN if is_own else HOSTS, "B" if bold and is_own else "", points)
    pdf.set_text_shaping(not is_own)


def family_for(text: str) -> str:
    """Refuses text that would come out with empty boxes."""
    if not (lacking := _lacking(text, _font(OWN).cmap)):
        return OWN
    file = _hosts_file.get()
    if file is None:
        raise Refusal("unprintable", characters=shown(lacking), text=shown(text))
    if lacking := _lacking(lacking, _font(HOSTS).cmap):
        raise Refusal("not_in_font", font=file.name, characters=shown(lacking), text=shown(text))
    return HOSTS


def width_of(text: str, points: float, *, bold: bool = False) -> float:
    """In millimetres."""
    if family_for(text) == OWN:
        widths = _font(OWN, "B" if bold else "").cw
        return sum(widths[ord(char)] for char in text) * points * MM_PER_POINT / 1000
    ruler = _ruler(_hosts_file.get())
    set_font(ruler, text, points, bold=bold)
    return ruler.get_string_width(text)


def _lacking(text: str, known: Container[int]) -> str:
    return "".join(dict.fromkeys(c for c in text if ord(c) not in known and c != "\n"))


def _font(family: str, style: str = "") -> TTFFont:
    font = _ruler(_hosts_file.get()).fonts[family.lower() + style]
    assert isinstance(font, TTFFont)
    return font


@cache
def _ruler(file: Path | None) -> FPDF:
    """A document that is only measured in."""
    _add(pdf := FPDF(), file)
    return pdf


def _add(pdf: FPDF, file: Path | None) -> None:
    for style, weight in ("", "Regular"), ("B", "Bold"):
        own = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
        pdf.add_font(OWN, style, str(own))
    if file:
        pdf.add_font(HOSTS, "", file)
        pdf.set_fallback_fonts([OWN])  # a font for one script may have no digits or Latin
