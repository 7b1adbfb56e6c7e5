"""Each game as the lobby presents it: its facts, its rules and its variations."""

from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct, inspect

from tablefolk.engine.catalogues import Language, catalogue
from tablefolk.engine.deck import WordRules
from tablefolk.engine.messages import Translator
from tablefolk.engine.rules import GameInfo
from tablefolk.engine.shelf import (
    games,
    has_part,
    policy_of,
    rules_of,
    translator_of,
    variations_of,
)


class Section(Struct):
    title: str
    text: str


class Variation(Struct):
    name: str
    label: str
    help: str
    kind: Literal["switch", "number", "choice"]
    default: Any
    choices: list[tuple[str, str]] = []
    least: int | None = None
    most: int | None = None


class GameGuide(Struct):
    info: GameInfo
    name: str
    tagline: str
    materials: str
    how_to: list[Section]
    rules: list[Section]
    example: str
    variations: list[Variation]
    #: The question that finds who starts, if the game has one.
    starter: str | None
    has_secrets: bool
    has_coach: bool
    has_kit: bool
    uses_words: bool


@cache
def guides(language: Language) -> bytes:
    return msgspec.json.encode([_guide(info, translator_of(info.id, language)) for info in games()])


def _guide(info: GameInfo, say: Translator) -> GameGuide:
    rules = rules_of(info.id)
    options = inspect.type_info(rules.options_type)
    assert isinstance(options, inspect.StructType)
    agreed, text = variations_of(info.id), catalogue(say.package, say.language)
    return GameGuide(
        info=info,
        name=say("name"),
        tagline=say("tagline"),
        materials=text.get("materials", ""),
        how_to=msgspec.convert(say.entry("how_to"), list[Section]),
        rules=msgspec.convert(text.get("rules", []), list[Section]),
        example=text.get("example", {}).get("text", ""),
        variations=[_variation(each, say) for each in options.fields if each.name in agreed],
        starter=say("starter") if policy_of(rules.info.id).asks_starter else None,
        has_secrets=rules.has_secrets,
        has_coach=has_part(info.id, "coach"),
        has_kit=has_part(info.id, "sheet"),
        uses_words=isinstance(rules, WordRules),
    )


def _variation(field: inspect.Field, say: Translator) -> Variation:
    text = say.entry(f"options.{field.name}")
    shown = Variation(field.name, text["label"], text["help"], "choice", field.default)
    shown.choices = list(text.get("choices", {}).items())
    match field.type:
        case inspect.BoolType():
            shown.kind = "switch"
        case inspect.IntType(ge=least, le=most):
            shown.kind, shown.least, shown.most = "number", least, most
    return shown
