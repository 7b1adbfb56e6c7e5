"""Draws pages of shapes into a PDF."""

from fpdf import FPDF, ViewerPreferences
from fpdf.drawing import GraphicsContext, PaintedPath
from fpdf.drawing_primitives import Transform
from fpdf.enums import Duplex
from fpdf.svg import SVGObject

from tablefolk.engine.catalogues import ENGINE, Language
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import Art, Box, Disc, Face, Label, Line, Token
from tablefolk.engine.shipped import shipped_text
from tablefolk.paper.fonts import MM_PER_POINT, add_fonts, set_font, width_of
from tablefolk.paper.ink import lightened, lightened_svg
from tablefolk.paper.layout import Page, Paper
from tablefolk.paper.lettering import CAPITAL, LEADING, fitted
from tablefolk.paper.tokens import token_svg

_DASH = 1.5
_INDENT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Document:
    def __init__(
        self, title: str, paper: Paper, language: Language, *, duplex: bool, save_ink: bool
    ) -> None:
        self._save_ink = save_ink
        self._runs_leftwards = Translator(ENGINE, language).locale.text_direction == "rtl"
        self._pictures: dict[str, SVGObject] = {}
        self._pdf = pdf = FPDF(unit="mm", format=(paper.width, paper.height))
        pdf.set_title(title)
        pdf.set_creator("Tablefolk")
        pdf.set_lang(language)
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        add_fonts(pdf)
        pdf.viewer_preferences = ViewerPreferences(
            display_doc_title=True,
            print_scaling="None",
            duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if duplex else Duplex.SIMPLEX,
        )

    def add(self, page: Page, package: str, bookmark: str | None = None) -> None:
        """Adds a page whose art comes from that package."""
        self._pdf.add_page()
        if bookmark:
            self._pdf.start_section(bookmark)
        for placed in page.pieces:
            self._face(placed.face, placed.x, placed.y, package)
        self._face(page.shapes, 0, 0, package)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _face(self, face: Face, left: float, top: float, package: str) -> None:
        for shape in map(lightened, face) if self._save_ink else face:
            match shape:
                case Box() | Disc():
                    self._area(shape, left, top)
                case Line():
                    self._line(shape, left, top)
                case Label():
                    self._label(shape, left, top)
                case Art(name, x, y, width, height):
                    svg = shipped_text(package, f"art/{name}.svg")
                    self._picture(svg, left + x, top + y, width, height)
                case Token(seat, x, y, radius):
                    corner = left + x - radius, top + y - radius
                    self._picture(token_svg(seat), *corner, 2 * radius, 2 * radius)

    def _area(self, shape: Box | Disc, left: float, top: float) -> None:
        pdf, x, y = self._pdf, left + shape.x, top + shape.y
        if shape.fill:
            pdf.set_fill_color(shape.fill)
        if shape.line:
            pdf.set_draw_color(shape.line)
            pdf.set_line_width(shape.weight)
        if not (style := ("D" if shape.line else "") + ("F" if shape.fill else "")):
            return
        if isinstance(shape, Disc):
            pdf.circle(x, y, shape.radius, style)
        elif shape.radius:
            self._rounded(shape, x, y)
        else:
            pdf.rect(x, y, shape.width, shape.height, style)

    def _rounded(self, box: Box, x: float, y: float) -> None:
        # One path: `FPDF.rect` pieces round corners together, and the seams show.
        path = PaintedPath().rectangle(x, y, box.width, box.height, box.radius, box.radius)
        path.style.fill_color = box.fill
        path.style.stroke_color = box.line
        path.style.stroke_width = box.weight
        self._draw(path, Transform.identity())

    def _line(self, line: Line, left: float, top: float) -> None:
        pdf = self._pdf
        pdf.set_draw_color(line.line)
        pdf.set_line_width(line.weight)
        if line.dashed:
            pdf.set_dash_pattern(_DASH, _DASH)
        pdf.polyline([(left + x, top + y) for x, y in line.points])
        if line.dashed:
            pdf.set_dash_pattern()

    def _label(self, label: Label, left: float, top: float) -> None:
        if not label.text:
            return
        pdf = self._pdf
        lines, points = fitted(label)
        pdf.set_text_color(label.colour)
        em = points * MM_PER_POINT
        first = top + label.y + (label.height + (CAPITAL - (len(lines) - 1) * LEADING) * em) / 2
        for index, line in enumerate(lines):
            spare = label.width - width_of(line, points, bold=label.bold)
            x = left + label.x + spare * abs(self._runs_leftwards - _INDENT[label.align])
            set_font(pdf, line, points, bold=label.bold)
            # A cell is shaped, which plain text is not. Its baseline is 0.3 em below its middle.
            pdf.set_xy(x, first + (index * LEADING - 0.8) * em)
            pdf.cell(text=line)

    def _picture(self, svg: str, x: float, y: float, width: float, height: float) -> None:
        if svg not in self._pictures:
            self._pictures[svg] = SVGObject(lightened_svg(svg) if self._save_ink else svg)
        picture = self._pictures[svg]
        assert picture.viewbox, "art needs a viewBox"
        left, top, across, down = picture.viewbox
        self._draw(
            picture.base_group,
            Transform.translation(-left - across / 2, -top - down / 2)
            .scale(min(width / across, height / down))
            .translate(x + width / 2, y + height / 2),
        )

    def _draw(self, item: GraphicsContext | PaintedPath, transform: Transform) -> None:
        group = GraphicsContext()
        group.transform = transform
        group.add_item(item, False)
        self._pdf.draw_path(group, copy=False)
