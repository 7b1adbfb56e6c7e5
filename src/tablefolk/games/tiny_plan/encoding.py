"""Tiny Plan for learning agents: 24 actions, the orders in ascending order."""

from tablefolk.engine.parts.encoding import Encoding, one_hot, seats_from
from tablefolk.games.tiny_plan.rules import CARDS, COMMITS, SPACES, Commit, Order, Seen, Variations


def _cards(order: Order | None) -> list[float]:
    """Which card lies at each space, or all zeros."""
    return [
        float(order is not None and order[place] == card)
        for place in range(len(SPACES))
        for card in CARDS
    ]


class TinyPlanEncoding(Encoding[Seen, Commit, Variations]):
    simultaneous = True

    def actions(self, players: int, options: Variations) -> tuple[Commit, ...]:
        return COMMITS

    def longest(self, players: int, options: Variations) -> int:
        return players * options.rounds

    def features(self, view: Seen) -> list[float]:
        """The round, the scores, the own locked order, and every order shown so far."""
        table, rounds = view.table, view.options.rounds
        seats = seats_from(view.seat, view.players)
        features = one_hot(len(table.rounds), rounds)
        features += [table.scores[seat] / (sum(SPACES) * rounds) for seat in seats]
        features += _cards(table.own_order)
        for played in table.rounds:
            for seat in seats:
                features += _cards(tuple(reveal.cards[seat] for reveal in played.reveals))
        return features + _cards(None) * len(seats) * (rounds - len(table.rounds))


ENCODING = TinyPlanEncoding()
