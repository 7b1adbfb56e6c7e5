"""`tablefolk new-game`."""

import keyword
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from tablefolk.cli import files
from tablefolk.cli.arguments import Lang
from tablefolk.cli.output import CLI, Output
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.engine.errors import shown
from tablefolk.engine.installed import is_game_id
from tablefolk.engine.packages import built_in_ids, plugin_for
from tablefolk.engine.shipped import shipped_text


def new_game(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The game's id, such as my-game.")],
    lang: Lang = "en",
) -> None:
    """Write a package with a small working game, into the folder NAME."""
    folder, module = Path(name), name.replace("-", "_")
    if not is_game_id(name):
        raise CommandRefusal("bad_game_name", name=shown(name))
    if os.path.lexists(folder):
        raise CommandRefusal("folder_exists", path=folder)
    if name in built_in_ids() or plugin_for(name):
        raise CommandRefusal("game_exists", name=name)
    if keyword.iskeyword(module) or module in sys.stdlib_module_names or find_spec(module):
        raise CommandRefusal("module_exists", name=name, module=module)
    gaps = {"id": name, "module": module, "name": name.replace("-", " ").title()}
    targets = {
        "pyproject.toml": "pyproject.toml",
        "game.py": f"{module}.py",
        "test.py": f"test_{module}.py",
    }
    files.make_folder(folder)
    for source, target in targets.items():
        template = Template(shipped_text(CLI, f"new_game_files/{source}.txt"))
        files.write(folder / target, template.substitute(gaps).encode())
    out = Output(lang)
    out.line(out.say("new_game.done", name=name, file=folder / f"{module}.py"))
