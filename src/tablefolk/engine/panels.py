"""A view's layout as screens get it: checked, in one language, and with only legal moves."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct, structs

from tablefolk.engine import layout as parts
from tablefolk.engine.catalogues import ENGLISH, Language, catalogue, languages_with
from tablefolk.engine.errors import shown
from tablefolk.engine.faults import ShapeError, blamed_on
from tablefolk.engine.grid import cell_name
from tablefolk.engine.guarded import kinds_by_tag
from tablefolk.engine.messages import Translator
from tablefolk.engine.packages import built_in_ids
from tablefolk.engine.plain_layout import humanised, plain_layout
from tablefolk.engine.rules import AnyRules, AnyView, View, package_of, type_of

_MOST_COLUMNS = 26
_encode = msgspec.json.Encoder().encode


class Face(Struct, omit_defaults=True):
    text: str
    seat: int | None = None
    #: What a tap picks, as indices into the view's legal moves.
    moves: list[int] = []
    marked: bool = False
    face_down: bool = False


class Panel(Struct):
    kind: Literal["grid", "cards", "counters", "track", "reveal", "note"]
    label: str
    faces: list[Face] = []
    #: A grid's columns, or how many counters or reveals there are.
    count: int = 0
    pawns: list[int | None] = []


class Input(Struct):
    label: str
    #: The move's type, and the field that is entered.
    type: str
    field: str
    is_number: bool
    #: The numbers that are legal, ascending. With none, the rules judge what is typed.
    numbers: list[int]


class Panels(Struct):
    panels: list[Panel]
    inputs: list[Input]
    prompt: str
    news: str
    scores: list[int]
    #: What each legal move is called, and those that need a button.
    labels: list[str]
    buttons: list[int]


class LaidOutView(View[Any, Any, Any], frozen=True):
    #: In each language that the game has.
    layouts: dict[Language, Panels]


def for_screens(rules: AnyRules, view: AnyView) -> AnyView:
    """The view with its layout, unless the web client has a screen of its own for the game."""
    if not (languages := _layout_languages(view.game)):
        return view
    package = package_of(view.game)
    layouts = {each: panels_of(rules, view, Translator(package, each)) for each in languages}
    return LaidOutView(**structs.asdict(view), layouts=layouts)


def panels_of(rules: AnyRules, view: AnyView, say: Translator) -> Panels:
    """The game is given the view and not the state, so a layout can show no other secret."""
    with blamed_on(view.game, "layout"):
        layout = rules.layout(view, say) or plain_layout(view)
        if not isinstance(layout, parts.Layout):
            raise ShapeError(f"{shown(layout)} is not a `Layout`")
        if len(scores := list(layout.scores)) not in (0, view.players):
            raise ShapeError("`scores` has a number for each seat")
        given, reader = list(layout.parts), _Reader(view)
        panels = [reader.panel(part) for part in given if not isinstance(part, parts.Entry)]
        inputs = list(_inputs(rules, view, [e for e in given if isinstance(e, parts.Entry)]))
        tapped = {move for panel in panels for face in panel.faces for move in face.moves}
        entered = {each.type for each in inputs}
        made = Panels(
            panels,
            inputs,
            str(layout.prompt or "") if view.seat in view.to_act else "",
            str(layout.news or ""),
            msgspec.convert(scores or (view.result.scores if view.result else []), list[int]),
            [_label(move, say) for move in view.legal_moves],
            [
                index
                for index, move in enumerate(view.legal_moves)
                if index not in tapped and type_of(move) not in entered
            ],
        )
        _encode(made)  # half a surrogate pair is no text
        return made


def values_of(move: Any) -> dict[str, str]:
    """A move's fields as people say them. A pair of small numbers is a square, such as b3."""
    return {name: _said(value) for name, value in structs.asdict(move).items()}


@cache
def _layout_languages(game: str) -> tuple[Language, ...]:
    package = package_of(game)
    if game in built_in_ids() and "screen" in catalogue(package, ENGLISH):
        return ()
    return tuple(dict.fromkeys([ENGLISH, *languages_with(package, "{}.toml")]))


class _Reader:
    def __init__(self, view: AnyView) -> None:
        self._seats = (None, *range(view.players))
        self._legal = {_encode(move): index for index, move in enumerate(view.legal_moves)}

    def panel(self, part: object) -> Panel:
        match part:
            case parts.Grid(label, rows):
                grid = [self._faces(row) for row in rows]
                columns = len(grid[0]) if grid else 0
                if not 0 < columns <= _MOST_COLUMNS or any(len(row) != columns for row in grid):
                    raise ShapeError(f"a grid's rows are equally long, from 1 to {_MOST_COLUMNS}")
                return Panel("grid", str(label), [face for row in grid for face in row], columns)
            case parts.Cards(label, cards):
                return Panel("cards", str(label), self._faces(cards))
            case parts.Counters(label, count, seat, move):
                faces = self._faces([parts.Piece(count, seat, move)])
                return Panel("counters", str(label), faces, msgspec.convert(count, int))
            case parts.Track(label, spaces, pawns):
                faces, pawns = self._faces(spaces), msgspec.convert(list(pawns), list[int | None])
                if len(pawns) >= len(self._seats) or set(pawns) - {None, *range(len(faces))}:
                    raise ShapeError(f"the pawns {shown(pawns)} are not on the track, one a seat")
                return Panel("track", str(label), faces, pawns=pawns)
            case parts.Reveal(label, count, cards):
                if len(faces := self._faces(cards)) not in (0, len(self._seats) - 1):
                    raise ShapeError("a reveal has a card for each seat, or none")
                faces = [structs.replace(face, seat=seat) for seat, face in enumerate(faces)]
                return Panel("reveal", str(label), faces, msgspec.convert(count, int))
            case parts.Note(text):
                return Panel("note", str(text))
        raise ShapeError(f"{shown(part)} is not a part of a layout")

    def _faces(self, pieces: Sequence[parts.Piece]) -> list[Face]:
        return [self._face(piece) for piece in pieces]

    def _face(self, piece: object) -> Face:
        if not isinstance(piece, parts.Piece):
            raise ShapeError(f"{shown(piece)} is not a `Piece`")
        if piece.seat not in self._seats:
            raise ShapeError(f"{shown(piece.seat)} is not a seat")
        moves = piece.move if isinstance(piece.move, list | tuple) else [piece.move]
        return Face(
            "" if piece.face_down or piece.text is None else str(piece.text),
            None if piece.seat is None else int(piece.seat),
            [self._legal[key] for key in map(_encode, moves) if key in self._legal],
            bool(piece.marked),
            bool(piece.face_down),
        )


def _inputs(rules: AnyRules, view: AnyView, entries: list[parts.Entry]) -> Iterator[Input]:
    """An open type of move gets a field unasked, since nothing else could make it."""
    labels = {entry.move_type: str(entry.label) for entry in entries}
    kinds = kinds_by_tag(rules.move_type)
    if strangers := labels.keys() - set(kinds.values()):
        raise ShapeError(f"an entry names {shown(strangers.pop())}, which is no class of move")
    for tag, kind in kinds.items():
        is_open = tag in view.open_moves
        listed = [move for move in view.legal_moves if type(move) is kind]
        if not (is_open or (listed and kind in labels)):
            continue
        fields = structs.fields(kind)
        entered = msgspec.inspect.type_info(fields[0].type) if len(fields) == 1 else None
        if not isinstance(entered, msgspec.inspect.IntType | msgspec.inspect.StrType):
            raise ShapeError(f"to be entered, the move {tag!r} needs one field, a str or an int")
        field, is_number = fields[0], isinstance(entered, msgspec.inspect.IntType)
        numbers = [getattr(move, field.name) for move in listed if is_number and not is_open]
        label = labels.get(kind, humanised(tag))
        yield Input(label, tag, field.encode_name, is_number, sorted(numbers))


def _label(move: Any, say: Translator) -> str:
    tag, values = type_of(move), values_of(move)
    if tag in catalogue(say.package, say.language).get("moves", ()):
        try:
            return say(f"moves.{tag}", **values)
        except KeyError as gap:
            raise ShapeError(f"the text `moves.{tag}` names {gap}, which is no field") from None
    return " ".join([humanised(tag), *values.values()]).strip()


def _said(value: Any) -> str:
    match value:
        case (int(row), int(column)) if row >= 0 and 0 <= column < _MOST_COLUMNS:
            return cell_name((row, column))
        case tuple() | list():
            return " ".join(map(_said, value))
        case Struct():
            return " ".join(values_of(value).values())
    return "–" if value is None else str(getattr(value, "value", value))
