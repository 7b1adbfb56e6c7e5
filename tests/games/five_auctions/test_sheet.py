from random import Random

from tablefolk.engine.parts.sheet import KitRequest, Label
from tablefolk.engine.shelf import translator_of
from tablefolk.games.five_auctions.sheet import SHEET

KIT = {
    each.kind: each
    for each in SHEET(KitRequest(2, translator_of("five-auctions", "en"), (), Random(0)))
}


def test_there_are_five_prize_cards():
    labels = [
        [shape.text for shape in face if isinstance(shape, Label)]
        for face in KIT["prize card"].faces
    ]
    assert labels == [["1", "1 point"], *([prize, f"{prize} points"] for prize in "2345")]


def test_each_player_gets_twelve_counters():
    assert [token.seat for (token,) in KIT["counter"].faces] == [0] * 12 + [1] * 12
