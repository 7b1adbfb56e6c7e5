"""The paper kit: word cards, a pad of eight frames and a score sheet."""

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import (
    FAINT,
    Box,
    Disc,
    Face,
    KitRequest,
    Label,
    Line,
    Pieces,
    emblem_back,
    score_sheet,
    word_card,
)
from tablefolk.games.three_marks.board import BANK, TURNS
from tablefolk.games.three_marks.drawing import MOST_STROKES

_CARD = 45.0, 30.0
_SLIP = 60.0, 76.0


def kit(request: KitRequest) -> list[Pieces]:
    say = request.say
    words = request.rng.sample(request.words, min(BANK, len(request.words)))
    cards = [word_card(word, *_CARD) for word in words]
    backs = [emblem_back(*_CARD)] * BANK
    slips = [_slip(turn, say) for turn in range(1, TURNS + 1)]
    columns = [say(f"paper.{column}") for column in ("sender", "word", "guess", "point")]
    rows = [say("paper.turn", number=turn) for turn in range(1, TURNS + 1)]
    rows += [say("paper.total"), say("paper.best")]
    return [
        Pieces("word card", say("paper.words"), *_CARD, cards, backs[: len(cards)]),
        Pieces("blank card", say("paper.blanks"), *_CARD, [_blank_card()] * BANK, backs),
        Pieces("drawing slip", say("paper.pad"), *_SLIP, slips),
        score_sheet(say("paper.scores"), columns, rows, row_height=14),
    ]


def _blank_card() -> Face:
    width, height = _CARD
    return [*word_card("", *_CARD), Line([(8, height - 10), (width - 8, height - 10)], FAINT)]


def _slip(turn: int, say: Translator) -> Face:
    """A frame to draw in, under three rings that the sender ticks off stroke by stroke."""
    width, height = _SLIP
    return [
        Label(say("paper.turn", number=turn), 4, 3, 32, 10, points=12, bold=True, align="left"),
        *(Disc(width - 6.5 - 6 * ring, 8, 2) for ring in range(MOST_STROKES)),
        Box(3, 14, width - 6, height - 17, radius=3, line=FAINT, weight=0.5),
    ]


SHEET = kit
