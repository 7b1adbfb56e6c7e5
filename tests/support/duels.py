"""What the tests of the solved two-player games ask of a coach and a bot."""

from collections import Counter

import tablefolk


def worth(view):
    """The share of the win that the coach gives the seat."""
    return sum(each.probability * each.value for each in tablefolk.advise(view))


def frequencies(view, level, draws):
    """How often a bot plays each of the legal moves."""
    bot = tablefolk.bot(view["game"], level, seed=1)
    counts = Counter(view["legal_moves"].index(bot.choose(view)) for _ in range(draws))
    return [counts[index] / draws for index in range(len(view["legal_moves"]))]
