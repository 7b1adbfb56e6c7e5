"""Runs the `tablefolk` command as a server."""

import os
import re
import subprocess
from contextlib import contextmanager
from itertools import takewhile


@contextmanager
def serving(command, folder):
    """Gives the link to join, and what was printed."""
    settings = {"HOST": "127.0.0.1", "PORT": "0", "NO_BROWSER": "1", "DATA": str(folder / "data")}
    environment = os.environ | {f"TABLEFOLK_{name}": value for name, value in settings.items()}
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        try:
            printed = "".join(takewhile(lambda line: "Ctrl-C" not in line, process.stdout))
            assert "Join:" in printed, printed
            yield re.search(r"Join: +(\S+)", printed)[1], printed
        finally:
            process.terminate()
