"""Margin & Meadow's coach: what a square does on the board, and what it does to the result."""

from tablefolk.engine.grid import cell_name
from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.coach import Advice, Coach
from tablefolk.games.margin_meadow.board import (
    EDGES,
    FIELD,
    SQUARE,
    TWIN,
    Squares,
    beside,
    groups,
)
from tablefolk.games.margin_meadow.expert import Verdict, favourites, verdicts
from tablefolk.games.margin_meadow.rules import Place, Seen, State, best_group
from tablefolk.games.margin_meadow.views import state_of

_OUTCOMES = {0.0: "loses", 0.5: "draws", 1.0: "wins"}


class MeadowCoach(Coach[Seen, Place]):
    def advise(self, view: Seen) -> list[Advice]:
        state = state_of(view)
        chosen = favourites(state)
        return [
            Advice(each.move, (each.move in chosen) / len(chosen), each.value, each.exact)
            for each in verdicts(state)
        ]

    def name(self, move: Place) -> Phrase:
        return Phrase("coach.square", square=cell_name(move.cell))

    def reason(self, view: Seen, played: Place | None, better: Place) -> Phrase:
        state, square = state_of(view), cell_name(better.cell)
        if len(view.legal_moves) == 1:
            return Phrase("coach.only", square=square)
        by_move = {each.move: each for each in verdicts(state)}
        best = by_move[better]
        effect = _effect(state, SQUARE[better.cell])
        if played and by_move[played].value < best.value:
            worse = _outcome(by_move[played])
            gaps = {"played": cell_name(played.cell), "worse": worse, "outcome": _outcome(best)}
            return Phrase("coach.instead", square=square, effect=effect, **gaps)
        if best.slips and best.exact:
            key = "coach.trap" if best.value else "coach.last_hope"
            return Phrase(key, square=square, effect=effect, count=best.slips, replies=best.replies)
        return Phrase("coach.best", square=square, effect=effect, outcome=_outcome(best))


def _outcome(verdict: Verdict) -> Phrase:
    certainty = "proven" if verdict.exact else "likely"
    return Phrase(f"coach.{certainty}.{_OUTCOMES[verdict.value]}")


def _effect(state: State, square: Squares) -> Phrase:
    """The most telling thing that a counter on the square does."""
    own = state.own
    other = FIELD - state.free - own
    touched, cut = _groups_beside(square, own), _groups_beside(square, other)
    if len(touched) > 1 and sum(touched).bit_count() >= sum(cut).bit_count():
        return Phrase("coach.effects.joins")
    if len(cut) > 1:
        return Phrase("coach.effects.cuts")
    if len(touched) > 1:
        return Phrase("coach.effects.joins")
    for counters, effect in ((own, "reaches"), (other, "guards")):
        meadow = best_group(counters + square)[2]
        if meadow & square and meadow != square:
            for edge, squares in EDGES.items():
                if meadow & squares == square:
                    return Phrase(f"coach.effects.{effect}", edge=Phrase(f"coach.edges.{edge}"))
    grows, blocks = (beside(square) & best_group(counters)[2] for counters in (own, other))
    if grows or blocks:
        effect = "grows_and_blocks" if grows and blocks else "grows" if grows else "blocks"
        return Phrase(f"coach.effects.{effect}")
    if TWIN[square] == state.last:
        return Phrase("coach.effects.mirrors")
    room = (beside(square) & state.free).bit_count()
    return Phrase("coach.effects.room", count=room) if room else Phrase("coach.effects.fills")


def _groups_beside(square: Squares, counters: Squares) -> list[Squares]:
    return [group for group in groups(counters) if group & beside(square)]


COACH = MeadowCoach()
