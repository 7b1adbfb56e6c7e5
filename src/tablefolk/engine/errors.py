"""The errors that bad input raises."""

from __future__ import annotations

from typing import Any, Self

from tablefolk.engine.catalogues import ENGINE, ENGLISH, LANGUAGES, Language
from tablefolk.engine.messages import Phrase, Translatable


class Error(Exception):
    """Bad input. `code` is stable; the message names the cause."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self._text: Translatable | None = None

    def message(self, language: Language = "en") -> str:
        """The cause in one of Tablefolk's languages, or else in English."""
        return text_of(self)[language if language in LANGUAGES else ENGLISH]

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (type(self), *self.args), self.__dict__

    @classmethod
    def _from_refusal(cls, refusal: Refusal, package: str) -> Self:
        text = Translatable(package, refusal.phrase)
        error = cls(refusal.code, text[ENGLISH])
        error._text = text
        return error


class Refusal(Error):  # noqa: N818 - the players' word
    """An error whose code names a message under `[refusals]` in a catalogue.

    A subclass names the package that holds its catalogue. Rules raise this class itself, and
    whoever called them names the game's package to `error_from`.
    """

    package = ENGINE

    def __init__(self, code: str, /, **gaps: object) -> None:
        super().__init__(code, code)
        self.phrase = Phrase(f"refusals.{code}", **gaps)
        self._text = Translatable(self.package, self.phrase)


class IllegalMove(Error):  # noqa: N818
    """A move that is malformed, out of turn or against the rules."""


class BadSetup(Error):  # noqa: N818
    """An unknown game or level, a wrong head count, a bad option or an unusable view."""


class BadRecord(Error):  # noqa: N818
    """A record that cannot be replayed. `index` is that of the event at fault, if one is."""

    index: int | None = None


def error_from(kind: type[Error], refusal: Refusal, package: str = ENGINE) -> Error:
    """A refusal as one of the public errors, with its message from `package`'s catalogues."""
    return kind._from_refusal(refusal, package)


def text_of(error: Error) -> Translatable:
    return error._text or Translatable(ENGINE, Phrase("verbatim", text=str(error)))


def check_language(language: object) -> None:
    if language not in LANGUAGES:
        raise Refusal("unknown_language", language=shown(language), known=[*LANGUAGES])


def shown(value: object, longest: int = 60) -> str:
    """Someone's input, made safe and short enough to quote in a message."""
    try:
        text = repr(value)
    except (RecursionError, ValueError):  # nested too deeply, or an enormous number
        text = type(value).__name__
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def cause_of(error: BaseException) -> str:
    """A parser's complaint, which may quote the input, made safe and short."""
    text = "".join(char if char.isprintable() else "?" for char in str(error)[:200])
    return text or type(error).__name__


def _restored(kind: type[Error], *args: object) -> Error:
    """Unpickles without `__init__`, whose arguments differ from one subclass to the next."""
    return kind.__new__(kind, *args)
