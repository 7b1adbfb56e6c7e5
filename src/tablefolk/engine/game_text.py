"""What the lobby reads of a game's text, built in or installed."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tablefolk.engine.catalogues import Language, catalogue
from tablefolk.engine.faults import shaped_as
from tablefolk.engine.messages import Translator


class _Section(Struct):
    title: str
    text: str


class _Example(Struct):
    text: str


class OptionText(Struct):
    label: str
    help: str
    choices: dict[str, str] = {}


class GameText(Struct):
    name: Annotated[str, Meta(min_length=1)]
    tagline: str
    how_to: Annotated[list[_Section], Meta(min_length=1, max_length=3)]
    rules: list[_Section] = []
    materials: str = ""
    example: _Example = msgspec.field(default_factory=lambda: _Example(""))
    moves: dict[str, Any] = {}
    options: dict[str, OptionText] = {}


def checked_text(package: str, language: Language, *also_said: str) -> GameText:
    """Raises if the lobby would fail on it."""
    text: GameText = shaped_as(GameText, catalogue(package, language), f"its text ({language})")
    for key in ("name", "tagline", *also_said):
        Translator(package, language)(key)
    return text
