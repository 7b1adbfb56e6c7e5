"""Five Auctions for learning agents: an action's id is its bid."""

from tablefolk.engine.parts.encoding import Encoding, one_hot, seats_from
from tablefolk.games.five_auctions.rules import BIDS, PRIZES, Bid, Seen, Variations


class FiveAuctionsEncoding(Encoding[Seen, Bid, Variations]):
    simultaneous = True

    def actions(self, players: int, options: Variations) -> tuple[Bid, ...]:
        return BIDS[: options.budget + 1]

    def longest(self, players: int, options: Variations) -> int:
        return players * len(PRIZES)

    def features(self, view: Seen) -> list[float]:
        """The prize, the own hidden bid, and each seat's score, purse and bids so far."""
        table, budget = view.table, view.options.budget
        features = one_hot(len(table.auctions), len(PRIZES)) + one_hot(table.own_bid, budget + 1)
        for seat in seats_from(view.seat, view.players):
            features.append(table.scores[seat] / sum(PRIZES))
            features += one_hot(table.counters[seat], budget + 1)
            features += [auction.bids[seat] / budget for auction in table.auctions]
            features += [0.0] * (len(PRIZES) - len(table.auctions))
        return features


ENCODING = FiveAuctionsEncoding()
