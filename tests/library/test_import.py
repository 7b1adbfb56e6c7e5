import subprocess
import sys
from importlib.resources import files

import pytest

HEAVY = {"numpy", "scipy", "starlette", "uvicorn", "sqlite3", "fpdf", "rich", "typer", "pyspiel"}
HEAVY |= {f"tablefolk.{part}" for part in ("server", "store", "rooms", "paper", "cli")}


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def modules_after(code):
    done = python(f"import sys, tablefolk\n{code}\nprint(*sys.modules)")
    assert done.returncode == 0, done.stderr
    return set(done.stdout.split())


def test_importing_loads_no_game_and_no_server_numpy_or_pdf_code():
    loaded = modules_after("")
    assert not loaded & HEAVY
    assert not [name for name in loaded if name.startswith("tablefolk.games.")]


def test_starting_and_printing_every_game_loads_none_of_it_either():
    loaded = modules_after("for info in tablefolk.games(): repr(tablefolk.start(info.id))")
    assert "tablefolk.games.tiny_plan.terminal" in loaded
    assert not loaded & HEAVY


def test_the_package_is_marked_as_typed():
    assert (files("tablefolk") / "py.typed").is_file()


@pytest.mark.parametrize(("adapter", "needs"), [("pettingzoo",) * 2, ("openspiel", "pyspiel")])
def test_an_adapter_without_its_extra_says_what_to_install(adapter, needs):
    done = python(f"import sys; sys.modules[{needs!r}] = None; import tablefolk.{adapter}")
    assert done.stderr.splitlines()[-1].startswith(
        f"ModuleNotFoundError: tablefolk.{adapter} needs"
    )
    assert "tablefolk[research]" in done.stderr
