"""Five Auctions' bots: an even spender, a careful one, and the equilibrium."""

from random import Random

from tablefolk.bots.duel import Standing
from tablefolk.engine.parts.bots import Strategy
from tablefolk.games.five_auctions.rules import BIDS, Bid, Seen
from tablefolk.games.five_auctions.solution import SOLUTION, fair_bid

#: The standard deviation of a bid, in counters.
EASY_WOBBLE, MEDIUM_WOBBLE = 1.2, 0.7


def even_bid(standing: Standing, rng: Random) -> float:
    """About as much for each prize, whatever it is worth and whatever the other holds."""
    prizes_left, _, purse, _ = standing
    return rng.gauss(purse / prizes_left, EASY_WOBBLE)


def careful_bid(standing: Standing, rng: Random) -> float:
    """About the prize's part of the purse, and never more than is sure to take it."""
    _, _, _, other_purse = standing
    return min(rng.gauss(fair_bid(standing), MEDIUM_WOBBLE), other_purse + 1)


class Bots(Strategy[Seen, Bid]):
    def choose(self, view: Seen) -> Bid:
        standing = SOLUTION.facing(view)
        prizes_left, _, purse, _ = standing
        if self.level == "expert" or (self.level == "medium" and prizes_left == 1):
            return self.rng.choices(BIDS[: purse + 1], SOLUTION.mix(standing).tolist())[0]
        wish = (careful_bid if self.level == "medium" else even_bid)(standing, self.rng)
        return Bid(min(max(round(wish), 0), purse))


BOTS = Bots
