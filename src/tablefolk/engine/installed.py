"""Loads an installed game, and makes sure of all that the lobby will ask of it."""

import re
from functools import cache
from importlib import import_module
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import inspect, structs

from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.faults import (
    ANYTHING,
    GameError,
    ShapeError,
    described,
    game_error,
    shaped_as,
)
from tablefolk.engine.game_text import OptionText, checked_text
from tablefolk.engine.guarded import Guarded, kinds_by_tag
from tablefolk.engine.packages import Plugin
from tablefolk.engine.rules import Action, GameInfo, Options, Rules
from tablefolk.engine.shipped import part_in

MOST_SEATS = 12


def is_game_id(name: str) -> bool:
    """`all` is a word of `tablefolk print`."""
    return bool(re.fullmatch(r"(?=.{2,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*", name)) and name != "all"


@cache
def loaded(plugin: Plugin) -> dict[str, Any] | GameError:
    """The parts that an installed game may have, by name, or why it cannot be used."""
    try:
        import_module(plugin.module)
        rules = _checked(plugin, part_in(plugin.module, "rules"))
        earlier = tuple(_checked(plugin, each) for each in part_in(plugin.module, "earlier") or ())
        _check_text(plugin, rules)
        return {"rules": rules, "earlier": earlier, "bots": part_in(plugin.module, "bots")}
    except ANYTHING as error:
        cause = described(error)
        return game_error(plugin.game, "plugin_fails", plugin=plugin.distribution, cause=cause)


def _checked(plugin: Plugin, rules: object) -> Guarded:
    if not isinstance(rules, Rules):
        raise ShapeError(f"{plugin.module} has no `RULES` that is an instance of `Rules`")
    _check_info(plugin, rules.info)
    guarded = Guarded(rules, rules.info.min_players)
    if type(guarded.version) is not int or type(guarded.has_secrets) is not bool:
        raise ShapeError("`version` is a whole number, and `has_secrets` is True or False")
    for kind in (guarded.move_type, *filter(None, [guarded.chance_type])):
        if not all(_is_subclass(each, Action) for each in get_args(kind) or [kind]):
            raise ShapeError("moves and chance outcomes are subclasses of `Action`, joined by `|`")
        msgspec.json.Decoder(kind)
    if guarded.chance_type and type(rules).resolve is Rules.resolve:
        raise ShapeError("a game with a `chance_type` needs `resolve(state, outcome)`")
    if not _is_subclass(guarded.options_type, Options):
        raise ShapeError("`options_type` is a subclass of `Options`")
    msgspec.json.Decoder(guarded.board_type)
    msgspec.json.encode(guarded.options_type())
    return guarded


def _is_subclass(kind: object, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)


def _check_info(plugin: Plugin, info: object) -> None:
    if not isinstance(info, GameInfo):
        raise ShapeError("`info` is not a `GameInfo`")
    if info.kind not in (kinds := get_args(get_type_hints(GameInfo)["kind"])):
        raise ShapeError(f"`kind` is one of {', '.join(kinds)}, and not {info.kind!r}")
    shaped_as(GameInfo, structs.asdict(info), "`info`")
    if info.id != plugin.game:
        raise ShapeError(f"its entry point is named {plugin.game!r}, but its id is {info.id!r}")
    if not is_game_id(info.id):
        raise ShapeError("an id is 2 to 40 small letters, digits and hyphens")
    if not 1 <= info.min_players <= info.max_players <= MOST_SEATS:
        raise ShapeError(f"`min_players` and `max_players` lie in order from 1 to {MOST_SEATS}")
    if not 0 < info.minutes < 1000:
        raise ShapeError("`minutes` lies from 1 to 999")
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", info.colour):
        raise ShapeError("`colour` is written like #1f5a96")
    if info.word_languages or info.bot_languages:
        raise ShapeError("`word_languages` and `bot_languages` are for built-in games")


def _check_text(plugin: Plugin, rules: Guarded) -> None:
    for language in LANGUAGES:
        text = checked_text(plugin.module, language)
        if strangers := text.moves.keys() - kinds_by_tag(rules.move_type).keys():
            raise ShapeError(f"its text names the move {min(strangers)!r}, but none has that `tag`")
    options = inspect.type_info(rules.options_type)
    assert isinstance(options, inspect.StructType)
    fields = {field.name: field for field in options.fields}
    for name, variation in text.options.items():
        if name not in fields:
            raise ShapeError(f"the option {name!r} is not a field of `options_type`")
        if not _has_control(fields[name], variation):
            raise ShapeError(
                f"the option {name!r} needs a field with a default: a bool,"
                " an int with `ge` and `le`, or a Literal with `choices` in its text"
            )


def _has_control(field: inspect.Field, variation: OptionText) -> bool:
    match field.type:
        case _ if field.default is msgspec.NODEFAULT:
            return False
        case inspect.IntType(ge=least, le=most):
            return least is not None and most is not None
        case inspect.LiteralType(values=values):
            return variation.choices.keys() == set(values)
    return isinstance(field.type, inspect.BoolType)
