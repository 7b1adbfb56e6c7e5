"""The text files that ship inside a package."""

from functools import cache


def shipped_text(package: str, path: str) -> str:
    from importlib.resources import files

    return files(package).joinpath(path).read_text(encoding="utf-8")


def is_shipped(package: str, path: str) -> bool:
    from importlib.resources import files

    return files(package).joinpath(path).is_file()


@cache
def shipped_lines(package: str, path: str) -> tuple[str, ...]:
    """A list, without its blank lines and `#` comments."""
    lines = (line.strip() for line in shipped_text(package, path).splitlines())
    return tuple(line for line in lines if line and not line.startswith("#"))
