"""Reads what a person types, or what a pipe holds."""

import sys
from contextlib import suppress
from getpass import getpass

from tablefolk.cli.output import printable


def has_person() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_line(prompt: str, *, hidden: bool = False) -> str:
    """Raises `EOFError` at the end of the input."""
    prompt = printable(prompt)
    if sys.stdin is None:
        raise EOFError
    if not has_person():
        line = input(prompt).removeprefix("\ufeff")
        print("" if hidden else printable(line))  # a pipe echoes nothing
        return line.strip()
    with suppress(ImportError):
        import readline  # gives `input` its arrow keys, where the system has it

        readline.set_auto_history(False)  # the next player must not find the last one's words
    return (getpass(prompt) if hidden else input(prompt)).strip()
