"""Solves Last Seat, and writes the expert's tables: `python -m tools.solve_last_seat [PLAYERS…]`.

From the last chair back, each position's bids are a small game with known payoffs. Its equilibrium
is found by Newton's method on the logit response, while the players grow from careless to exact.
Positions are keyed without seats, and equal players are kept equal, so no seat is favoured.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import least_squares
from scipy.special import log_softmax, softmax

from tablefolk.games.last_seat import equilibrium
from tablefolk.games.last_seat.rules import CHAIRS, RULES
from tablefolk.games.last_seat.standings import (
    Chances,
    Numbers,
    after_reveals,
    card_values,
    from_keys,
    key_of,
    opening,
    places,
    reveals,
)

#: How much a player may gain by leaving the mix, in one position, before it is solved again.
TOLERANCE = 0.001
BATCH_ATTEMPTS, SINGLE_ATTEMPTS = 6, 100
#: Among equally good cards, this favours the one that does best against careless play.
TREMBLE = 0.001
SHARPNESS = np.geomspace(2, 30_000, 36)
WHOLE_WEIGHT = 255
REVEALS_AT_ONCE = 200_000


def batches(keys: Numbers, players: int, chair: int) -> list[Numbers]:
    count = 1 + len(keys) * len(reveals(players, chair)) // REVEALS_AT_ONCE
    return np.array_split(from_keys(keys, players), count)


def reachable(players: int) -> dict[int, Numbers]:
    keys = {1: key_of(opening(players)[None])}
    for chair in CHAIRS[:-2]:
        found = [
            np.unique(key_of(after_reveals(batch, chair)))
            for batch in batches(keys[chair], players, chair)
        ]
        keys[chair + 1] = np.unique(np.concatenate(found))
    return keys


def newton_step(logits: Chances, payoffs: Chances, sharpness: float, chair: int) -> Chances:
    """Towards the logits that equal `sharpness` times the values of the cards."""
    games, players, cards = logits.shape
    picks = reveals(players, chair)
    picked = np.eye(cards)[picks]
    logs = log_softmax(logits, axis=-1)
    own = logs[:, np.arange(players), picks]
    weighted = payoffs * np.exp(own.sum(axis=-1, keepdims=True) - own)
    values, slopes = np.empty(logits.shape), np.empty((games, players, cards, players, cards))
    for player in range(players):
        pairs = picked[:, player, :, None, None] * picked[:, None]
        joint = np.tensordot(weighted[..., player], pairs, 1)
        values[:, player] = joint[:, :, player].sum(axis=-1)
        slopes[:, player] = joint - values[:, player, :, None, None] * np.exp(logs)[:, None]
        slopes[:, player, :, player] = 0
    size = players * cards
    system = np.eye(size) * (1 + 1e-9) - sharpness * slopes.reshape(games, size, size)
    wanted = (sharpness * values - logits).reshape(games, size, 1)
    step = np.linalg.solve(system, wanted).reshape(logits.shape)
    # A step that would upset the mixes is cut short.
    upset = np.abs(softmax(logits + step, axis=-1) - np.exp(logs)).max(axis=(1, 2), keepdims=True)
    moved: Chances = logits + step / np.maximum(1, upset / 0.3)
    return moved


def regret(payoffs: Chances, mixes: Chances, chair: int) -> Chances:
    values = card_values(payoffs, mixes, chair)
    most: Chances = (values.max(axis=-1) - (values * mixes).sum(axis=-1)).max(axis=-1)
    return most


def descended(start: Chances, payoffs: Chances, order: Numbers, chair: int) -> Chances:
    """A slower way for one stubborn game: minimises what any card gains over the mix."""

    def mixes_at(roots: Chances) -> Chances:
        weights = roots.reshape(start.shape)[order] ** 2
        mixes: Chances = weights / weights.sum(axis=-1, keepdims=True)
        return mixes

    def gains(roots: Chances) -> Chances:
        mixes = mixes_at(roots)
        values = card_values(payoffs, mixes, chair)
        gained: Chances = np.maximum(0, values - (values * mixes).sum(axis=-1, keepdims=True))
        return gained.ravel()

    return mixes_at(least_squares(gains, start.ravel(), gtol=1e-10, max_nfev=60).x)


def solved(payoffs: Chances, order: Numbers, chair: int) -> Chances:
    """An equilibrium of each game, in which the players with the same `order` mix alike."""
    rng = np.random.default_rng(chair)
    cards = len(CHAIRS) + 1 - chair
    best = np.full((*order.shape, cards), 1 / cards)
    careless = card_values(payoffs, best, chair)
    players = np.arange(order.shape[1])
    trembling = payoffs + TREMBLE * careless[:, players, reveals(len(players), chair)]
    least, open_games = np.full(len(order), np.inf), np.arange(len(order))
    for attempt in range(BATCH_ATTEMPTS):
        # The path from careless play can turn back. Later attempts join it further on, at random.
        logits = rng.normal(0, 1.5 if attempt else 0, best[open_games].shape)
        alike, games = order[open_games, :, None], trembling[open_games]
        logits = np.take_along_axis(logits, alike, axis=1)
        path = SHARPNESS[rng.integers(4, 18) if attempt else 0 :]
        for sharpness in [*path[:1].repeat(10 if attempt else 0), *path.repeat(2)]:
            logits = newton_step(logits, games, sharpness, chair)
            logits = np.take_along_axis(logits, alike, axis=1)
        mixes = softmax(logits, axis=-1)
        found = regret(payoffs[open_games], mixes, chair)
        better = found < least[open_games]
        best[open_games[better]], least[open_games[better]] = mixes[better], found[better]
        if not len(open_games := open_games[least[open_games] > TOLERANCE]):
            break
    for game in open_games:
        for _ in range(SINGLE_ATTEMPTS):
            mixes = descended(rng.random(best[game].shape), payoffs[game], order[game], chair)
            if (gain := regret(payoffs[game], mixes, chair)) < least[game]:
                best[game], least[game] = mixes, gain
            if least[game] <= TOLERANCE:
                break
    return best


def solve(players: int) -> dict[str, Any]:
    keys, table = reachable(players), {}
    shares = np.empty(0)
    for chair in reversed(keys):
        parts = []
        for standings in batches(keys[chair], players, chair):
            after = after_reveals(standings, chair)
            if chair + 1 in keys:
                rows = np.searchsorted(keys[chair + 1], key_of(after))
                payoffs = shares[rows[..., None], places(after)]
            else:
                payoffs = equilibrium.shares(after, chair + 1)
            weights = np.rint(WHOLE_WEIGHT * solved(payoffs, places(standings), chair))
            mixes = weights / weights.sum(axis=-1, keepdims=True)
            parts.append(
                (weights, mixes, card_values(payoffs, mixes, chair), regret(payoffs, mixes, chair))
            )
        weights, mixes, values, regrets = map(np.concatenate, zip(*parts, strict=True))
        shares = (mixes * values).sum(axis=-1)
        table[f"keys{chair}"] = np.diff(keys[chair], prepend=0)
        table[f"weights{chair}"] = weights.astype(np.uint8)
        if chair in equilibrium.STORED_VALUES:
            table[f"values{chair}"] = values
        print(
            f"{players} players, chair {chair}: {len(weights)} positions,",
            f"regret at most {regrets.max():.4f}, above 0.005 in {(regrets > 0.005).sum()}",
            flush=True,
        )
    return table


def main() -> None:
    everyone = range(RULES.info.min_players, RULES.info.max_players + 1)
    for players in [*map(int, sys.argv[1:])] or everyone:
        path = Path(equilibrium.__file__).with_name(equilibrium.table_name(players))
        np.savez_compressed(path, **solve(players))


if __name__ == "__main__":
    main()
