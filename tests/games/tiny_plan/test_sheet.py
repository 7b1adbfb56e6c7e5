from random import Random

from tablefolk.engine.parts.sheet import KitRequest, Label, Token
from tablefolk.engine.shelf import translator_of
from tablefolk.games.tiny_plan.sheet import SHEET

KIT = {
    each.kind: each
    for each in SHEET(KitRequest(2, translator_of("tiny-plan", "en"), (), Random(0)))
}


def first(kind, face):
    return next(shape for shape in face if isinstance(shape, kind))


def test_each_player_gets_the_cards_one_to_four_with_backs_that_are_all_alike():
    cards = KIT["card"]
    hands = [(first(Token, face).seat, first(Label, face).text) for face in cards.faces]
    assert hands == [(seat, card) for seat in (0, 1) for card in "1234"]
    assert list(cards.backs) == [cards.backs[0]] * 8


def test_the_board_has_four_spaces_that_are_each_wide_enough_for_a_card():
    (board,) = KIT["board"].faces
    assert [shape.text for shape in board if isinstance(shape, Label)][::2] == list("1234")
    assert 4 * KIT["card"].width <= KIT["board"].width
