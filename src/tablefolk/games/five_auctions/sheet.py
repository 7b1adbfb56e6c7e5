"""Five Auctions on paper: the five prize cards, twelve counters each and a score sheet."""

from msgspec import structs

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import (
    FAINT,
    Art,
    Box,
    Face,
    KitRequest,
    Label,
    Pieces,
    counters,
    score_sheet,
)
from tablefolk.games.five_auctions.rules import PRIZES, Variations

CARD_WIDTH, CARD_HEIGHT = 56.0, 80.0
SCORE_SHEETS = 2


def _prize_card(prize: int, say: Translator) -> Face:
    return [
        Box(3, 3, CARD_WIDTH - 6, CARD_HEIGHT - 6, radius=3, line=FAINT),
        Art("prize", 8, 9, 40, 51.2),
        Label(str(prize), 18, 18.2, 20, 20, points=42, bold=True),
        Label(say("paper.worth", count=prize), 5, 63, CARD_WIDTH - 10, 9, points=15, bold=True),
    ]


def kit(request: KitRequest) -> list[Pieces]:
    say = request.say
    cards = [_prize_card(prize, say) for prize in PRIZES]
    rows = [say("paper.prize", number=prize) for prize in PRIZES]
    rows += [say("paper.points"), say("paper.unspent")]
    scores = score_sheet(say("paper.score_sheet"), [""] * request.players, rows, row_height=9)
    return [
        Pieces("prize card", say("paper.prizes"), CARD_WIDTH, CARD_HEIGHT, cards),
        counters("counter", say("paper.counters"), request.players, Variations().budget),
        structs.replace(scores, faces=[*scores.faces] * SCORE_SHEETS),
    ]


SHEET = kit
