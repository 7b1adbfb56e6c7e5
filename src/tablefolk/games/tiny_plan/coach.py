"""Tiny Plan's coach. It explains an order by the likely reply against which it matters most."""

from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.coach import Advice, Coach
from tablefolk.games.tiny_plan.rules import COMMITS, Commit, Seen, played_round
from tablefolk.games.tiny_plan.solution import MARGINS, SOLUTION

#: The most that the most cautious orders can lose a round by.
_SMALLEST_RISK = int(-MARGINS.min(axis=1).max())


def _spelled(move: Commit) -> str:
    return "-".join(map(str, move.order))


class TinyPlanCoach(Coach[Seen, Commit]):
    mixes = True

    def advise(self, view: Seen) -> list[Advice]:
        return SOLUTION.advise(view)

    def name(self, move: Commit) -> Phrase:
        return Phrase("coach.order", order=_spelled(move))

    def reason(self, view: Seen, played: Commit | None, better: Commit) -> Phrase:
        standing, row = SOLUTION.facing(view), COMMITS.index(better)
        if settled := SOLUTION.settled_by(standing, row):
            return Phrase(f"coach.{settled}", better=_spelled(better))

        shares, replies = SOLUTION.shares(standing), SOLUTION.mix(SOLUTION.opposite(standing))
        rival = 0 if played is None else shares[COMMITS.index(played)]
        gains = replies * (shares[row] - rival)
        reply = COMMITS[gains.argmax()]
        better_own, better_other = played_round((better.order, reply.order)).points
        example = {
            "better": _spelled(better),
            "reply": _spelled(reply),
            "better_own": better_own,
            "better_other": better_other,
        }
        if played is not None:
            if gains.sum() < 1e-9:
                return Phrase("coach.as_good", played=_spelled(played), better=_spelled(better))
            own, other = played_round((played.order, reply.order)).points
            return Phrase("coach.instead", played=_spelled(played), own=own, other=other, **example)
        _, lead = standing
        if lead >= _SMALLEST_RISK == -MARGINS[row].min():
            return Phrase("coach.steady", lead=lead, better=_spelled(better), worst=_SMALLEST_RISK)
        return Phrase("coach.answer", **example)


COACH = TinyPlanCoach()
