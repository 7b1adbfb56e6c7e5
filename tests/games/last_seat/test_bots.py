from functools import cache
from itertools import product
from math import prod
from random import Random

import numpy as np
import pytest

import tablefolk
from benchmarks.games.last_seat import best_reply, expert
from tablefolk.bots.review import hint, review
from tablefolk.bots.simulation import interval, play_game
from tablefolk.engine.records import last_position
from tablefolk.engine.rules import share_of_win
from tablefolk.games.last_seat import equilibrium
from tablefolk.games.last_seat.standings import (
    after_reveals,
    card_values,
    from_keys,
    places,
    sure_cards,
)
from tablefolk.games.last_seat.views import outlook
from tests.support.sampling import sample


def bid(match, cards):
    for seat, card in enumerate(cards):
        match = match.play(seat, {"type": "bid", "card": card})
    return match


def play(players, *rounds):
    match = tablefolk.start("last-seat", players=players)
    for cards in rounds:
        match = bid(match, cards)
    return match


def random_rounds(players, count, seed):
    rng = Random(seed)
    return list(zip(*(rng.sample(range(1, 6), count) for _ in range(players)), strict=True))


def typed_view(match, seat):
    return last_position(match.record()).view(seat)


def test_the_best_reply_to_two_experts_wins_hardly_more_than_a_third():
    cards = sample((1, 2, 3, 4, 5), quick=(2, 3, 4, 5))  # as after a first round of three ones
    assert 1 / 3 - 1e-9 <= best_reply(3, 1, expert, cards) < 0.336


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_strategy_is_the_same_from_every_seat(players):
    for seed in range(sample(20, quick=4)):
        rounds = random_rounds(players, seed % 4, seed)
        order = Random(seed).sample(range(players), players)
        match = play(players, *rounds)
        moved = play(players, *([cards[seat] for seat in order] for cards in rounds))
        for new, old in enumerate(order):
            here, there = tablefolk.advise(match.view(old)), tablefolk.advise(moved.view(new))
            assert [each.probability for each in here] == [each.probability for each in there]
            assert [each.value for each in here] == pytest.approx([each.value for each in there])


@pytest.mark.parametrize("players", [3, 4, 5])
def test_no_card_gains_much_over_the_mix(players):
    for seed in range(60):
        advice = tablefolk.advise(play(players, *random_rounds(players, seed % 4, seed)).view(0))
        expected = sum(each.probability * each.value for each in advice)
        assert max(each.value for each in advice) - expected < 0.01


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_value_is_what_playing_on_like_the_expert_gives(players):
    def played_out(match, forced=None):
        if match.result:
            return share_of_win(match.result, 0)
        choices = [
            [(each.move["card"], each.probability) for each in advice if each.probability]
            for advice in (tablefolk.advise(match.view(seat)) for seat in range(players))
        ]
        choices[0] = [(forced, 1)] if forced else choices[0]
        return sum(
            prod(chance for _, chance in bids) * played_out(bid(match, [card for card, _ in bids]))
            for bids in product(*choices)
        )

    for seed in range(sample(4, quick=1)):
        match = play(players, *random_rounds(players, 2 if players == 3 else 3, seed))
        for each in tablefolk.advise(match.view(0)):
            assert each.exact or each.value == pytest.approx(1)
            assert each.value == pytest.approx(played_out(match, each.move["card"]))


@pytest.mark.parametrize(("players", "chair"), [(3, 1), (3, 2), (4, 1), (4, 2), (5, 1), (5, 2)])
def test_stored_values_follow_from_the_next_chair(players, chair):
    rounds = [(1,) * (players - 1) + (4,)] * (chair - 1)
    standings = outlook(typed_view(play(players, *rounds), 0)).standings
    in_order = cache(lambda *ordered: equilibrium.shares(np.array(ordered), chair + 1))
    later = [in_order(*sorted(each))[places(each)] for each in after_reveals(standings, chair)]
    values = card_values(np.array(later), equilibrium.mixes(standings, chair), chair)
    assert equilibrium.values(standings, chair) == pytest.approx(values)


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [sample(("expert", "medium", 1000), quick=("expert", "easy", 80)), ("medium", "easy", 150)],
)
def test_each_level_beats_the_one_below(stronger, weaker, games):
    levels = [stronger, weaker, weaker, weaker]
    results = [play_game("last-seat", levels, {}, seed).result for seed in range(games)]
    assert interval(share_of_win(result, 0) for result in results)[0] > 1 / 4


def test_the_expert_bids_as_often_as_it_advises():
    view, player = play(3).view(0), tablefolk.bot("last-seat", "expert", seed=1)
    moves = [player.choose(view) for _ in range(1000)]
    for each in tablefolk.advise(view):
        assert moves.count(each.move) / 1000 == pytest.approx(each.probability, abs=0.05)


def test_advice_does_not_depend_on_who_has_already_bid():
    match = play(4, (1, 2, 3, 3))
    assert tablefolk.advise(bid(match, (5, 5)).view(3)) == tablefolk.advise(match.view(3))


def test_the_coach_has_a_reason_of_each_kind():
    reasons = " ".join(
        hint(typed_view(play(3, *random_rounds(3, seed % 5, seed)), 0)).reason["en"]
        for seed in range(120)
    )
    for words in ("last card", "a pair", "cancel out", "from them", "save your", "is enough"):
        assert words in reasons


def test_a_review_tells_a_bad_choice_from_bad_luck():
    decisions = [
        decision
        for seed in range(15)
        for decision in review(play(3, *random_rounds(3, 5, seed)).record()).decisions
    ]
    assert {"mistake", "unlucky"} <= {each.verdict for each in decisions}
    assert all(each.played.probability < 0.05 for each in decisions if each.verdict == "mistake")


@pytest.mark.parametrize(
    "damage", [{"scores": [40, 0, 0]}, {"hands": [[9], [1], [2]]}, {"rounds": []}]
)
def test_a_view_of_an_impossible_table_is_refused(damage):
    view = play(3, (1, 2, 3)).view(0)
    with pytest.raises(tablefolk.BadSetup, match="no game leads"):
        tablefolk.advise({**view, "table": {**view["table"], **damage}})


def test_with_a_sure_win_in_hand_the_expert_leaves_the_equilibrium_for_it():
    standings = from_keys(equilibrium._table(4)["keys4"], 4)
    sure = sure_cards(standings, 4)
    careless = np.argwhere(
        sure.any(axis=-1) & (equilibrium.mixes(standings, 4) * ~sure).any(axis=-1)
    )
    assert len(careless)
    for row, seat in careless:
        assert equilibrium.mix_for(standings[row], 4, seat) == sure[row, seat].tolist()
