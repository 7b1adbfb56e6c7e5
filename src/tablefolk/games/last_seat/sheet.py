"""Last Seat on paper: the row of chairs, a hand and five markers each, and a score sheet."""

from tablefolk.engine.parts.sheet import (
    FAINT,
    WIDEST,
    Art,
    Box,
    Disc,
    KitRequest,
    Label,
    Pieces,
    Shape,
    counters,
    number_card,
    score_sheet,
)
from tablefolk.games.last_seat.rules import CARDS, CHAIRS, PAIR_BONUS

_CARD = (36.0, 46.0)
# The emblem shows a card, whose number would mislead on a back.
_BACK = [Art("chair", 8, 10.5, 20, 25)]
_ROW_HEIGHT = 78.0
_PLACE = WIDEST / len(CHAIRS)


def kit(request: KitRequest) -> list[Pieces]:
    say, seats = request.say, range(request.players)
    cards = [number_card(card, *_CARD, seat=seat) for seat in seats for card in CARDS]
    rows = [say("paper.chair", chair=chair) for chair in CHAIRS]
    rows += [say("paper.pairs", bonus=PAIR_BONUS), say("paper.total")]
    return [
        Pieces("row", say("paper.row"), WIDEST, _ROW_HEIGHT, [_row()], cut=False),
        score_sheet(say("paper.scores"), [""] * request.players, rows),
        counters("marker", say("paper.markers"), request.players, len(CHAIRS)),
        Pieces("card", say("paper.cards"), *_CARD, cards, [_BACK] * len(cards)),
    ]


def _row() -> list[Shape]:
    face: list[Shape] = [Box(0, 0, WIDEST, _ROW_HEIGHT, "#fff8ec", weight=0.6, radius=5)]
    for index, chair in enumerate(CHAIRS):
        left = index * _PLACE
        face += [
            Label(str(chair), left, 2, _PLACE, 12, points=26, bold=True),
            Art("chair", left + 4, 15, _PLACE - 8, 35),
            Disc(left + _PLACE / 2, 63.5, 11, "#ffffff", FAINT),
        ]
        if index:
            face.append(Label(f"+{PAIR_BONUS}", left - 6, 59.5, 12, 8, points=13, bold=True))
    return face


SHEET = kit
