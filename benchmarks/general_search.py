"""The general search against random play, on a game that it is told nothing about."""

from random import Random
from statistics import fmean, median
from time import process_time

from tablefolk.bots.search import Search
from tablefolk.bots.simulation import interval
from tablefolk.engine.parts.bots import LEVELS, Level
from tablefolk.engine.position import opening
from tablefolk.engine.rules import share_of_win

GAME, GAMES = "margin-meadow", 100


def run() -> None:
    for level in LEVELS:
        against_random(GAME, level, GAMES)


def against_random(game: str, level: Level, games: int) -> None:
    """It changes seats with every game. As in a room, each move is a new bot's, shown all views."""
    shares, seconds = [], []
    for seed in range(games):
        rng, position = Random(seed), opening(game, None, None, seed).with_chance_settled()
        seat, views = seed % position.setup.players, []
        while position.awaited:
            views.append(position.view(seat))
            if (mover := position.awaited[-1]) == seat:
                began, bot = process_time(), Search(level, Random(rng.random()))
                for view in views:
                    bot.observe(view)
                move = bot.choose(views[-1])
                seconds.append(process_time() - began)
            else:
                move = rng.choice(position.view(mover).legal_moves)
            position = position.play(mover, move)
        assert position.result
        shares.append(share_of_win(position.result, seat))
    low, high = interval(shares)
    print(
        f"{level} against random play in {games} games of {game}:",
        f"{fmean(shares):.3f} of the win ({low:.3f}–{high:.3f});",
        f"a move takes {median(seconds):.3f} s, the slowest {max(seconds):.3f} s",
        flush=True,
    )
