"""`tablefolk simulate`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer

from tablefolk.bots.simulation import SeatSummary, Summary, seat_summaries
from tablefolk.cli import files
from tablefolk.cli.arguments import (
    AsJson,
    Game,
    Lang,
    Players,
    Seed,
    Variations,
    bots_in,
    options_from,
)
from tablefolk.cli.output import Output, new_console, print_json
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.engine.position import opening
from tablefolk.engine.rules import Result
from tablefolk.engine.shelf import rules_of, translator_of

if TYPE_CHECKING:
    from tablefolk.cli.tournament import Tournament

MOST_GAMES = 1_000_000
_HISTOGRAM_ROWS, _HISTOGRAM_WIDTH = 20, 68
_EIGHTHS = " ▏▎▍▌▋▊▉"


def simulate(
    game: Game,
    bots: Annotated[
        str | None,
        typer.Option(metavar="BOTS", help="A level or module:Class per seat, such as expert,easy."),
    ] = None,
    players: Players = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help="How many games.")
    ] = 100,
    seed: Seed = None,
    option: Variations = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each game's record in this folder.")
    ] = None,
    lang: Lang = "en",
    as_json: AsJson = False,
) -> None:
    """Let bots play, and report how each seat did."""
    from tablefolk.cli.tournament import Tournament

    rules = rules_of(game)
    options = options_from(option, rules.info.bot_languages, lang)
    levels = bots_in(bots)
    count = opening(
        game, (len(levels) or None) if players is None else players, options
    ).setup.players
    if len(levels) not in (0, 1, count):
        raise CommandRefusal("level_per_seat", levels=len(levels), players=count)
    levels = levels if len(levels) == count else (levels or ["medium"]) * count
    if records:
        files.make_folder(records)
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    tournament = Tournament(game, levels, options, seed, keep_records=records is not None)
    results = list(_results(tournament, games, records))
    cooperative = rules.info.cooperative
    ties = 0 if cooperative else sum(len(result.winners) > 1 for result in results)
    seats = seat_summaries(levels, results, cooperative=cooperative)
    summary = Summary(game, games, seed, options, ties, seats)
    if as_json:
        print_json(summary)
    else:
        _report(summary, Output(lang), cooperative=cooperative)


def _results(tournament: Tournament, games: int, folder: Path | None) -> Iterator[Result]:
    from rich import progress

    from tablefolk.cli.tournament import cores, play_all

    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=new_console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    with bar, closing(play_all(tournament, games, cores())) as played:
        for number, (result, record) in enumerate(bar.track(played, games), 1):
            if folder and record:
                name = f"{tournament.game}-{tournament.seed}-{number:0{len(str(games))}}.json"
                files.write_record(folder / name, record)
            yield result


def _report(summary: Summary, out: Output, *, cooperative: bool) -> None:
    say, name = out.say, translator_of(summary.game, out.language)("name")
    title = say("simulate.title", game=name, count=summary.games, seed=summary.seed)
    options = [f"{key}={value}" for key, value in summary.options.items()]
    out.line(", ".join([title, *options]), "bold")
    out.line()
    seats = summary.seats[:1] if cooperative else summary.seats
    labels = [say("simulate.group")] if cooperative else [str(n) for n in range(len(seats))]
    everyone = ",".join(seat.level for seat in summary.seats)
    rows = [
        [
            label,
            everyone if cooperative else seat.level,
            out.say.percent(seat.share, 1),
            " – ".join(out.say.percent(end, 1) for end in seat.interval),
            f"{seat.mean_score:.2f}",
        ]
        for label, seat in zip(labels, seats, strict=True)
    ]
    out.table(say.entry("simulate.heading"), rows, "<<>>>")
    if not cooperative:
        share = out.say.percent(summary.ties / summary.games, 1)
        out.line(say("simulate.ties", ties=summary.ties, share=share))
        labels = [say("simulate.seat", seat=label) for label in labels]
    out.line()
    out.table([say("simulate.score"), *labels], _histogram(seats), ">" + "<" * len(seats))


def _histogram(seats: Sequence[SeatSummary]) -> list[list[str]]:
    """A row for each score, or each run of scores, and in it a bar for each seat."""
    scores = {score for seat in seats for score in seat.scores}
    lowest, highest = min(scores), max(scores)
    step = (highest - lowest) // _HISTOGRAM_ROWS + 1
    columns: list[Counter[int]] = [Counter() for _ in seats]
    for column, seat in zip(columns, seats, strict=True):
        for score, count in seat.scores.items():
            column[score - (score - lowest) % step] += count
    tallest = max(max(column.values()) for column in columns)
    width = max(2, min(30, _HISTOGRAM_WIDTH // len(seats) - len(str(tallest)) - 3))
    return [
        [
            str(first) if step == 1 else f"{first}–{first + step - 1}",
            *(_bar(column[first], width / tallest) for column in columns),
        ]
        for first in range(lowest, highest + 1, step)
    ]


def _bar(count: int, scale: float) -> str:
    whole, part = divmod(max(1, round(8 * count * scale)), 8)
    return f"{'█' * whole}{_EIGHTHS[part].strip()} {count}" if count else ""
