"""The paper kit: theme cards, ten counters and a sheet for the stories."""

from tablefolk.engine.parts.sheet import (
    FAINT,
    TALLEST,
    WIDEST,
    Art,
    Face,
    KitRequest,
    Label,
    Line,
    Pieces,
    Shape,
    emblem_back,
    word_card,
)
from tablefolk.games.one_more_word.state import COUNTERS

#: A game needs only one theme, so a larger pack is sampled.
MOST_THEMES = 70
_CARD = 60.0, 38.0
_COUNTER = 30.0
_BLANK_CARDS = 2
_HEADING = 16.0


def kit(request: KitRequest) -> list[Pieces]:
    say = request.say
    themes = request.words
    if len(themes) > MOST_THEMES:
        themes = request.rng.sample(themes, MOST_THEMES)
    cards = [word_card(theme, *_CARD) for theme in themes]
    cards += [_blank_card(say("paper.own_theme"))] * _BLANK_CARDS
    counter = [Art("counter", 2, 2, _COUNTER - 4, _COUNTER - 4)]
    notes = [_notes(say("paper.theme"))]
    return [
        Pieces(
            "theme card", say("paper.themes"), *_CARD, cards, [emblem_back(*_CARD)] * len(cards)
        ),
        Pieces("counter", say("paper.counters"), _COUNTER, _COUNTER, [counter] * COUNTERS),
        Pieces("notes sheet", say("paper.notes"), WIDEST, TALLEST, notes, cut=False),
    ]


def _blank_card(caption: str) -> Face:
    width, height = _CARD
    return [
        *word_card("", width, height),
        Label(caption, 5, 5, width - 10, 7, points=9),
        Line([(8, height - 10), (width - 8, height - 10)], FAINT),
    ]


def _notes(heading: str) -> Face:
    """Two lines for each story, and a heart to colour in."""
    face: list[Shape] = [
        Label(heading, 0, 2, 22, 10, points=14, bold=True, align="left"),
        Line([(22, 10), (WIDEST, 10)]),
    ]
    row = (TALLEST - _HEADING) / COUNTERS
    for story in range(COUNTERS):
        top = _HEADING + story * row
        face.append(Label(str(story + 1), 0, top + 2, 9, 9, points=14, bold=True))
        face += [Line([(11, top + drop), (WIDEST - 14, top + drop)], FAINT) for drop in (9, 18)]
        face.append(Art("heart", WIDEST - 11, top + 6, 10, 10))
    return face


SHEET = kit
