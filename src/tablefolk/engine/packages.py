"""Where games are found: as folders of `tablefolk.games`, and through an entry point."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import NamedTuple

ENTRY_POINTS = "tablefolk.games"


class Plugin(NamedTuple):
    """A game that an installed distribution offers."""

    game: str
    distribution: str
    module: str


@cache
def built_in_ids() -> tuple[str, ...]:
    from pkgutil import iter_modules

    folders = iter_modules(import_module("tablefolk.games").__path__)
    return tuple(sorted(folder.name.replace("_", "-") for folder in folders if folder.ispkg))


@cache
def plugins() -> tuple[Plugin, ...]:
    """In the order of their ids. Nothing of them is imported."""
    from importlib.metadata import distributions

    found: dict[tuple[str, str], Plugin] = {}
    for distribution in distributions():
        with suppress(OSError, TypeError, ValueError):  # any package's metadata may be damaged
            for point in distribution.entry_points.select(group=ENTRY_POINTS):
                name, module = str(distribution.name), point.value.partition(":")[0].strip()
                found.setdefault((point.name, name), Plugin(point.name, name, module))
    return tuple(sorted(found.values()))


def plugin_for(game: str) -> Plugin | None:
    """A built-in game keeps its id. Among plugins, the first by name gets it."""
    if game in built_in_ids():
        return None
    return next((plugin for plugin in plugins() if plugin.game == game), None)
