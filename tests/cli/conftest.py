import io
import sys
from typing import NamedTuple

import pytest

from tablefolk.cli.main import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def prose(self):
        """The output without its line breaks."""
        return " ".join(self.out.split())

    @property
    def complaint(self):
        """The one line that bad input gets."""
        assert self.status != 0
        assert self.err.count("\n") == 1
        assert "fault of its own" not in self.err
        return self.err


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLEFOLK_DATA", str(tmp_path / "data"))
    for name in ("TABLEFOLK_LANG", "TABLEFOLK_DEBUG", "NO_COLOR", "FORCE_COLOR", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command in this process, with `typed` on its standard input."""

    def run(command, *arguments, typed=()):
        data = typed if isinstance(typed, bytes) else "".join(f"{x}\n" for x in typed).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        monkeypatch.setattr(sys, "argv", ["tablefolk", *command.split(), *arguments])
        with pytest.raises(SystemExit) as exited:
            main()
        return Ran(exited.value.code, *capsys.readouterr())

    return run
