"""Lets bots play whole games, and sums up how they went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from random import Random
from typing import Any

from msgspec import Struct

from tablefolk.bots.own import OwnBot, illegal_move, is_own_bot
from tablefolk.bots.player import remembers, strategy
from tablefolk.engine.errors import Error, IllegalMove, Refusal, error_from
from tablefolk.engine.parts.bots import AnyStrategy
from tablefolk.engine.position import Position, opening, parse_move
from tablefolk.engine.rules import Result, package_of, share_of_win

#: No game between bots comes near this many events. It ends one that would never finish.
LONGEST_GAME = 20_000
_Z_95 = 1.959964
Player = AnyStrategy | OwnBot


class SeatSummary(Struct):
    level: str
    share: float
    #: The 95% interval of the share.
    interval: tuple[float, float]
    mean_score: float
    #: How many games ended with each score.
    scores: dict[int, int]


class Summary(Struct):
    game: str
    games: int
    seed: int
    options: Mapping[str, Any]
    ties: int
    seats: list[SeatSummary]


def play_game(game: str, levels: Sequence[str], options: Mapping[str, Any], seed: int) -> Position:
    """One whole game, which the seed decides."""
    rng = Random(seed)
    position = opening(game, len(levels), options, rng.getrandbits(64)).with_chance_settled()
    return play_out(position, [player_of(game, level, rng.getrandbits(64)) for level in levels])


def player_of(game: str, name: str, seed: int) -> Player:
    """A level, or `module:Class`. That imports it, so only the command line may supply one."""
    return OwnBot(name) if is_own_bot(name) else strategy(game, name, seed)


def after_move_of(player: Player, position: Position, seat: int) -> Position:
    view = position.view(seat)
    move = player.choose(view)
    is_own = isinstance(player, OwnBot)
    try:
        return position.play(seat, parse_move(position.rules, move) if is_own else move)
    except Refusal as refusal:
        name = player.name if isinstance(player, OwnBot) else f"{view.game}:{player.level}"
        cause = error_from(IllegalMove, refusal, package_of(view.game))
        raise illegal_move(name, move, view, cause) from None


def play_out(position: Position, players: Sequence[Player]) -> Position:
    watchers = [(seat, player) for seat, player in enumerate(players) if remembers(player)]
    while position.awaited:
        if len(position.events) > LONGEST_GAME:
            refusal = Refusal("never_ends", game=position.rules.info.id, events=LONGEST_GAME)
            raise error_from(Error, refusal)
        for seat, player in watchers:
            player.observe(position.view(seat))
        seat = position.awaited[0]
        position = after_move_of(players[seat], position, seat)
    for seat, player in watchers:
        if isinstance(player, OwnBot):  # it may want to learn from the result
            player.observe(position.view(seat))
    return position


def seat_summaries(
    levels: Sequence[str], results: Sequence[Result], *, cooperative: bool
) -> list[SeatSummary]:
    summaries = []
    for seat, level in enumerate(levels):
        shares = [share_of_win(result, seat, cooperative=cooperative) for result in results]
        scores = [result.scores[seat] for result in results]
        histogram = dict(sorted(Counter(scores).items()))
        share, mean = sum(shares) / len(shares), sum(scores) / len(scores)
        summaries.append(SeatSummary(level, share, interval(shares), mean, histogram))
    return summaries


def interval(shares: Iterable[float]) -> tuple[float, float]:
    """Wilson's 95% interval. Shared wins only lower the variance, so it errs on the wide side."""
    values = list(shares)
    count, squared = len(values), _Z_95**2
    mean = sum(values) / count
    centre = (mean + squared / (2 * count)) / (1 + squared / count)
    spread = _Z_95 * sqrt(mean * (1 - mean) / count + squared / (4 * count**2))
    spread /= 1 + squared / count
    return max(0.0, min(mean, centre - spread)), min(1.0, max(mean, centre + spread))
