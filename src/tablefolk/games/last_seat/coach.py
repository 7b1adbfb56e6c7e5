"""Last Seat's coach: the expert's mix, and what a card is for when the others bid like experts."""

from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.coach import Advice, Coach
from tablefolk.games.last_seat import equilibrium
from tablefolk.games.last_seat.rules import CHAIRS, Bid, Seen, claimant
from tablefolk.games.last_seat.views import Outlook, outlook

#: From this chance on, what a card may do is worth a mention.
_OFTEN = 0.25


class SeatCoach(Coach[Seen, Bid]):
    mixes = True

    def advise(self, view: Seen) -> list[Advice]:
        seen = outlook(view)
        mix = equilibrium.mixes(seen.standings, seen.chair)[seen.seat]
        values = equilibrium.values(seen.standings, seen.chair)[seen.seat].clip(0, 1)
        return [
            Advice(move, float(chance), float(value), exact=True)
            for move, chance, value in zip(view.legal_moves, mix, values, strict=True)
        ]

    def name(self, move: Bid) -> Phrase:
        return Phrase("coach.card", card=move.card)

    def reason(self, view: Seen, played: Bid | None, better: Bid) -> Phrase:
        seen, card = outlook(view), better.card
        if seen.chair == CHAIRS[-1]:
            return Phrase("coach.last", card=card)
        does = _effects(seen, card)
        if does["takes"] >= max(_OFTEN, does["blocks"]):
            key = "pairs" if seen.neighbour == seen.seat else "takes"
            key = "slips" if does["slips"] > does["takes"] / 2 else key
            chance = does["takes"]
        elif card == min(seen.hand) and does["blocks"] < 2 * _OFTEN:
            return Phrase("coach.saves", card=card, high=max(seen.hand), chair=seen.chair)
        elif does["blocks"] >= _OFTEN:
            key, chance = "blocks", does["blocks"]
        else:
            kept = ", ".join(str(each) for each in seen.hand if each != card)
            return Phrase("coach.keeps", card=card, kept=kept, chair=seen.chair)
        gaps = {"card": card, "chair": seen.chair, "points": seen.points}
        return Phrase(f"coach.{key}", percent=round(100 * chance), **gaps)


def _effects(seen: Outlook, card: int) -> dict[str, float]:
    """How often the card takes the chair, does so under higher twins, or blocks a rival's claim."""
    does = dict.fromkeys(("takes", "slips", "blocks"), 0.0)
    mixes = equilibrium.mixes(seen.standings, seen.chair).tolist()
    for cards, chance in seen.reveals(card, mixes):
        others = cards[: seen.seat] + cards[seen.seat + 1 :]
        if claimant(cards) == seen.seat:
            does["takes"] += chance
            does["slips"] += chance * (max(cards) > card)
        elif (rival := claimant(others)) is not None and others[rival] == card:
            does["blocks"] += chance
    return does


COACH = SeatCoach()
