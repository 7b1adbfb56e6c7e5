"""Tiny Plan on paper: two hands of four cards, the row of spaces and a score sheet."""

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import (
    WIDEST,
    Art,
    Box,
    Disc,
    Face,
    KitRequest,
    Label,
    Pieces,
    Shape,
    number_card,
    score_sheet,
)
from tablefolk.games.tiny_plan.rules import CARDS, SPACES, Variations

#: A card is a little narrower than a space, so that one lies on either side of each.
CARD_WIDTH, CARD_HEIGHT = 42.0, 60.0
ROW_HEIGHT = 46.0


def _row_of_spaces(say: Translator) -> Face:
    width = WIDEST / len(SPACES)
    face: list[Shape] = [Box(0, 0, WIDEST, ROW_HEIGHT, "#ecd6b4", weight=0.6, radius=6)]
    for index, space in enumerate(SPACES):
        left = index * width
        face += [
            Disc(left + width / 2, 19, 13, "#f2c14e", weight=0.6),
            Label(str(space), left, 6, width, 26, points=44, bold=True),
            Label(say("paper.worth", count=space), left, 34, width, 8, points=12),
        ]
    return face


def kit(request: KitRequest) -> list[Pieces]:
    say = request.say
    cards = [
        number_card(card, CARD_WIDTH, CARD_HEIGHT, seat=seat)
        for seat in range(request.players)
        for card in CARDS
    ]
    # Not the emblem, which shows a card's face.
    backs = [[Art("back", 5, 7, CARD_WIDTH - 10, CARD_HEIGHT - 14)]] * len(cards)
    rounds = [say("paper.round", number=index + 1) for index in range(Variations().rounds)]
    columns, names = [*rounds, say("paper.total")], [""] * request.players
    return [
        Pieces("card", say("paper.cards"), CARD_WIDTH, CARD_HEIGHT, cards, backs),
        Pieces("board", say("paper.spaces"), WIDEST, ROW_HEIGHT, [_row_of_spaces(say)], cut=False),
        score_sheet(say("paper.score_sheet"), columns, names),
    ]


SHEET = kit
