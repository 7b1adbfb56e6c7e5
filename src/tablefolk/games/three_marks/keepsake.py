"""The eight drawings, for the night's keepsake page."""

from collections.abc import Sequence

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.keepsake import Memento
from tablefolk.games.three_marks.board import Seen, Turn
from tablefolk.games.three_marks.drawing import CANVAS


def caption(turn: Turn, names: Sequence[str], say: Translator) -> list[str]:
    verdict = "turn.right" if turn.right else "turn.wrong"
    return [
        say("turn.drawn_by", name=names[turn.sender]),
        say(verdict, name=names[1 - turn.sender], guess=say.word(turn.guess)),
    ]


def gallery(view: Seen, names: Sequence[str], say: Translator) -> list[Memento]:
    return [
        Memento(
            title=say("turn.title", number=number, word=say.word(turn.word)),
            lines=caption(turn, names, say),
            strokes=turn.strokes,
            canvas=CANVAS,
        )
        for number, turn in enumerate(view.table.turns, start=1)
    ]


KEEPSAKE = gallery
