"""The web client's text in one language: that of its door, or all of it."""

from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from tablefolk.engine.catalogues import (
    ENGINE,
    ENGLISH,
    LANGUAGES,
    Language,
    catalogue,
    gaps_in,
    is_message,
)
from tablefolk.engine.messages import Translator
from tablefolk.engine.packages import built_in_ids
from tablefolk.engine.rules import package_of
from tablefolk.engine.shelf import has_game

SCREENS = "tablefolk.server.screens"


class ScreenText(Struct):
    language: Language
    #: Whose plurals, lists and dates it has.
    locale: str
    direction: Literal["ltr", "rtl"]
    #: What each language calls itself.
    languages: dict[Language, str]
    #: A message with gaps is always a table of plural forms, if only of `other`.
    parts: dict[str, Any]


@cache
def all_text(language: Language) -> bytes:
    return msgspec.json.encode(_text(language, parts_in(language), parts_in(ENGLISH)))


def door_text(language: Language) -> ScreenText:
    """It comes with the page, so that joining waits for no further request."""
    own, english = ({"shell": catalogue(SCREENS, each)["shell"]} for each in (language, ENGLISH))
    return _text(language, own, english)


def parts_in(language: Language) -> dict[str, Any]:
    usable = filter(has_game, built_in_ids())
    games = {game: catalogue(package_of(game), language).get("screen") for game in usable}
    drawn = {game: text for game, text in games.items() if text}
    return {**catalogue(SCREENS, language), "folk": catalogue(ENGINE, language)["folk"], **drawn}


def _text(language: Language, own: dict[str, Any], english: dict[str, Any]) -> ScreenText:
    say = Translator(ENGINE, language)
    direction: Any = say.locale.text_direction
    names = {each: Translator(ENGINE, each)("language.name") for each in LANGUAGES}
    locale = str(say.locale).replace("_", "-")
    return ScreenText(language, locale, direction, names, _shaped(own, english))


def _shaped(own: Any, english: Any) -> Any:
    if is_message(english):
        return {"other": own} if gaps_in(english) and isinstance(own, str) else own
    if isinstance(english, list):
        return list(map(_shaped, own, english))
    return {key: _shaped(own[key], entry) for key, entry in english.items()}
