from itertools import pairwise

import pytest

import tablefolk
from tablefolk.engine.errors import Refusal
from tablefolk.engine.parts.room import Seating
from tablefolk.engine.records import last_position
from tablefolk.engine.shelf import translator_of
from tablefolk.engine.words import fold
from tablefolk.games.three_marks import rules
from tablefolk.games.three_marks.moves import Choose, Guess, Send
from tablefolk.games.three_marks.room import ROOM
from tablefolk.games.three_marks.rules import RULES
from tests.games.three_marks.tables import LINE, NOUNS, chosen, dealt, finished, sent, table, turn

READY, FOUL = {"type": "ready"}, {"type": "foul"}


def refusal(match, seat, move):
    with pytest.raises(tablefolk.IllegalMove) as refused:
        match.play(seat, move)
    return refused.value.code


def add(word):
    return {"type": "add", "word": word}


def typed(*words, **options):
    match = tablefolk.start("three-marks", seed=1, options=options)
    for index, word in enumerate(words):
        match = match.play(index % 2, add(word))
    return match


def state(match):
    return last_position(match.record()).state


def bank(match):
    return state(match.play(0, READY).play(1, READY)).bank


def test_the_pack_fills_up_what_the_players_typed():
    nouns = bank(typed("Grandma", "FISH", words=NOUNS))
    assert nouns[:2] == ("Grandma", "FISH")
    assert len({fold(noun) for noun in nouns}) == len(nouns) == 12


def test_the_bank_stays_open_until_both_are_ready():
    match = typed("owl").play(0, READY)
    assert match.to_act == (1,)
    match = match.play(1, {"type": "remove", "word": "owl"}).play(1, add("yak"))
    assert table(match)["typed"] == ["yak"]


@pytest.mark.parametrize("again", ["Bär", "bär ", "BAER", "Ba\u0308r", "“Bär!”"])
def test_the_nouns_differ_however_they_are_typed(again):
    assert refusal(typed("Bär"), 1, add(again)) == "noun_twice"


def test_a_noun_and_its_plural_are_not_different():
    for again in ("cats", "mouse", "icecream"):
        assert refusal(typed("cat", "mice", "ice-cream"), 1, add(again)) == "noun_alike"
    assert table(typed("Eis", "Eisen", language="de"))["typed"] == ["Eis", "Eisen"]


def test_the_pack_adds_no_plural_or_singular_even_if_that_leaves_it_short():
    nouns = bank(typed("keys", words=[*NOUNS[:10], "moons", "tents"]))
    assert len(nouns) == 12
    assert not any(f"{noun}s" in nouns for noun in nouns)


@pytest.mark.parametrize("version", [1, 2])
def test_a_heap_of_combining_marks_is_refused_before_it_is_tidied(version, monkeypatch):
    monkeypatch.setattr(rules, "tidy", pytest.fail)
    heap = "a" + "\u0301\u0316" * 20_000
    record = {**typed().record(), "rules": version}
    assert refusal(tablefolk.replay(record), 0, add(heap)) == "noun_too_long"
    drawn = {
        "options": {"own_nouns": False},
        "events": [{"chance": {"type": "fill", "word": heap}}],
    }
    with pytest.raises(tablefolk.BadRecord):
        tablefolk.replay({**record, **drawn})


def test_the_bank_takes_twelve_nouns_of_a_sensible_length():
    assert refusal(typed(*NOUNS), 0, add("yak")) == "bank_full"
    assert refusal(typed(), 0, add(" ?! ")) == "no_noun"
    assert refusal(typed(), 0, add("y" * 41)) == "noun_too_long"
    assert bank(typed(*NOUNS)) == tuple(NOUNS)


def test_a_pack_needs_twelve_different_nouns():
    with pytest.raises(tablefolk.BadSetup, match="has 11"):
        typed(words=[*NOUNS[:11], "Fish"])


def test_nouns_of_earlier_games_come_last():
    fresh = RULES.pack("en")[:12]
    assert set(bank(typed(stale=RULES.pack("en")[12:]))) == set(fresh)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_built_in_pack_has_150_different_nouns(language):
    assert len(set(map(fold, RULES.pack(language)))) == len(RULES.pack(language)) >= 150


def test_only_the_sender_sees_the_word_until_the_guess():
    for match in (chosen(dealt(), "key"), sent(dealt(), "key")):
        assert [table(match, seat)["own_word"] for seat in (0, 1, None)] == ["key", None, None]


def test_nobody_sees_the_cards_that_lie_face_down():
    other = dealt([*NOUNS[:4], "yak"])
    assert all(other.view(seat) == dealt().view(seat) for seat in (0, 1, None))


@pytest.mark.parametrize(("guess", "score"), [("moon", 1), ("tent", 0)])
def test_the_senders_card_is_replaced_whatever_was_guessed(guess, score):
    after = table(turn(dealt(), "moon", guess))
    first, fresh, *rest = after["cards"]
    assert [first, *rest] == ["fish", "key", "tent"]
    assert fresh in NOUNS[4:]
    assert (after["score"], after["sender"], after["reader"]) == (score, 1, 0)


@pytest.mark.parametrize("right", [0, 5, 8])
def test_eight_turns_give_one_shared_score(right):
    match = finished(right)
    assert list(match.result.scores) == [right, right]
    assert len({each["word"] for each in table(match)["turns"]}) == 8
    assert [each["strokes"] for each in table(match)["turns"]] == [LINE] * 8


@pytest.mark.parametrize(
    ("strokes", "code"),
    [
        ([], "empty_stroke"),
        ([[[1, 1]], []], "empty_stroke"),
        (LINE * 4, "too_many_strokes"),
        ([[[0, 0]] * 2501] * 2, "too_many_points"),
        ([[[0, 1001]]], "off_the_canvas"),
        ([[[-1, 0]]], "off_the_canvas"),
    ],
)
def test_a_clue_is_one_to_three_strokes_on_the_canvas(strokes, code):
    assert refusal(chosen(dealt(), "key"), 0, {"type": "send", "strokes": strokes}) == code


def test_a_dot_is_a_stroke():
    dots = [[[0, 0]], [[500, 500]], [[1000, 1000]]]
    assert table(sent(dealt(), "key", dots), 1)["clue"] == dots


def test_the_word_comes_first_and_from_the_table():
    assert refusal(dealt(), 0, {"type": "send", "strokes": LINE}) == "choose_first"
    assert refusal(dealt(), 0, {"type": "choose", "word": "house"}) == "not_face_up"
    assert refusal(sent(dealt(), "key"), 1, {"type": "guess", "word": "house"}) == "not_face_up"


def test_the_sender_may_think_again_before_sending():
    assert table(chosen(chosen(dealt(), "key"), "moon"), 0)["own_word"] == "moon"


def test_after_a_foul_the_same_word_is_drawn_again_at_no_cost():
    match = sent(dealt(), "key").play(1, FOUL)
    assert (match.to_act, table(match)["clue"], table(match)["turns"]) == ((0,), [], [])
    assert refusal(match, 0, {"type": "choose", "word": "moon"}) == "word_stays"
    match = match.play(0, {"type": "send", "strokes": LINE})
    assert table(match.play(1, {"type": "guess", "word": "key"}))["score"] == 1


def test_chat_is_off_from_the_choice_until_the_guess():
    stages = [dealt(), chosen(dealt(), "key"), sent(dealt(), "key"), turn(dealt(), "key", "key")]
    assert [ROOM.chat_allowed(state(match)) for match in stages] == [True, False, False, True]


def test_next_to_a_bot_the_bank_holds_only_nouns_that_it_knows():
    pack = ["yak", "Mug", *NOUNS]
    assert ROOM.playable_words(pack, "en", with_bots=False) == pack
    assert ROOM.playable_words(pack, "en", with_bots=True) == ["Mug", *NOUNS]
    chosen = {"words": pack}
    assert ROOM.options_for(chosen, Seating(2, (), "en")) == chosen
    assert ROOM.options_for(chosen, Seating(2, (1,), "en")) == {**chosen, "own_nouns": False}


def test_a_pack_that_the_bot_cannot_draw_is_refused_with_the_reason():
    with pytest.raises(Refusal) as refused:
        ROOM.playable_words(["yak", "Fish", *NOUNS[:11]], "en", with_bots=True)
    assert "has 11" in translator_of("three-marks", "en").phrase(refused.value.phrase)


def test_undo_takes_back_neither_a_clue_nor_a_guess():
    stages = [dealt(), chosen(dealt(), "key"), sent(dealt(), "key"), turn(dealt(), "key", "key")]
    moves = [Choose("key"), Send((((100, 100), (900, 900)),)), Guess("key")]
    steps = zip(pairwise(map(state, stages)), moves, strict=True)
    allowed = [ROOM.can_undo(before, move, after) for (before, after), move in steps]
    assert allowed == [True, False, False]
