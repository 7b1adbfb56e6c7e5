"""`tablefolk backup`."""

from pathlib import Path
from typing import Annotated

import typer

from tablefolk.cli.output import printable
from tablefolk.cli.storage import Data, DatabaseUrl, data_folder
from tablefolk.engine.errors import Error


def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy the database to one SQLite file, even while a server runs."""
    from tablefolk.store.backup import back_up
    from tablefolk.store.database import StoreError

    try:
        back_up(database, data_folder(data), file)
    except StoreError as error:
        raise Error("backup_failed", str(error)) from None
    print(printable(f"Saved {file}."))
