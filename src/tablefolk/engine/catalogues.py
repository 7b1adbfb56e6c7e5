"""Message catalogues: one TOML file for each language, beside the code that speaks."""

import os
from collections.abc import Iterator
from functools import cache
from string import Formatter
from typing import Any

import msgspec

from tablefolk.engine.shipped import is_shipped, part_in, shipped_text

#: A language's code, which its files are named after.
Language = str
ENGLISH = "en"
ENGINE = "tablefolk.engine"
#: The forms of a message with a `{count}`: Unicode's plural categories, and `none` for 0.
PLURAL_FORMS = frozenset({"none", "zero", "one", "two", "few", "many", "other"})

_FILES = os.listdir(os.path.dirname(__file__))  # noqa: PTH120, PTH208 - pathlib is slow to import
_OTHERS = {name.removesuffix(".toml") for name in _FILES if name.endswith(".toml")} - {ENGLISH}
#: The languages of screens: those for which the engine has a catalogue.
LANGUAGES: tuple[Language, ...] = (ENGLISH, *sorted(_OTHERS))


def languages_with(package: str, path: str) -> tuple[Language, ...]:
    """The languages for which a package has a file. In its path, `{}` stands for the language."""
    return tuple(each for each in LANGUAGES if is_shipped(package, path.format(each)))


@cache
def catalogue(package: str, language: Language) -> dict[str, Any]:
    """Every message, with English in the place of each that the language lacks."""
    english = _as_written(package, ENGLISH)
    if language == ENGLISH:
        return english
    try:
        return dict(_completed(_as_written(package, language), english))
    except ValueError as error:  # a translator's slip must not cost anyone the page
        warn_of(package, language, error)
        return english


def warn_of(package: str, language: Language, error: Exception) -> None:
    import logging

    file = f"{package.replace('.', '/')}/{language}.toml"
    logging.getLogger("tablefolk").warning("%s has a fault, so English is used: %s", file, error)


@cache
def typed_as(package: str, meaning: str) -> frozenset[str]:
    """The words under `[typed]` that a terminal takes for something, in any language."""
    lists = (catalogue(package, language)["typed"][meaning] for language in LANGUAGES)
    return frozenset(word for words in lists for word in words.split())


def lacking(package: str, language: Language) -> list[str]:
    """The keys that are missing, that cannot be used, or that English does not have."""
    return list(_lacking(_as_written(package, language), _as_written(package, ENGLISH), ""))


def is_message(entry: object) -> bool:
    """Tells a string, or its plural forms, from a table or a list of messages."""
    if isinstance(entry, dict) and "other" in entry and entry.keys() <= PLURAL_FORMS:
        return all(isinstance(form, str) for form in entry.values())
    return isinstance(entry, str)


def gaps_in(message: str | dict[str, str]) -> set[str]:
    """Raises `ValueError` for a brace that is not closed."""
    if isinstance(message, dict):
        return {"count"}.union(*map(gaps_in, message.values()))
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def _as_written(package: str, language: Language) -> dict[str, Any]:
    import tomllib

    path = f"{language}.toml"
    if is_shipped(package, path):
        return tomllib.loads(shipped_text(package, path))
    # A game in one file holds its English as `TEXT`.
    written = part_in(package, "text") if language == ENGLISH else None
    return dict(msgspec.json.decode(msgspec.json.encode(written or {})))


def _completed(own: Any, english: Any) -> Any:
    if not _fits(own, english):
        return english
    if is_message(english):
        return own
    if isinstance(english, list):
        return list(map(_completed, own, english))
    return {key: _completed(own.get(key), entry) for key, entry in english.items()}


def _lacking(own: Any, english: Any, key: str) -> Iterator[str]:
    if not _fits(own, english):
        yield key
    elif is_message(english):
        if gaps_in(english) - gaps_in(own) - {"count"}:
            yield key
    elif isinstance(english, list):
        for place, entry in enumerate(english):
            yield from _lacking(own[place], entry, f"{key}[{place}]")
    else:
        for name in english | own:
            yield from _lacking(own.get(name), english.get(name), f"{key}.{name}".lstrip("."))


def _fits(own: Any, english: Any) -> bool:
    if is_message(english):
        try:
            return is_message(own) and gaps_in(own) <= gaps_in(english)
        except ValueError:
            return False
    if isinstance(english, list):
        return isinstance(own, list) and len(own) == len(english)
    return isinstance(english, dict) and isinstance(own, dict)
