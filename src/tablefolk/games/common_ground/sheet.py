"""The paper kit: scraps for the bowl, word cards to top it up, link slips and a score sheet."""

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import (
    FAINT,
    WIDEST,
    Art,
    Box,
    Face,
    KitRequest,
    Label,
    Line,
    Pieces,
    Shape,
    emblem_back,
    word_card,
)
from tablefolk.games.common_ground.state import NOUNS_EACH, PAIRS

#: Enough for four games without a scrap of one's own.
WORD_CARDS = 48
# Scraps and word cards are alike from behind, because they share the bowl.
_CARD = 45.0, 28.0
_SLIP = 45.0, 98.0
_ROW = 14.0
_COLUMNS = {"first": 39.0, "second": 39.0, "link": 39.0, "match": 21.0, "rescue": 21.0}


def kit(request: KitRequest) -> list[Pieces]:
    say, back = request.say, emblem_back(*_CARD)
    words = request.rng.sample(list(request.words), min(WORD_CARDS, len(request.words)))
    cards = [word_card(word, *_CARD) for word in words]
    scraps = [_scrap()] * (NOUNS_EACH * request.players)
    slips = [_slip(say)] * request.players
    sheet_height = _ROW * (PAIRS + 2)
    return [
        Pieces("scrap", say("paper.scraps"), *_CARD, scraps, [back] * len(scraps)),
        Pieces("word card", say("paper.cards"), *_CARD, cards, [back] * len(cards)),
        Pieces("link slip", say("paper.slips"), *_SLIP, slips),
        Pieces("score sheet", say("paper.sheet"), WIDEST, sheet_height, [_scores(say)], cut=False),
    ]


def _scrap() -> Face:
    width, height = _CARD
    return [*word_card("", width, height), Line([(7, height - 9), (width - 7, height - 9)], FAINT)]


def _slip(say: Translator) -> Face:
    width, height = _SLIP
    row = (height - _ROW) / PAIRS
    face: list[Shape] = [
        Art("emblem", 3, 2.5, 9, 9),
        Label(say("paper.slip"), 13, 0, width - 15, _ROW, bold=True, align="left"),
    ]
    for pair in range(PAIRS):
        top = _ROW + pair * row
        face.append(Line([(0, top), (width, top)], FAINT, dashed=True))
        face.append(Label(str(pair + 1), 2, top, 5, row, points=9))
    return face


def _scores(say: Translator) -> Face:
    """A row for each pair, with a star and a lifebelt to circle."""
    first = WIDEST - sum(_COLUMNS.values())
    rows = ["", *(say("paper.pair", number=n + 1) for n in range(PAIRS)), say("paper.total")]
    face: list[Shape] = []
    for row, heading in enumerate(rows):
        top, left = row * _ROW, first
        face.append(Label(heading, 0, top, first - 2, _ROW, bold=True, align="left"))
        for column, width in _COLUMNS.items():
            scored = column in ("match", "rescue")
            if row <= PAIRS or scored:
                face.append(Box(left, top, width, _ROW, None if row else "#f3ede2"))
            if row == 0:
                face.append(Label(say(f"paper.{column}"), left, top, width, _ROW, bold=True))
            elif scored and row <= PAIRS:
                face.append(Art(column, left + width / 2 - 3.5, top + _ROW / 2 - 3.5, 7, 7))
            left += width
    return face


SHEET = kit
