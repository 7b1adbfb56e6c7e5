"""`tablefolk serve`: the game night."""

import os
import sys
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlsplit

import typer

from tablefolk.cli.arguments import FontFile
from tablefolk.cli.output import printable
from tablefolk.cli.storage import Data, DatabaseUrl, data_folder
from tablefolk.engine.errors import Error, shown
from tablefolk.server.settings import DEFAULT_PORT, Settings


def serve(
    host: Annotated[
        str, typer.Option(envvar="TABLEFOLK_HOST", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="TABLEFOLK_PORT", min=0, max=65535, help="0 takes any free one.")
    ] = DEFAULT_PORT,
    data: Data = None,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="TABLEFOLK_PUBLIC_URL",
            metavar="URL",
            help="The address that players use, behind a proxy. It may have a path.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="TABLEFOLK_NO_BROWSER", help="Open no browser.")
    ] = False,
    word_model: Annotated[
        str | None,
        typer.Option(
            envvar="TABLEFOLK_WORD_MODEL",
            metavar="download|DIR",
            help="Let bots use a language model for English words that their tables lack.",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            envvar="TABLEFOLK_KEEP_DAYS",
            min=1,
            max=100_000,
            help="Delete rooms that nobody has used for this many days. By default, never.",
        ),
    ] = None,
    metrics: Annotated[
        bool,
        typer.Option("--metrics", envvar="TABLEFOLK_METRICS", help="Serve Prometheus /metrics."),
    ] = False,
    font: FontFile = None,
) -> None:
    """Start the game night."""
    from tablefolk.cli.welcome import announce
    from tablefolk.server.run import StartError, run

    settings = Settings(
        data=data_folder(data),
        database=database or None,
        host=host,
        port=port,
        public_url=_checked_url(public_url) if public_url else None,
        keep_days=keep_days,
        metrics=metrics,
        font=font,
        keep_awake=not (public_url or database),
    )
    if font:
        from tablefolk.paper.kit import check_font

        check_font(font)
    if word_model:
        _turn_on_word_model(word_model)
    try:
        run(settings, lambda welcome: announce(settings, welcome, browse=not no_browser))
    except StartError as error:
        raise Error("cannot_start", str(error)) from None


def _checked_url(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        usual_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
        if not parts.hostname or parts.query or parts.fragment or parts.username:
            raise ValueError
    except (KeyError, ValueError):
        message = (
            f"--public-url takes an address like https://example.org/games, not {shown(typed)}."
        )
        raise Error("bad_public_url", message) from None
    # Browsers leave the usual port out of an origin.
    place = parts.netloc.rpartition(":")[0] if usual_port else parts.netloc
    return f"{parts.scheme}://{place}{quote(parts.path.rstrip('/'), safe='/%')}"


def _turn_on_word_model(source: str) -> None:
    from tablefolk.bots import meaning

    os.environ.pop(meaning.FOLDER_VARIABLE, None)
    try:
        folder = meaning.download() if source == "download" else Path(source).expanduser()
        _try_word_model(folder)
    except Exception as error:  # the libraries raise plain exceptions of many kinds
        cause = str(error).partition("\n")[0]
        if isinstance(error, ImportError):
            cause = "it needs an extra: pip install 'tablefolk[words]'"
        print(
            printable(f"The word model is off ({cause}). Bots use their tables."), file=sys.stderr
        )
    else:
        os.environ[meaning.FOLDER_VARIABLE] = str(folder.resolve())
        print("The word model is on.")


def _try_word_model(folder: Path) -> None:
    """In a process of its own, so that the server never holds the model."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(_load_word_model, folder).result()


def _load_word_model(folder: Path) -> None:
    from tablefolk.bots.meaning import WordModel

    WordModel(folder).embed(["table"])
