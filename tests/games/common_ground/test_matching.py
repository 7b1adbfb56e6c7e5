"""When two links are the same word."""

import pytest

from tablefolk.games.common_ground.matching import grouped, same


def pairs(text):
    return [pair.split("/") for pair in text.split()]


KEYBOARDS = [
    ("Café", "cafe"),
    ("cafe\u0301", "café"),
    ("Straße", "STRASSE"),
    ("Bär", "Baer"),
    ("Bär", "bar"),
    ("“milk!” ", "milk"),
    ("o’clock", "o'clock"),
    ("ｍｉｌｋ", "mi\u200blk"),
]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("one", "other"), KEYBOARDS)
def test_row_18_the_keyboard_makes_no_difference(one, other, language):
    assert same(one, other, language)
    assert same(other, one, language)


def test_an_english_plural_is_the_same_word():
    for one, other in pairs("""
        cat/cats horse/horses box/boxes glass/glasses bus/buses dish/dishes beach/beaches
        berry/berries day/days cookie/cookies potato/potatoes piano/pianos leaf/leaves
        knife/knives wolf/wolves roof/roofs quiz/quizzes Café/cafes
    """):
        assert same(one, other, "en"), one
        assert same(other, one, "en"), one


def test_english_words_that_only_look_alike_differ():
    for one, other in pairs("""
        new/news car/cares prince/princess princes/princess to/toes cafe/caves bee/beer hi/his
        plan/planes rat/rates i/is hop/hopes mouse/mice water/watery cat/caten
    """):
        assert not same(one, other, "en"), one


def test_a_german_plural_is_the_same_word():
    for one, other in pairs("""
        Hund/Hunde Blume/Blumen Frau/Frauen Kind/Kinder Auto/Autos Baum/Bäume Baum/Baeume
        Haus/Häuser Apfel/Äpfel Apfel/Aepfel Mutter/Muetter Garten/Gaerten Fuß/Füße Fuss/Fuesse
        Ei/Eier Gabel/Gabeln Bus/Busse Zeugnis/Zeugnisse Lehrerin/Lehrerinnen Saal/Säle See/Seen
        Kinderbuch/Kinderbuecher Museum/Museen Pizza/Pizzen Kuh/Kühe Vogel/Voegel
    """):
        assert same(one, other, "de"), one
        assert same(other, one, "de"), one


def test_german_words_that_only_look_alike_differ():
    for one, other in pairs("""
        Ei/Eis Reis/Reise Küche/Kuchen Fisch/Fischer Bau/Bauer Kohl/Kohle Mai/Mais Gas/Gasse
        Spiel/Spieler Schule/Schüler Wein/Weint Ster/Stein Arm/Armee
    """):
        assert not same(one, other, "de"), one


def test_a_spelling_can_join_two_others_whatever_the_order():
    assert grouped(["Baer", "Honig", "Bar", "Bär"], "de") == [[0, 2, 3], [1]]
