"""Finds the games, and loads each part of one when it is first needed."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from tablefolk.engine.catalogues import ENGLISH, LANGUAGES, Language, catalogue
from tablefolk.engine.deck import WordRules
from tablefolk.engine.errors import BadSetup, Error, Refusal, error_from, shown
from tablefolk.engine.faults import GameError, blamed_on, game_error
from tablefolk.engine.game_text import checked_text
from tablefolk.engine.messages import LanguageName, Phrase, Translator
from tablefolk.engine.packages import Plugin, built_in_ids, plugin_for, plugins
from tablefolk.engine.parts.room import AnyPolicy, RoomPolicy
from tablefolk.engine.rules import AnyRules, GameInfo, package_of
from tablefolk.engine.shipped import has_module, part_in


def games() -> tuple[GameInfo, ...]:
    """Every game, in the order of their ids."""
    return tuple(rules_of(game).info for game in game_ids())


@cache
def game_ids() -> tuple[str, ...]:
    """Loads the games, and names each that has to be left out."""
    faults = [(game, _fault_in_built_in(game)) for game in built_in_ids()]
    faults += [(plugin.game, _fault_in(plugin)) for plugin in plugins()]
    for _, fault in faults:
        if fault:
            import logging

            logging.getLogger("tablefolk").warning("%s", fault, exc_info=fault.__cause__)
    return tuple(sorted(game for game, fault in faults if not fault))


def has_game(game: str) -> bool:
    """Loads no other game."""
    if game in built_in_ids():
        return _fault_in_built_in(game) is None
    return (plugin := plugin_for(game)) is not None and _fault_in(plugin) is None


def rules_of(game: str, version: int | None = None) -> AnyRules:
    """Today's rules, or those of the version that a stored game was played under."""
    if not isinstance(game, str) or not has_game(game):
        raise _why_missing(game)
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
    """A game's `RULES`, `COACH` and so on, or `None`."""
    if plugin := plugin_for(game):
        parts = _loaded(plugin)
        return None if isinstance(parts, Error) else parts.get(part)
    return part_in(package_of(game), part)


def has_part(game: str, part: str) -> bool:
    """Like `part_of`, but loads nothing: bots and coaches may bring NumPy with them."""
    if plugin_for(game):
        return part_of(game, part) is not None
    return has_module(package_of(game), part)


def translator_of(game: str, language: Language) -> Translator:
    return Translator(package_of(game), language)


def named_anyhow(game: str, key: str) -> str:
    """A pattern for one of the game's words, in whichever language."""
    names = (re.escape(translator_of(game, language)(key)) for language in LANGUAGES)
    return rf"\b(?:{'|'.join(names)})\b"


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


def _loaded(plugin: Plugin) -> dict[str, Any] | Error:
    from tablefolk.engine.installed import loaded

    return loaded(plugin)


def _fault_in(plugin: Plugin) -> Error | None:
    if (holder := plugin_for(plugin.game)) != plugin:
        other = holder.distribution if holder else "Tablefolk"
        return game_error(plugin.game, "plugin_clashes", plugin=plugin.distribution, other=other)
    parts = _loaded(plugin)
    return parts if isinstance(parts, Error) else None


@cache
def _fault_in_built_in(game: str) -> Error | None:
    """Loads what no lobby can do without."""
    try:
        for part in ("rules", "room"):
            with blamed_on(game, f"{part}.py"):
                part_of(game, part)
        also_said = ["starter"] if policy_of(game).asks_starter else []
        with blamed_on(game, f"{ENGLISH}.toml"):
            checked_text(package_of(game), ENGLISH, *also_said)
    except GameError as fault:
        return fault
    return None


def _why_missing(game: object) -> Error:
    plugin = plugin_for(game) if isinstance(game, str) else None
    fault = _fault_in_built_in(game) if game in built_in_ids() else plugin and _fault_in(plugin)
    if not fault:
        return error_from(BadSetup, _unknown(game))
    error = BadSetup(fault.code, str(fault))
    vars(error).update(vars(fault))
    error.__cause__ = fault.__cause__
    return error


def _unknown(game: object) -> Refusal:
    from difflib import get_close_matches

    typed = game.lower().replace(" ", "-")[:80] if isinstance(game, str) else ""
    known = sorted({*built_in_ids(), *(plugin.game for plugin in plugins())})
    nearest = [name for name in known if len(typed) > 2 and typed in name]
    nearest = nearest or get_close_matches(typed, known, n=1, cutoff=0.0)
    return Refusal("unknown_game", game=shown(game), nearest=nearest[0])
