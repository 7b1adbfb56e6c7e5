from collections import Counter

import pytest

import tablefolk
from tablefolk.engine.records import last_position
from tablefolk.games.pocket_orchard.rules import RULES, harvest
from tests.games.pocket_orchard.tables import after_turns, plant, tiles, with_market


def score(diagram):
    return harvest(tiles(diagram)).score


def draws(match):
    return [event["chance"]["fruit"] for event in match.record()["events"] if "chance" in event]


def test_pairs_count_across_and_down_but_not_diagonally_or_round_the_edge():
    assert score("""
        a a p
        p a .
        . . a
    """) == 1 + 1  # fmt: skip


def test_a_mixed_row_scores_three_and_a_mixed_column_nothing():
    assert score("a p u  . . .  . . .") == 3
    assert score("a . .  p . .  u . .") == 0
    assert score("a p .  . . .  . . .") == 0


def test_the_worked_example_shows_its_reasons():
    orchard = harvest(tiles("a p u  a p u  a a u"))
    assert (orchard.pair_points, orchard.row_points, orchard.score) == (6, 6, 12)
    assert orchard.mixed_rows == (0, 1)
    assert ((2, 0), (2, 1)) in orchard.pairs


def test_three_stripes_make_fifteen_and_one_fruit_only_twelve():
    assert score("u a p " * 3) == 15
    assert score("a " * 9) == 12


def test_the_first_tile_goes_anywhere_and_later_ones_touch_along_a_side():
    match = with_market("aaaa")
    assert len(match.legal_moves(0)) == 9
    match = match.play(0, plant("apple", 0, 0)).play(1, plant("apple", 1, 1))
    assert {tuple(move["cell"]) for move in match.legal_moves(0)} == {(0, 1), (1, 0)}


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (plant("apple", 1, 1), "not_touching"),
        (plant("apple", 0, 0), "square_taken"),
        (plant("apple", -1, 0), "outside_orchard"),
        (plant("apple", 0, 3), "outside_orchard"),
    ],
)
def test_a_refusal_names_its_rule(move, code):
    match = with_market("aaaa").play(0, plant("apple", 0, 0)).play(1, plant("apple", 1, 1))
    with pytest.raises(tablefolk.IllegalMove) as refused:
        match.play(0, move)
    assert refused.value.code == code


def test_only_fruit_in_the_market_can_be_taken():
    with pytest.raises(tablefolk.IllegalMove) as refused:
        with_market("aapp").play(0, plant("plum", 0, 0))
    assert refused.value.code == "not_in_market"


def test_a_draw_is_as_likely_as_the_tiles_left_make_it():
    match = with_market("aaap").play(0, plant("apple", 0, 0))
    record = match.record()
    state = last_position({**record, "events": record["events"][:-1]}).state
    assert [weight for _, weight in RULES.chances(state)] == [9, 11, 12]


def test_the_market_is_not_refilled_after_the_last_turn():
    assert len(draws(after_turns(18))) == 4 + 17


def test_four_players_use_every_tile_and_their_market_shrinks():
    markets = [after_turns(turn, 4).view(None)["table"]["market"] for turn in range(32, 37)]
    assert [4 - market.count(None) for market in markets] == [4, 3, 2, 1, 0]
    assert Counter(draws(after_turns(36, 4))) == {"apple": 12, "pear": 12, "plum": 12}


def test_the_highest_harvest_wins_and_a_tie_is_shared():
    counts = set()
    for seed in range(25):
        match = after_turns(27, 3, seed)
        scores = [orchard["score"] for orchard in match.view(None)["table"]["orchards"]]
        assert list(match.result.scores) == scores
        assert match.result.winners == tuple(s for s in range(3) if scores[s] == max(scores))
        counts.add(len(match.result.winners))
    assert counts >= {1, 2}


def test_a_view_says_what_each_move_would_score():
    match = after_turns(10)
    view = match.view(0)
    now = view["table"]["orchards"][0]["score"]
    after = [match.play(0, move).view(0)["table"]["orchards"][0] for move in view["legal_moves"]]
    assert view["table"]["gains"] == [orchard["score"] - now for orchard in after]
    assert any(view["table"]["gains"])
