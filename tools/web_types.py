"""Writes the web client's types from the Python ones: `python -m tools.web_types`."""

import json
from pathlib import Path
from typing import Any

from msgspec import inspect

from tablefolk.bots.review import Hint
from tablefolk.engine.catalogues import ENGLISH, gaps_in, is_message
from tablefolk.engine.messages import Translatable
from tablefolk.engine.packages import built_in_ids
from tablefolk.engine.panels import Panels
from tablefolk.engine.shelf import rules_of
from tablefolk.rooms.bests import Bests
from tablefolk.rooms.blanks import Made
from tablefolk.server import guides, jobs, wire
from tablefolk.server.finale import Finale
from tablefolk.server.screen_text import ScreenText, parts_in

SOURCE = Path(__file__).parent.parent / "web" / "src"
_HEADER = "// Written by tools/web_types.py.\n"
_SIMPLE = {
    inspect.AnyType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class Module:
    """One TypeScript file. Each struct becomes an interface of the same name."""

    def __init__(self) -> None:
        self._names: dict[Any, str] = {}
        self._lines: list[str] = []

    def alias(self, name: str, python_type: Any) -> None:
        written = self._write(inspect.type_info(python_type))
        if written != name:
            self._lines.append(f"export type {name} = {written};\n")

    def save(self, path: Path, first: str = "") -> None:
        path.write_text(_HEADER + first + "".join(self._lines), encoding="utf-8")

    def _write(self, found: inspect.Type) -> str:
        match found:
            case inspect.Metadata():
                return self._write(found.type)
            case inspect.RawType():  # a view that is already encoded
                return "View"
            case inspect.CustomType(cls=cls) if cls is Translatable:
                return "Record<string, string>"
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, found.values))
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in found.cls)
            case inspect.UnionType():
                return " | ".join(map(self._write, found.types))
            case inspect.TupleType():
                return f"[{', '.join(map(self._write, found.item_types))}]"
            case inspect.CollectionType():
                return f"Array<{self._write(found.item_type)}>"
            case inspect.DictType():
                return f"Record<{self._write(found.key_type)}, {self._write(found.value_type)}>"
            case inspect.StructType():
                return self._interface(found)
        return _SIMPLE[type(found)]

    def _interface(self, struct: inspect.StructType) -> str:
        if struct.cls in self._names:
            return self._names[struct.cls]
        name = struct.cls.__name__
        while name in self._names.values():
            name += "Too"
        self._names[struct.cls] = name
        config = getattr(struct.cls, "__origin__", struct.cls).__struct_config__
        # A device may leave defaults out of what it sends, and so may the server.
        leaves_out = config.omit_defaults or (config.forbid_unknown_fields and struct.tag)
        fields = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
        for field in struct.fields:
            mark = "?" if leaves_out and not field.required else ""
            fields.append(f"{field.encode_name}{mark}: {self._write(field.type)}")
        self._lines.append(f"export interface {name} {{ {'; '.join(fields)} }}\n")
        return name


def text_type(entry: Any) -> str:
    """A message with gaps is a function of them."""
    if is_message(entry):
        gaps = sorted(gaps_in(entry))
        fields = (f"{gap}: {'number' if gap == 'count' else 'Gap'}" for gap in gaps)
        return f"(gaps: {{ {'; '.join(fields)} }}) => string" if gaps else "string"
    if isinstance(entry, list):
        return f"[{', '.join(map(text_type, entry))}]"
    fields = (f"{json.dumps(key)}: {text_type(each)}" for key, each in entry.items())
    return f"{{ {'; '.join(fields)} }}"


def main() -> None:
    shared = Module()
    shared.alias("Incoming", wire.Incoming)
    shared.alias("Outgoing", wire.Outgoing)
    shared.alias("Reaction", wire.Reaction)
    answers = jobs.ReplayPage, jobs.Coaching, jobs.PackPreview, Hint, Made, Bests, Finale, Panels
    for struct in (guides.GameGuide, ScreenText, *answers):
        shared.alias(struct.__name__, struct)
    shared.save(SOURCE / "wire.gen.ts")
    gap = "export type Gap = string | number | readonly string[];\n"
    parts = f"export interface Parts {text_type(parts_in(ENGLISH))}\n"
    (SOURCE / "text.gen.ts").write_text(_HEADER + gap + parts, encoding="utf-8")
    for game in built_in_ids():
        folder = SOURCE / "games" / game.replace("-", "_")
        if folder.is_dir():
            rules, module = rules_of(game), Module()
            module.alias("Board", rules.board_type)
            module.alias("Move", rules.move_type)
            module.alias("Options", rules.options_type)
            seen = 'import type { SeatView } from "../../ui/table";\n'
            seen += "export type Seen = SeatView<Board, Move, Options>;\n"
            module.save(folder / "types.gen.ts", seen)


if __name__ == "__main__":
    main()
