"""Finds the games, and loads each part of one when it is first needed."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import Any

from tablefolk.engine.catalogues import LANGUAGES, Language, catalogue
from tablefolk.engine.deck import WordRules
from tablefolk.engine.errors import BadSetup, Refusal, error_from, shown
from tablefolk.engine.messages import LanguageName, Phrase, Translator
from tablefolk.engine.parts.room import AnyPolicy, RoomPolicy
from tablefolk.engine.rules import AnyRules, GameInfo, package_of


def games() -> tuple[GameInfo, ...]:
    """Every game, in the order of their ids."""
    return tuple(rules_of(game).info for game in game_ids())


@cache
def game_ids() -> tuple[str, ...]:
    from pkgutil import iter_modules

    folders = iter_modules(import_module("tablefolk.games").__path__)
    return tuple(sorted(folder.name.replace("_", "-") for folder in folders if folder.ispkg))


def rules_of(game: str, version: int | None = None) -> AnyRules:
    """Today's rules, or those of the version that a stored game was played under."""
    if not isinstance(game, str) or game not in game_ids():
        raise error_from(BadSetup, _unknown(game))
    rules: AnyRules = part_of(game, "rules")
    if version in (None, rules.version):
        return rules
    earlier: tuple[AnyRules, ...] = part_of(game, "earlier") or ()
    for each in earlier:
        if each.version == version:
            return each
    refusal = Refusal("unknown_rules", game=rules.info.name, found=shown(version))
    raise error_from(BadSetup, refusal)


@cache
def policy_of(game: str) -> AnyPolicy:
    return part_of(game, "room") or RoomPolicy()


@cache
def part_of(game: str, part: str) -> Any:
    """`RULES` of a game's `rules.py`, `COACH` of its `coach.py` and so on, or `None`."""
    module = f"{package_of(game)}.{part}"
    try:
        return getattr(import_module(module), part.upper())
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return None


def has_part(game: str, part: str) -> bool:
    """Like `part_of`, but loads nothing: bots and coaches may bring NumPy with them."""
    return _has_module(f"{package_of(game)}.{part}")


def translator_of(game: str, language: Language) -> Translator:
    return Translator(package_of(game), language)


def word_languages() -> tuple[Language, ...]:
    """The languages in which some game has words."""
    return tuple(each for each in LANGUAGES if any(each in info.word_languages for info in games()))


def check_speaks(info: GameInfo, language: Language, *, with_bots: bool) -> None:
    """Refuses words in a language that the game lacks, or its bots."""
    if not info.word_languages:
        return
    game = Phrase("name")
    if language not in info.word_languages:
        known = [*map(LanguageName, info.word_languages)]
        raise Refusal("no_words_in", game=game, language=LanguageName(language), known=known)
    if with_bots and language not in info.bot_languages:
        raise Refusal("no_bots_in", game=game, known=[*map(LanguageName, info.bot_languages)])


def glossary_of(game: str, source: Language, target: Language) -> dict[str, str]:
    """The game's built-in words, from one language into another."""
    rules = rules_of(game)
    return rules.built_in.glossary(source, target) if isinstance(rules, WordRules) else {}


def variations_of(game: str) -> tuple[str, ...]:
    """The options that a table agrees on: those with a label. A room sets the others itself."""
    return tuple(catalogue(package_of(game), "en").get("options", ()))


@cache
def _has_module(module: str) -> bool:
    from importlib.util import find_spec

    return find_spec(module) is not None


def _unknown(game: object) -> Refusal:
    from difflib import get_close_matches

    typed = game.lower().replace(" ", "-")[:80] if isinstance(game, str) else ""
    nearest = [name for name in game_ids() if len(typed) > 2 and typed in name]
    nearest = nearest or get_close_matches(typed, game_ids(), n=1, cutoff=0.0)
    return Refusal("unknown_game", game=shown(game), nearest=nearest[0])
