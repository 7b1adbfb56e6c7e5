"""The rules and rulings of Common Ground."""

from itertools import chain

import pytest

import tablefolk
from tablefolk.engine.parts.room import Seating
from tablefolk.engine.records import last_position, public_record
from tablefolk.games.common_ground.matching import WordSet
from tablefolk.games.common_ground.moves import Abstain, Agree, Link
from tablefolk.games.common_ground.room import ROOM
from tablefolk.games.common_ground.rules import MOST_SET_ASIDE, RULES
from tests.games.common_ground.table import (
    GAME,
    SCRAPS,
    at_a_pair,
    at_the_bowl,
    board_of,
    everyone,
    linked,
    matched,
    rescued,
    set_aside,
    unmatched,
)
from tests.support.kits import random_game


def refusal(match, seat, **move):
    with pytest.raises(tablefolk.IllegalMove) as refused:
        match.play(seat, move)
    return refused.value.code


def played_out(match):
    while match.to_act:
        match = matched(match)
    return match


def prompts_of(match):
    return [prompt for pair in board_of(match)["pairs"] for prompt in pair["prompts"]]


@pytest.mark.parametrize("language", RULES.info.word_languages)
def test_the_pack_holds_400_different_nouns(language):
    pack = RULES.pack(language)
    seen = WordSet((), language)
    for noun in pack:
        assert noun not in seen
        seen.add(noun)
    assert len(pack) >= 400


def test_everyone_writes_four_nouns():
    match = tablefolk.start(GAME)
    assert refusal(match, 0, type="nouns", words=["a", "b", "c"]) == "four_nouns"
    assert refusal(match, 0, type="nouns", words=["a", "b", "c", " ?! "]) == "no_word"
    assert refusal(match, 0, type="nouns", words=["a", "b", "c", "d" * 41]) == "too_long"


def test_duplicates_count_once_and_the_bowl_is_alphabetical():
    match = at_the_bowl([["Moon", "cat", "ice cream", "cats"], ["moon!", "Ant"] * 2, ["cat"] * 4])
    assert board_of(match)["bowl"] == ["Ant", "cat", "ice cream", "Moon"]
    assert board_of(match)["variants"] == [["cat", "cats"]]
    assert board_of(set_aside(match, 0, "cat"))["variants"] == []


def test_nouns_that_only_look_alike_all_stay_in_the_bowl():
    scraps = [["Eis", "Dach", "Ball", "Tal"], ["Eisen", "Dachs", "Ballen", "Taler"], SCRAPS[2]]
    assert len(board_of(at_the_bowl(scraps, language="de"))["bowl"]) == 12


def test_without_own_nouns_every_prompt_comes_from_the_pack():
    pack = ["mouse", "mice", "ice-cream", "icecream", *"abcdefghij"]
    for seed in range(5):
        match = tablefolk.start(GAME, seed=seed, options={"own_nouns": False, "words": pack})
        assert board_of(match, 0)["worn"] == []
        prompts = prompts_of(played_out(match))
        assert set("abcdefghij") < set(prompts) < set(pack)
        assert len({"mouse", "mice"} & set(prompts)) == 1


def test_a_hosts_pack_is_played_unless_the_host_asks_for_own_nouns_too():
    tried = [{}, {"words": ["anvil"]}, {"words": ["anvil"], "own_nouns": True}]
    options = [ROOM.options_for(chosen, Seating(3, (), "en")) for chosen in tried]
    assert [each["own_nouns"] for each in options] == [True, False, True]


def test_a_full_bowl_needs_no_pack_and_no_prompt_is_used_twice():
    assert sorted(prompts_of(played_out(at_a_pair()))) == sorted(chain(*SCRAPS[:3]))


def test_the_pack_tops_the_bowl_up_with_words_that_have_not_turned_up():
    pack = ["Cows", "cloud", *"abcdefghij"]
    prompts = prompts_of(played_out(at_a_pair("cow", "cloud", words=pack)))
    assert set(prompts[:2]) == {"cow", "cloud"}
    assert sorted(prompts[2:]) == list("abcdefghij")


def test_a_short_pack_is_followed_by_the_built_in_one():
    prompts = prompts_of(played_out(at_a_pair("cow", "cloud", words=["anvil"])))
    assert prompts[2] == "anvil"
    assert len(set(prompts[3:]) & set(RULES.pack("en"))) == 9


def test_fresh_words_come_before_those_of_earlier_games():
    stale, fresh = [f"old{n}" for n in range(30)], [f"new{n}" for n in range(10)]
    match = played_out(at_a_pair("cow", "cloud", words=stale + fresh, stale=stale))
    assert sorted(prompts_of(match)[2:]) == fresh
    assert set(RULES.words_used(last_position(match.record()).state)) == {"cow", "cloud", *fresh}


def test_a_record_cannot_draw_past_the_bowl_or_draw_a_word_again():
    for match, word in (at_a_pair(), "zebra"), (matched(at_a_pair("cow", "cloud")), "COW"):
        record = match.record()
        record["events"][-1]["chance"]["word"] = word
        with pytest.raises(tablefolk.BadRecord, match="cannot be rolled or drawn"):
            tablefolk.replay(record)


def test_a_noun_set_aside_before_play_never_turns_up():
    match = set_aside(at_the_bowl(words=["goats", "anvil"]), 2, "goat")
    assert "goat" not in board_of(match)["bowl"]
    assert refusal(match, 1, type="set_aside", word="goat") == "not_a_prompt"
    prompts = set(prompts_of(played_out(everyone(match, "ready"))))
    assert prompts & {"goat", "goats", "anvil"} == {"anvil"}


def test_a_prompt_set_aside_on_the_table_is_replaced_and_links_start_again():
    match = linked(at_a_pair(), "odd", "even")
    first, second = board_of(match)["prompts"]
    after = set_aside(match, 0, first)
    assert board_of(after)["prompts"][0] not in (first, second)
    assert board_of(after)["prompts"][1] == second
    assert after.to_act == (0, 1, 2)
    assert board_of(after, 1)["own_link"] is None


def test_six_pairs_can_be_played_after_the_most_set_asides():
    match = at_a_pair(words=["anvil"])
    for _ in range(MOST_SET_ASIDE):
        match = set_aside(match, 0, board_of(match)["prompts"][0])
    word = board_of(match)["prompts"][0]
    assert refusal(match, 0, type="set_aside", word=word) == "too_many_aside"
    assert played_out(match).result.scores == (6, 6, 6)


def test_nobody_learns_who_wrote_a_noun_or_set_one_aside():
    def game(scraps, objector):
        match = at_the_bowl(scraps).play(0, {"type": "ready"})
        yield (match := set_aside(match, objector, "kite"))
        match = linked(everyone(match, "ready"), "odd")
        yield (match := set_aside(match, objector, board_of(match)["prompts"][1]))
        yield played_out(match)

    one = [["Cow", "cloud", "piano", "ladder"], SCRAPS[1], ["cow", "apple", "ship", "tent"]]
    other = [["tent", "cow", "kite", "piano"], ["Cow", "ship", "moon", "apple"]]
    other.append(["goat", "spoon", "cloud", "ladder"])
    for first, second in zip(game(one, 0), game(other, 2), strict=True):
        assert all(first.view(seat) == second.view(seat) for seat in (0, 1, 2, None))
    offered = [public_record(last_position(match.record())) for match in (first, second)]
    assert offered[0] == offered[1]
    assert tablefolk.replay(offered[0]).view(None) == first.view(None)


@pytest.mark.parametrize("own_nouns", [True, False])
@pytest.mark.parametrize("seed", range(6))
def test_the_offered_record_gives_no_seat_a_set_aside_and_ends_the_same(own_nouns, seed):
    match = random_game(GAME, 3, {"own_nouns": own_nouns}, seed=seed)[-1]
    offered = public_record(last_position(match.record()))
    asides = [event for event in offered["events"] if "set_aside" in str(event)]
    assert len(asides) == board_of(match)["aside"] > 0
    assert all(event.keys() == {"chance"} for event in asides)
    assert tablefolk.replay(offered).view(None) == match.view(None)
    assert public_record(last_position(offered)) == offered


def test_nouns_and_links_stay_secret_until_all_are_in():
    writing = tablefolk.start(GAME).play(0, {"type": "nouns", "words": ["walrus"] * 4})
    for match in writing, linked(at_a_pair(), "walrus", "odd"):
        knowing = [seat for seat in (0, 1, 2, None) if "walrus" in str(match.view(seat))]
        assert knowing == [0]


def test_once_play_begins_the_bowl_shows_only_how_full_it_is():
    table = board_of(at_a_pair(), 0)
    assert (table["bowl"], table["in_bowl"]) == ([], 10)


def test_a_link_is_one_word_and_not_a_prompt():
    match = at_a_pair("cow", "cloud")
    assert refusal(match, 0, type="link", word="white fluff") == "one_word"
    assert refusal(match, 0, type="link", word="COWS!") == "is_a_prompt"
    assert refusal(match, 0, type="link", word="a" + "\u0301\u0316" * 20_000) == "too_long"
    assert refusal(match, 0, type="link", word="…") == "no_word"
    assert refusal(linked(match, "snow-white"), 0, type="link", word="milk") == "already_linked"


def test_links_are_revealed_together_with_matches_grouped():
    match = linked(at_a_pair(players=4), "milk", "Berry", "odd", "berries!")
    assert board_of(match)["pairs"][0]["groups"] == [
        {"seats": [1, 3], "words": ["Berry", "berries"]},
        {"seats": [0], "words": ["milk"]},
        {"seats": [2], "words": ["odd"]},
    ]


def test_a_pair_scores_one_point_at_most():
    match = linked(at_a_pair(players=4), "odd", "odd", "even", "even")
    assert (board_of(match)["matches"], board_of(match)["rescues"]) == (1, 0)
    assert refusal(match, 0, type="propose", word="both") == "no_rescue_needed"


def test_a_rescue_needs_everyone_even_those_who_wanted_to_move_on():
    match = unmatched(at_a_pair()).play(2, {"type": "ready"})
    match = match.play(0, {"type": "propose", "word": "both"}).play(1, {"type": "agree"})
    assert (match.to_act, board_of(match)["rescues"]) == ((2,), 0)
    after = board_of(match.play(2, {"type": "agree"}))
    assert (after["rescues"], after["pairs"][0]["rescue"], after["phase"]) == (1, "both", "links")


def test_a_proposal_is_a_link_and_one_is_answered_at_a_time():
    match = unmatched(at_a_pair("cow", "cloud"))
    assert refusal(match, 0, type="propose", word="clouds") == "is_a_prompt"
    match = match.play(0, {"type": "propose", "word": "both"})
    assert refusal(match, 1, type="propose", word="other") == "one_proposal"


def test_after_a_no_the_table_tries_another_link_or_moves_on_without_a_point():
    match = unmatched(at_a_pair()).play(0, {"type": "propose", "word": "both"})
    match = match.play(1, {"type": "agree"}).play(2, {"type": "decline"})
    assert match.play(2, {"type": "propose", "word": "other"}).to_act == (0, 1)
    after = board_of(everyone(match, "ready"))
    assert (after["rescues"], after["phase"]) == (0, "links")


def test_a_rescue_does_not_wait_for_those_who_abstain():
    match = unmatched(at_a_pair()).play(2, {"type": "abstain"})
    match = match.play(0, {"type": "propose", "word": "both"}).play(1, {"type": "agree"})
    assert board_of(match)["rescues"] == 1
    assert unmatched(match).to_act == (0, 1, 2)


def test_a_person_back_in_a_bots_seat_has_a_say_again():
    match = unmatched(at_a_pair()).play(2, {"type": "abstain"})
    match = match.play(0, {"type": "propose", "word": "both"}).play(2, {"type": "decline"})
    assert (match.to_act, board_of(match)["proposal"]) == ((0, 1, 2), None)


def test_only_bots_abstain_in_a_room():
    state, seating = last_position(unmatched(at_a_pair()).record()).state, Seating(3, (2,), "en")
    assert ROOM.for_people(state, Agree(), seating)
    assert not ROOM.for_people(state, Abstain(), seating)


def test_the_result_is_the_groups_with_matches_and_rescues_apart():
    match = rescued(rescued(matched(matched(matched(at_a_pair())))))
    match = everyone(unmatched(match), "ready")
    assert (board_of(match)["matches"], board_of(match)["rescues"]) == (3, 2)
    assert (match.result.scores, match.result.winners) == ((5, 5, 5), (0, 1, 2))


def moment(match):
    return ROOM.moment(last_position(match.record()).state)


def test_links_share_a_moment_until_the_question_changes():
    match = at_a_pair()
    assert moment(linked(match, "odd", "even")) == moment(match)
    proposed = unmatched(match).play(0, {"type": "propose", "word": "both"})
    again = proposed.play(1, {"type": "decline"}).play(1, {"type": "propose", "word": "other"})
    changed = set_aside(match, 0, board_of(match)["prompts"][0])
    questions = [match, unmatched(match), proposed, again, everyone(again, "agree")]
    assert len(set(map(moment, questions))) == len(questions)
    assert moment(changed) != moment(match)


def test_a_link_can_be_taken_back_only_before_the_reveal():
    states = [last_position(linked(at_a_pair(), *"abc"[:n]).record()).state for n in (1, 2, 3)]
    assert ROOM.can_undo(states[0], Link("b"), states[1])
    assert not ROOM.can_undo(states[1], Link("c"), states[2])
    assert [ROOM.chat_allowed(state) for state in states] == [False, False, True]
