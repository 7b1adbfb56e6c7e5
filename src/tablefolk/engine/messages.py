"""Says a catalogue's messages, with each language's own plurals, lists, numbers and dates."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec

from tablefolk.engine.catalogues import ENGINE, ENGLISH, LANGUAGES, Language, catalogue, warn_of

if TYPE_CHECKING:
    from datetime import date

    from babel import Locale


class Phrase:
    """A message that has no language yet: a dotted key and what fills its gaps."""

    __slots__ = ("gaps", "key")

    def __init__(self, key: str, /, **gaps: object) -> None:
        self.key = key
        self.gaps = gaps


class LanguageName:
    """A gap's filling that names a language in the reader's own."""

    __slots__ = ("language",)

    def __init__(self, language: Language) -> None:
        self.language = language


class Translator:
    """Says messages in one language, from a package's catalogue or else the engine's.

    A message is a format string, or a table of plural forms that the gap `count` chooses from.
    A gap may be filled with a `Phrase`, a `LanguageName`, or with a list: "Ann, Ben and Cy".
    """

    __slots__ = ("glossary", "language", "package")

    def __init__(
        self, package: str, language: Language, glossary: Mapping[str, str] | None = None
    ) -> None:
        self.package = package
        self.language = language
        self.glossary = glossary or {}

    def __call__(self, key: str, /, **gaps: object) -> str:
        message = self.entry(key)
        if isinstance(message, dict):
            message = self._form(message, gaps["count"])
        return str(message).format_map({name: self._filling(gap) for name, gap in gaps.items()})

    def phrase(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.gaps)

    def entry(self, key: str) -> Any:
        """The catalogue's raw value, for lists and tables."""
        for package in (self.package, ENGINE):
            found: Any = catalogue(package, self.language)
            for step in key.split("."):
                found = found.get(step) if isinstance(found, dict) else None
            if found is not None:
                return found
        raise KeyError(f"{self.package} has no message {key!r}")

    def word(self, word: str) -> str:
        """A word that was drawn from a game's built-in pack, in this language."""
        return self.glossary.get(word, word)

    def listed(self, items: Iterable[object]) -> str:
        from babel.lists import format_list

        return format_list([str(self._filling(item)) for item in items], locale=self.locale)

    def percent(self, share: float, digits: int = 0) -> str:
        from babel.numbers import format_percent

        pattern = self.locale.percent_formats[None].pattern
        return format_percent(share, pattern.replace("0", f"{0:.{digits}f}"), self.locale)

    def day(self, day: date) -> str:
        from babel.dates import format_date

        return format_date(day, "long", self.locale)

    @property
    def locale(self) -> Locale:
        return _locale(self.language)

    def _form(self, forms: dict[str, str], count: Any) -> str:
        if count == 0 and "none" in forms:
            return forms["none"]
        return forms.get(self.locale.plural_form(count), forms["other"])

    def _filling(self, gap: object) -> object:
        if isinstance(gap, Phrase):
            return self.phrase(gap)
        if isinstance(gap, LanguageName):
            return Translator(ENGINE, gap.language).locale.get_language_name(self.locale)
        return self.listed(gap) if isinstance(gap, list) else gap


class Translatable:
    """A package's phrase, which is put into words when it is known who reads it."""

    __slots__ = ("package", "phrase")

    def __init__(self, package: str, phrase: Phrase) -> None:
        self.package = package
        self.phrase = phrase

    def __getitem__(self, language: Language) -> str:
        return Translator(self.package, language).phrase(self.phrase)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Translatable) and self[ENGLISH] == other[ENGLISH]

    def __hash__(self) -> int:
        return hash(self[ENGLISH])


@cache
def json_writer(language: Language | None) -> Callable[[Any], bytes]:
    """Writes each `Translatable` as `{language: text}`. With `None`, it has every language."""
    wanted = (language,) if language else LANGUAGES
    return msgspec.json.Encoder(enc_hook=lambda text: {each: text[each] for each in wanted}).encode


@cache
def _locale(language: Language) -> Locale:
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(catalogue(ENGINE, language)["language"]["locale"].replace("-", "_"))
    except (ValueError, UnknownLocaleError) as error:
        warn_of(ENGINE, language, error)
        return _locale(ENGLISH)
