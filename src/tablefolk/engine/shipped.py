"""The parts and text files that ship inside a package. A lone module has parts, but no files."""

from functools import cache
from importlib import import_module
from typing import Any


def shipped_text(package: str, path: str) -> str:
    from importlib.resources import files

    return files(package).joinpath(path).read_text(encoding="utf-8-sig")


def is_shipped(package: str, path: str) -> bool:
    from importlib.resources import files

    return _is_package(package) and files(package).joinpath(path).is_file()


def part_in(package: str, part: str) -> Any:
    """`RULES` of the package itself or else of its `rules.py`, and so on, or `None`."""
    home, name = import_module(package), part.upper()
    if not hasattr(home, name) and has_module(package, part):
        home = import_module(f"{package}.{part}")
    return getattr(home, name, None)


@cache
def has_module(package: str, name: str) -> bool:
    from importlib.util import find_spec

    return _is_package(package) and find_spec(f"{package}.{name}") is not None


@cache
def shipped_lines(package: str, path: str) -> tuple[str, ...]:
    """A list, without its blank lines and `#` comments."""
    lines = (line.strip() for line in shipped_text(package, path).splitlines())
    return tuple(line for line in lines if line and not line.startswith("#"))


def _is_package(module: str) -> bool:
    return hasattr(import_module(module), "__path__")
