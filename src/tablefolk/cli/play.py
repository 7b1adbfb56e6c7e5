"""`tablefolk play`: sets the table, and keeps the record."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from tablefolk.bots.own import is_own_bot
from tablefolk.cli import files
from tablefolk.cli.arguments import (
    Lang,
    PackFile,
    Players,
    Seed,
    Variations,
    bots_in,
    listed,
    options_from,
)
from tablefolk.cli.output import Output
from tablefolk.cli.pack import read_words
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.cli.seating import Seat, seated, seats_in
from tablefolk.cli.sitting import Sitting
from tablefolk.cli.storage import data_folder
from tablefolk.engine.catalogues import Language, catalogue
from tablefolk.engine.deck import WordOptions
from tablefolk.engine.errors import BadSetup, Refusal, error_from
from tablefolk.engine.panel_text import terminal_of
from tablefolk.engine.parts.room import Seating
from tablefolk.engine.position import opening
from tablefolk.engine.records import positions
from tablefolk.engine.rules import AnyRules, package_of
from tablefolk.engine.shelf import has_part, policy_of, rules_of, translator_of


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="An id from `tablefolk games`.")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES", help="Who sits where: names and bots' levels, as in Ada,expert,Bo."
        ),
    ] = None,
    bots: Annotated[
        str | None, typer.Option(metavar="BOTS", help="The other seats' levels, or module:Class.")
    ] = None,
    players: Players = None,
    option: Variations = None,
    pack: PackFile = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the record here, after every move.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on from the end of a record.")
    ] = None,
    lang: Lang = "en",
) -> None:
    """Play in the terminal, against bots or by turns."""
    out = Output(lang)
    record = files.read_record(resume) if resume else None
    steps = list(positions(record, seed)) if record else []
    if record:
        if option or pack or players not in (None, record["players"]):
            raise CommandRefusal("record_decides")
        if game and rules_of(game).info.id != record["game"]:
            raise CommandRefusal("other_game", found=record["game"], asked=game)
        game, players = record["game"], record["players"]
    if game is None:
        raise CommandRefusal("which_game")
    rules = rules_of(game)
    if not terminal_of(game).playable:
        raise CommandRefusal("needs_browser", game=translator_of(game, lang)("name"))
    saved_seats = seats_in(record) if record and not seats and not bots else None
    table = saved_seats or _table(rules, listed(seats) or [""], bots_in(bots), players, out)
    if not steps:
        has_bots = any(player.level for player in table)
        spoken = rules.info.bot_languages if has_bots else rules.info.word_languages
        options = _options(rules, options_from(option, spoken, lang), pack, table, lang)
        steps = [opening(game, len(table), options, seed)]
    sitting = Sitting(steps, table, out, seed=seed, file=save)
    try:
        sitting.play()
    finally:
        _keep(sitting, out)


def _table(
    rules: AnyRules, wishes: Sequence[str], bots: Sequence[str], players: int | None, out: Output
) -> list[Seat]:
    named = len(wishes) + len(bots)
    count = max(named, rules.info.min_players) if players is None else players
    opening(rules.info.id, count, None)  # refuses a head count that the game does not seat
    if named > count:
        raise CommandRefusal("too_few_seats", named=named, players=count)
    return seated(wishes, bots, count, out.say)


def _options(
    rules: AnyRules,
    chosen: dict[str, Any],
    pack: Path | None,
    table: Sequence[Seat],
    language: Language,
) -> dict[str, Any]:
    """As a room would set them, except that house variations keep the library's defaults."""
    package = package_of(rules.info.id)
    if pack and not issubclass(rules.options_type, WordOptions):
        raise CommandRefusal("takes_no_pack", game=rules.info.name)
    if pack:
        chosen["words"] = read_words(pack, language)
    opening(rules.info.id, len(table), chosen)  # `options_for` relies on options of the right types
    bots = tuple(number for number, seat in enumerate(table) if seat.level)
    try:
        options = policy_of(rules.info.id).options_for(
            chosen, Seating(len(table), bots, chosen.get("language", language))
        )
    except Refusal as refusal:
        raise error_from(BadSetup, refusal, package) from None
    unasked = catalogue(package, "en").get("options", {}).keys() - chosen.keys()
    return {name: value for name, value in options.items() if name not in unasked}


def _keep(sitting: Sitting, out: Output) -> None:
    """Saves a game to be resumed or reviewed, in the data folder unless it has a file."""
    game, unfinished = sitting.position.rules.info.id, bool(sitting.position.awaited)
    if not sitting.people_moved or not (unfinished or has_part(game, "coach")):
        return
    if (file := sitting.file) is None:
        given = os.environ.get("TABLEFOLK_DATA")
        folder = data_folder(Path(given) if given else None) / "terminal"
        files.make_folder(folder)
        file = files.unused_name(folder, game)
    sitting.save(file)
    path = f'"{file}"' if " " in str(file) else file
    if unfinished and any(is_own_bot(seat.level) for seat in sitting.seats):
        path = f'{path} --seats "{",".join(seat.level or seat.name for seat in sitting.seats)}"'
    out.line(out.say("play.resume" if unfinished else "play.review", path=path))
