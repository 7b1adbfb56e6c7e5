"""A best reply in a two-player game of secret choices, worked out through the public API alone.

It shares no code with the solver: the rules give the next position, and `advise` gives the mix.
"""

from collections import Counter
from functools import cache

import tablefolk


def expert(view):
    return [(each.move, each.probability) for each in tablefolk.advise(view) if each.probability]


def at_random(view):
    return [(move, 1 / len(view["legal_moves"])) for move in view["legal_moves"]]


def best_reply(start, seat, opponent, standing):
    """The most of the win that `seat` can get. `standing` sums up a spectator's table."""
    other, matches = 1 - seat, {}

    def value(match):
        if result := match.result:
            return (seat in result.winners) / len(result.winners)
        key = standing(match.view(None)["table"])
        matches.setdefault(key, match)
        return best(key)

    @cache
    def best(key):
        match = matches[key]
        mix = [(match.play(other, move), chance) for move, chance in opponent(match.view(other))]
        return max(
            sum(chance * value(waiting.play(seat, move)) for waiting, chance in mix)
            for move in match.legal_moves(seat)
        )

    return value(start)


def worth(view):
    """The share of the win that the coach gives the seat."""
    return sum(each.probability * each.value for each in tablefolk.advise(view))


def frequencies(view, level, draws):
    """How often a bot plays each of the legal moves."""
    bot = tablefolk.bot(view["game"], level, seed=1)
    counts = Counter(view["legal_moves"].index(bot.choose(view)) for _ in range(draws))
    return [counts[index] / draws for index in range(len(view["legal_moves"]))]
