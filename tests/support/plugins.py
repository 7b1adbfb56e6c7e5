"""Installs games as pip would, into a folder on the path, and forgets them afterwards."""

import importlib
import os
import shutil
import sys
from textwrap import dedent

from tablefolk.bots.player import view_type
from tablefolk.engine import catalogues, installed, packages, panels, shelf, shipped
from tablefolk.server.guides import guides
from tools.bootstrap import ROOT

EXAMPLES = {
    "night-market": ROOT / "examples/night-market/night_market.py",
    "stepping-stones": ROOT / "examples/stepping-stones/stepping_stones",
}

#: A game to which a test adds a fault, as the body of a subclass.
RACE = """
from tablefolk.author import *

TEXT = {{"name": "Race", "tagline": "To 6.", "how_to": [{{"title": "Go", "text": "1 or 2."}}]}}

class Go(Action, tag="go"):
    steps: int

class State(Frozen):
    total: int
    turn: int

class Race(Rules):
    info = GameInfo(id="{game}", min_players=2, max_players=2, minutes=1, kind="strategy")
    board_type, move_type = State, Go
    def setup(self, players, options): return State(0, 0)
    def awaited(self, state): return (state.turn,) if state.total < 6 else ()
    def moves(self, state, seat): return [Go(1), Go(2)] if seat == state.turn else []
    def apply(self, state, seat, move): return State(state.total + move.steps, 1 - seat)
    def board(self, state, seat): return state
    def result(self, state):
        return None if self.awaited(state) else highest_wins([state.turn, 1 - state.turn])

class Changed(Race):
    pass
{methods}
RULES = Changed()
{after}
"""


class Site:
    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir()
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        self._modules = set()

    def add(self, game, source, package=None):
        package = package or f"tablefolk-{game}"
        module = package.removeprefix("tablefolk-").replace("-", "_")
        if isinstance(source, str):
            (self.folder / f"{module}.py").write_text(dedent(source), "utf-8")
        else:
            (shutil.copytree if source.is_dir() else shutil.copy)(source, self.folder / source.name)
        (metadata := self._metadata(package)).mkdir()
        (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
        (metadata / "entry_points.txt").write_text(f"[tablefolk.games]\n{game} = {module}\n")
        self._modules.add(module)
        self.forget()
        return game

    def example(self, game):
        return self.add(game, EXAMPLES[game])

    def race(self, methods="", after="", game="race", package=None):
        indented = "".join(f"    {line}\n" for line in dedent(methods).splitlines())
        return self.add(
            game, RACE.format(game=game, methods=indented, after=dedent(after)), package
        )

    def remove(self, game):
        shutil.rmtree(self._metadata(f"tablefolk-{game}"))
        self.forget()

    def close(self):
        shutil.rmtree(self.folder)
        self.forget()

    def forget(self):
        for module in self._modules:
            sys.modules.pop(module, None)
        importlib.invalidate_caches()
        for cached in (
            *(packages.plugins, installed.loaded, catalogues.catalogue, shipped.has_module),
            *(shelf.game_ids, shelf.part_of, panels._layout_languages, view_type, guides),
        ):
            cached.cache_clear()

    def _metadata(self, package):
        return self.folder / f"{package.replace('-', '_')}-1.dist-info"
