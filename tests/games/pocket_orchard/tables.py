"""Positions for the tests."""

from random import Random

import tablefolk

FRUIT = {"a": "apple", "p": "pear", "u": "plum", ".": None}


def tiles(diagram):
    """An orchard drawn with a for apple, p for pear and u for plum."""
    return tuple(FRUIT[letter] for letter in diagram.split())


def plant(fruit, row, column):
    return {"type": "plant", "fruit": fruit, "cell": [row, column]}


def with_market(letters, players=2):
    draws = [{"chance": {"type": "draw", "fruit": FRUIT[letter]}} for letter in letters]
    record = {"format": 1, "game": "pocket-orchard", "players": players, "events": draws}
    return tablefolk.replay(record, seed=1)


def after_turns(turns, players=2, seed=0, level=None):
    """A game so far, played at random or by bots of a level."""
    rng, match = Random(seed), tablefolk.start("pocket-orchard", players, seed)
    bot = level and tablefolk.bot("pocket-orchard", level, seed)
    for _ in range(turns):
        view = match.view(match.to_act[0])
        match = match.play(
            view["seat"], bot.choose(view) if bot else rng.choice(view["legal_moves"])
        )
    return match
