"""The flags that say where a server keeps its data."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(
        envvar="TABLEFOLK_DATA",
        metavar="DIR",
        help="The folder for the database. By default, one in your user's data folder.",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        envvar="TABLEFOLK_DATABASE",
        metavar="URL",
        help="postgresql://user@host/name, to keep everything in PostgreSQL.",
    ),
]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given.expanduser() if given else user_data_path("tablefolk", appauthor=False)
