"""The coach's words are true, and its marks show what they say."""

import re

import pytest
from msgspec.structs import replace

import tablefolk
from tablefolk.bots.review import coach_of, hint, review, verdict_on
from tablefolk.bots.simulation import play_game
from tablefolk.engine.messages import Translatable, json_writer
from tablefolk.engine.records import last_position, positions
from tablefolk.engine.rules import package_of
from tablefolk.games.pocket_orchard.rules import FRUITS, harvest
from tablefolk.games.tiny_plan.rules import played_round
from tests.coach.games import auction, journey, seating
from tests.coach.search import Search
from tests.coach.test_proofs import auction_standing, plan_standing
from tests.games.margin_meadow.boards import play


def reasons(game, key, **options):
    """In every position, the reason for each of the expert's moves and against each fault."""
    start, coach = last_position(tablefolk.start(game, options=options).record()), coach_of(game)
    for state in Search(start.rules, key).reachable(start.state):
        view = replace(start, state=state).view(0)
        advice = coach.advise(view)
        best = max(advice, key=lambda each: each.probability).move
        for each in advice:
            is_fault = verdict_on(each, advice) in ("slip", "mistake")
            if is_fault or each.probability:
                played, better = (each.move, best) if is_fault else (None, each.move)
                reason = coach.reason(view, played, better)
                json_writer(None)(Translatable(package_of(game), reason.phrase))
                yield (
                    view,
                    played,
                    better,
                    reason.phrase.key[6:],
                    reason.phrase.gaps,
                    marked(reason),
                )


def marked(reason):
    return {mark.kind: mark.cells or mark.numbers for mark in reason.marks}


def test_what_five_auctions_says_of_a_bid_is_true_in_every_position():
    said = set()
    for view, played, better, idea, gaps, _ in reasons("five-auctions", auction_standing, budget=5):
        (purse, theirs), bid = view.table.counters, better.counters
        lead = view.table.scores[0] - view.table.scores[1]
        assert {
            "outbid": played and played.counters <= gaps["reply"] < bid,
            "held_off": played and played.counters < gaps["reply"] == bid,
            "too_much": played and played.counters > bid and gaps["later"],
            "halfway": played and bid < played.counters < gaps["bold"] <= purse,
            "hope_for_waste": gaps["reply"] > bid,
            "hope_for_tie": gaps["reply"] == bid,
            "hope_for_prize": gaps["reply"] < bid,
            "tie_break": abs(lead) == 5 == view.table.prize,
            "last_prize": bid == purse,
            "richer": bid > theirs,
        }.get(idea, True)
        said.add(idea)
    assert said >= {"outbid", "held_off", "too_much", "tie_break", "last_prize", "richer"}
    assert said >= {"halfway", "hope_for_waste", "hope_for_tie", "hope_for_prize"}


def test_what_tiny_plan_says_of_an_order_is_true_in_every_position():
    said = set()
    for _, played, better, idea, gaps, marks in reasons("tiny-plan", plan_standing):
        reply = marks["reply"]
        own, other = played_round((better.order, reply)).points
        if played:
            at = gaps["space"] - 1
            assert played.order[at] <= reply[at] <= better.order[at] > played.order[at]
        elif idea == "steady":
            assert other - own == gaps["risk"] <= gaps["lead"]
        elif idea == "gives_way":
            assert better.order[gaps["space"] - 1] == gaps["card"] < reply[gaps["space"] - 1]
            assert gaps["own"] == own > other == gaps["other"]
        else:
            assert own - other == gaps["margin"] > 0 < gaps["behind"]
        said.add(idea)
    assert said == {"wasted", "too_low", "steady", "gives_way", "lost", "long_shot"}


def test_an_overbid_shows_the_counters_that_have_to_last():
    tip = review(auction("6 0").record()).decisions[0].hint
    assert "leaves you 6 counters for the 14 points still to come" in tip.reason["en"]
    assert marked(tip) == {"hands": (6,), "later": (2, 3, 4, 5)}


def test_a_cut_shows_the_group_that_it_prevents():
    tip = review(play("c1 b2 a4 d2 b4 a2 c4").record()).decisions[-1].hint
    assert tip.reason["en"] == (
        "c2 cuts between their groups. If they get it, they have one group of 4 counters. "
        "After your c4, they can answer c2 and win, whatever you do."
    )
    assert marked(tip) == {"theirs": ((1, 0), (1, 1), (1, 2), (1, 3)), "answer": ((1, 2),)}


def test_the_answer_that_is_said_to_punish_a_square_does():
    record = play_game("margin-meadow", ["easy", "easy"], {}, 1).record()
    faults = [each for each in review(record).decisions if "answer" in marked(each.hint)]
    assert faults
    for each in faults:
        match = tablefolk.replay(record | {"events": record["events"][: each.event + 1]})
        theirs = {(*a.move["cell"],): a.value for a in tablefolk.advise(match.view(1 - each.seat))}
        assert theirs[marked(each.hint)["answer"][0]] == 1 - each.played.value > 0


def test_a_move_with_next_to_no_chance_left_is_not_praised():
    decisions = review(play_game("pocket-orchard", ["easy", "medium", "medium"], {}, 104).record())
    hopeless = [each for each in decisions.decisions if each.before < 0.01 and not each.exact]
    assert {each.verdict for each in hopeless} == {"lost"}


def test_a_detour_is_a_slip_even_if_the_group_arrives_and_the_short_way_is_shown():
    decisions = review(journey("d3 d4 d3 e3 f3 f2 f1 e1 d1").record()).decisions
    (detour,) = [each for each in decisions if each.verdict != "good"]
    assert (detour.verdict, detour.loss) == ("slip", 0)
    assert "takes 6 segments, and by d4 it takes 8" in detour.hint.reason["en"]
    way = marked(detour.hint)["route"]
    assert (way[0], way[-1], len(way)) == ((2, 3), (0, 3), 1 + 6)


def test_the_orchard_that_is_shown_has_the_harvest_that_is_promised():
    record = play_game("pocket-orchard", ["easy", "easy"], {}, 2).record()
    tips = [each.hint for each in review(record).decisions if "dream" in marked(each.hint)]
    assert len(tips) > 2
    for tip in tips:
        score = harvest(tuple(FRUITS[kind] for kind in marked(tip)["dream"])).score
        assert re.search(f"(reach|grow to) {score} points", tip.reason["en"])


def test_last_seat_points_only_at_cards_that_others_hold_and_quotes_no_odds():
    pointed = 0
    for seed in range(20):
        for position in positions(play_game("last-seat", ["easy"] * 3, {}, seed).record()):
            if len(position.awaited) == 3:
                view = position.view(0)
                tip = hint(view)
                assert {*marked(tip)["cards"]} <= {*view.table.hands[1], *view.table.hands[2]}
                assert "%" not in tip.reason["en"]
                pointed += bool(marked(tip)["cards"])
    assert pointed > 10


def test_a_last_card_is_no_choice():
    decisions = review(seating("123", "231", "312", "454", "545").record()).decisions
    assert [each.verdict for each in decisions[-3:]] == ["forced"] * 3


def test_a_review_of_endless_plans_is_refused():
    record = journey("").record()
    plan = {"type": "plan", "cells": [[2, 3], [2, 2], [2, 3]]}
    record["events"] += [{"seat": turn % 2, "move": plan} for turn in range(5000)]
    with pytest.raises(tablefolk.BadRecord, match="far longer than any game"):
        review(record)
