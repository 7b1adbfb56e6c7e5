"""The coach: advice on a view, and the review of a whole game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice, pairwise
from typing import Any, Literal

from msgspec import Struct, structs

from tablefolk.bots.player import parse_view, possible_view
from tablefolk.engine.errors import BadRecord, BadSetup, Refusal, error_from
from tablefolk.engine.messages import Phrase, Translatable
from tablefolk.engine.parts.coach import Advice, AnyCoach, Mark, is_sure
from tablefolk.engine.position import Position, plain
from tablefolk.engine.records import positions
from tablefolk.engine.rules import AnyView, package_of, share_of_win
from tablefolk.engine.shelf import part_of, rules_of

#: The shares of the win, given away or swung by luck, from which each is worth a mention.
SLIP, MISTAKE, LUCK = 0.03, 0.12, 0.15
#: An estimate must be this much further off before the coach calls a move a slip.
DOUBT = 0.03
_RARELY = 0.005
#: Only endless plans on a Shared Map make a longer game.
MOST_EVENTS = 500

#: A move is "forced" if there was no other, and "lost" if none left much chance against experts.
Verdict = Literal["good", "slip", "mistake", "unlucky", "lucky", "forced", "lost"]
TURNING_POINTS = ("slip", "mistake", "unlucky", "lucky")


class Weighed(Struct):
    """A move, with the expert's opinion of it."""

    move: Any
    name: Translatable
    probability: float
    value: float
    exact: bool


class Hint(Struct):
    best: Weighed
    reason: Translatable
    #: What the expert plays and how often, where choices are secret.
    mix: list[Weighed]
    #: What the reason points at on the board.
    marks: list[Mark]


class Decision(Struct):
    """One move of a reviewed game. Chances are the mover's share of the win."""

    #: The move's index among the record's events.
    event: int
    seat: int
    played: Weighed
    hint: Hint
    #: The chance with the expert's play, and at the mover's next decision or the end.
    before: float
    after: float
    #: What the choice gave away, and what the others' choices and the draws then added or took.
    loss: float
    luck: float
    exact: bool
    verdict: Verdict


class Review(Struct):
    game: str
    decisions: list[Decision]
    #: Each seat's share of the win, if the game is over.
    shares: list[float] | None


def advise(view: Mapping[str, Any]) -> list[Advice]:
    """The expert's opinion of each legal move in a view."""
    seen = parse_view(view)
    coach = coach_of(seen.game)
    with possible_view():
        advice = coach.advise(seen) if seen.legal_moves else ()
    return [structs.replace(each, move=plain(each.move)) for each in advice]


def coach_of(game: str) -> AnyCoach:
    info = rules_of(game).info
    coach: AnyCoach | None = part_of(game, "coach")
    if coach is None:
        raise error_from(BadSetup, Refusal("no_coach", game=info.name))
    return coach


def hint(view: AnyView) -> Hint:
    coach = coach_of(view.game)
    advice = coach.advise(view)
    return _hint(coach, view, advice, _ranked(advice)[0])


def review(record: Mapping[str, Any]) -> Review:
    steps = list(islice(positions(record), MOST_EVENTS + 2))
    last = steps[-1]
    info = last.rules.info
    coach = coach_of(info.id)
    if len(last.events) > MOST_EVENTS:
        raise error_from(BadRecord, Refusal("too_many_events", most=MOST_EVENTS))
    decisions = [
        _decide(coach, before, after)
        for before, after in pairwise(steps)
        if after.events[-1][0] is not None
    ]
    shares = None
    if result := last.result:
        seats = range(last.setup.players)
        shares = [share_of_win(result, seat, cooperative=info.cooperative) for seat in seats]
    if not info.cooperative:
        _look_ahead(decisions, shares, has_luck=coach.mixes or last.rules.chance_type is not None)
    for decision in decisions:
        if coach.mixes and decision.verdict == "good" and abs(decision.luck) >= LUCK:
            decision.verdict = "lucky" if decision.luck > 0 else "unlucky"
    return Review(info.id, decisions, shares)


def _look_ahead(decisions: list[Decision], shares: list[float] | None, *, has_luck: bool) -> None:
    """Fills in what had become of each chance by the mover's next decision."""
    ahead = dict(enumerate(shares or ()))
    for decision in reversed(decisions):
        decision.after = ahead.get(decision.seat, decision.played.value)
        decision.luck = decision.after - decision.played.value if has_luck else 0.0
        ahead[decision.seat] = decision.before


def _decide(coach: AnyCoach, before: Position, after: Position) -> Decision:
    seat, move = after.events[-1]
    assert seat is not None
    view = before.view(seat)
    advice = coach.advise(view)
    played = next(each for each in advice if each.move == move)
    best, verdict = _ranked(advice)[0], verdict_on(played, advice)
    if verdict in ("good", "lost") and coach.is_wasteful(view, move):
        verdict = "slip"
    if verdict in ("slip", "mistake"):
        tip = _hint(coach, view, advice, best, fault=played)
    else:
        # A move as good as the expert's is explained itself. A secret one must be in the mix.
        equal = is_sure(played) if coach.mixes else played.exact and played.value == best.value > 0
        tip = _hint(coach, view, advice, played if equal or played.probability >= _RARELY else best)
    chance = _chance(advice)
    return Decision(
        event=len(before.events),
        seat=seat,
        played=_weighed(coach, view, played),
        hint=tip,
        before=chance,
        after=played.value,
        loss=max(0.0, chance - played.value),
        luck=0.0,
        exact=played.exact and best.exact,
        verdict=verdict,
    )


def verdict_on(played: Advice, advice: Sequence[Advice]) -> Verdict:
    """What a move was worth beside the others, before any luck."""
    if len(advice) == 1:
        return "forced"
    if any(map(is_sure, advice)) and not is_sure(played):
        return "mistake"
    if all(each.value < SLIP for each in advice):
        return "lost"
    proven = played.exact and _ranked(advice)[0].exact
    loss = _chance(advice) - played.value - (0 if proven else DOUBT)
    # A move that the expert itself plays is never a fault.
    if loss >= SLIP and played.probability < 10 * _RARELY:
        return "mistake" if loss >= MISTAKE else "slip"
    return "good"


def _chance(advice: Sequence[Advice]) -> float:
    if any(map(is_sure, advice)):
        return 1.0
    return sum(each.probability * each.value for each in advice)


def _ranked(advice: Sequence[Advice]) -> list[Advice]:
    return sorted(advice, key=lambda each: (-each.probability, -each.value))


def _hint(
    coach: AnyCoach,
    view: AnyView,
    advice: Sequence[Advice],
    best: Advice,
    fault: Advice | None = None,
) -> Hint:
    reason = coach.reason(view, fault.move if fault else None, best.move)
    phrase = reason.phrase
    if is_sure(best) and len(advice) > 1 and not rules_of(view.game).info.cooperative:
        phrase = Phrase("coach.gave_up" if fault else "coach.sure", reason=phrase)
    mix = [each for each in _ranked(advice) if each.probability >= _RARELY] if coach.mixes else []
    return Hint(
        _weighed(coach, view, best),
        _text(view, phrase),
        [_weighed(coach, view, each) for each in mix],
        list(reason.marks),
    )


def _weighed(coach: AnyCoach, view: AnyView, advice: Advice) -> Weighed:
    name = _text(view, coach.name(advice.move))
    return Weighed(plain(advice.move), name, advice.probability, advice.value, advice.exact)


def _text(view: AnyView, phrase: Phrase) -> Translatable:
    return Translatable(package_of(view.game), phrase)
