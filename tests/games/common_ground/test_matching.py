"""When two links are the same word."""

import pytest

from tablefolk.games.common_ground.matching import WordSet, alike, same

KEYBOARDS = [
    ("Café", "cafe"),
    ("cafe\u0301", "café"),
    ("Straße", "STRASSE"),
    ("Bär", "Baer"),
    ("Bär", "bar"),
    ("ice-cream", "icecream"),
    ("“milk!” ", "milk"),
    ("o’clock", "o'clock"),
    ("ｍｉｌｋ", "mi\u200blk"),
]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize(("one", "other"), KEYBOARDS)
def test_the_keyboard_makes_no_difference(one, other, language):
    assert same(one, other, language)
    assert same(other, one, language)


def test_a_set_of_words_holds_their_singulars_and_plurals():
    words = WordSet(["Mäuse", "Ball", "Eis"], "de")
    assert [each in words for each in ("Maus", "Bälle", "Ballen", "Eisen")] == [1, 1, 0, 0]


def test_a_spelling_can_join_two_others_whatever_the_order():
    assert alike(["Baer", "Honig", "Bar", "Bär"], "de") == ((0, 2, 3),)
