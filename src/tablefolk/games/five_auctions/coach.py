"""Five Auctions' coach. It explains a bid by what it fights for and what it keeps."""

from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.coach import Advice, Coach
from tablefolk.games.five_auctions.rules import PRIZES, Bid, Seen
from tablefolk.games.five_auctions.solution import SOLUTION


class FiveAuctionsCoach(Coach[Seen, Bid]):
    mixes = True

    def advise(self, view: Seen) -> list[Advice]:
        return SOLUTION.advise(view)

    def name(self, move: Bid) -> Phrase:
        return Phrase("coach.bid", counters=move.counters)

    def reason(self, view: Seen, played: Bid | None, better: Bid) -> Phrase:
        prizes_left, _, purse, other_purse = SOLUTION.facing(view)
        prize, *later = PRIZES[-prizes_left:]
        spent = (played or better).counters
        return Phrase(
            f"coach.{self._point(view, played, better)}",
            prize=prize,
            later=sum(later),
            theirs=other_purse,
            played=spent,
            left=purse - spent,
            better=better.counters,
            kept=purse - better.counters,
        )

    def _point(self, view: Seen, played: Bid | None, better: Bid) -> str:
        """The name of the message that says most about the better bid."""
        standing = prizes_left, lead, purse, _ = SOLUTION.facing(view)
        if not purse:
            return "forced"
        if settled := SOLUTION.settled_by(standing, better.counters):
            return settled
        if prizes_left == 1:
            return "tie_break" if abs(lead) == PRIZES[-1] else "last_prize"
        if played is not None:
            advice = self.advise(view)
            if advice[better.counters].value - advice[played.counters].value < 1e-9:
                return "as_good"
            return "too_much" if played.counters > better.counters else "too_little"
        return {0: "let_go", purse: "all_in"}.get(better.counters, "fight")


COACH = FiveAuctionsCoach()
