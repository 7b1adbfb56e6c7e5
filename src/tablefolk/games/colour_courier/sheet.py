"""The paper kit: the palette twice, a slip for every clue, and a score sheet."""

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.sheet import (
    FAINT,
    Art,
    Box,
    Face,
    KitRequest,
    Label,
    Line,
    Pieces,
    emblem_back,
    score_sheet,
)
from tablefolk.games.colour_courier.palette import PALETTE, Colour
from tablefolk.games.colour_courier.rules import CLUE_WORDS

CARD = (45.0, 63.0)
SLIP = (90.0, 28.0)


def kit(request: KitRequest) -> list[Pieces]:
    say, players = request.say, request.players
    cards = [_colour_card(colour, say) for colour in PALETTE]
    backs = [emblem_back(*CARD)] * len(cards)
    # The last courier of a round guesses, and needs no slip.
    slips = [
        _slip(round_, courier, say)
        for round_ in range(1, players + 1)
        for courier in range(1, players)
    ]
    columns = [say(f"paper.{key}") for key in ("first", "sent", "guessed", "point")]
    rounds = [say("paper.round", number=number) for number in range(1, players + 1)]
    rows = [*rounds, say("paper.total"), say("paper.best")]
    return [
        Pieces("colour card", say("paper.colour_cards"), *CARD, cards),
        Pieces("secret card", say("paper.secret_cards"), *CARD, cards, backs),
        Pieces("slip", say("paper.slips"), *SLIP, slips),
        score_sheet(say("paper.score_sheet"), columns, rows),
    ]


def _colour_card(colour: Colour, say: Translator) -> Face:
    width, height = CARD
    return [
        Box(3, 3, width - 6, height - 6, radius=3, line=FAINT),
        Art(f"swatch-{colour}", 6, 8, width - 12, width - 12),
        Label(
            say(f"screen.colours.{colour}").capitalize(), 4, 44, width - 8, 12, points=17, bold=True
        ),
    ]


def _slip(round_: int, courier: int, say: Translator) -> Face:
    width, height = SLIP
    blank = (width - 6) / CLUE_WORDS
    starts = [3 + blank * word for word in range(CLUE_WORDS)]
    heading = say("paper.slip_heading", round=round_, clue=courier)
    return [
        Label(heading, 4, 2, 34, 5, points=8, bold=True, align="left"),
        Label(say("paper.slip"), 38, 2, width - 42, 5, points=8, align="right"),
        *(Line([(x + 1.5, height - 6), (x + blank - 1.5, height - 6)]) for x in starts),
    ]


SHEET = kit
