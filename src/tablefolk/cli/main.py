"""The `tablefolk` command: finds the subcommand, and turns bad input into one message."""

import io
import os
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, NoReturn

import typer

from tablefolk.cli import (
    backup,
    check,
    games,
    join,
    new_game,
    pack,
    play,
    printing,
    replay,
    review,
    rooms,
    rules,
    serve,
    simulate,
)
from tablefolk.cli.output import CLI, printable
from tablefolk.engine.catalogues import Language
from tablefolk.engine.errors import Error, cause_of, check_language
from tablefolk.engine.messages import Translator

INTERRUPTED = 130
#: Set it to see the traceback of a fault in Tablefolk itself.
DEBUG_VARIABLE = "TABLEFOLK_DEBUG"
_HELP = ("-h", "--help")

Command = Callable[..., None]


def main() -> None:
    _tolerate_any_text()
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        from importlib.metadata import version

        return print(f"tablefolk {version('tablefolk')}")
    # Kubernetes sets this for a Service that is named `tablefolk`. It is no setting of ours.
    if os.environ.get("TABLEFOLK_PORT", "").startswith("tcp://"):
        del os.environ["TABLEFOLK_PORT"]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _HELP):
        arguments = ["serve", *arguments]
    try:
        build()(arguments, prog_name="tablefolk")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def build() -> typer.Typer:
    app = _group(
        "Eleven small tabletop games. With no command, it starts the game night."
        " --version prints the version."
    )
    commands: dict[str, Command] = {
        "serve": serve.serve,
        "games": games.games,
        "rules": rules.rules,
        "play": play.play,
        "replay": replay.replay,
        "review": review.review,
        "simulate": simulate.simulate,
        "join": join.join,
        "new-game": new_game.new_game,
        "check": check.check,
        "print": printing.print_kits,
        "rooms": rooms.rooms,
        "backup": backup.backup,
    }
    for name, command in commands.items():
        app.command(name)(_reporting(command))
    packs = _group("Work with word packs.")
    packs.command("check")(_reporting(pack.check))
    app.add_typer(packs, name="pack")
    return app


def _group(description: str) -> typer.Typer:
    return typer.Typer(
        help=description,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": list(_HELP)},
    )


def _reporting(command: Command) -> Command:
    """The command, with whatever it raises told in one line, in the language that was asked for."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        language: Language = arguments.get("lang", "en")
        say = Translator(CLI, language)
        try:
            check_language(language)
            command(**arguments)
            sys.stdout.flush()
        except Error as error:
            _fail(error.message(language))
        except (typer.Exit, typer.Abort, typer.TyperException, BrokenPipeError):
            raise
        except OSError as error:
            _fail(say("system_fault", cause=cause_of(error)))
        except Exception as error:
            if os.environ.get(DEBUG_VARIABLE):
                raise
            cause = f"{type(error).__name__}: {cause_of(error)}"
            _fail(say("own_fault", cause=cause, variable=DEBUG_VARIABLE))

    return run


def _fail(message: str) -> NoReturn:
    print(printable(message), file=sys.stderr)
    raise typer.Exit(1)


def _tolerate_any_text() -> None:
    """Pipes carry UTF-8 on every system. A terminal shows `?` for what its encoding lacks."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if chosen else "utf-8", errors="replace")
