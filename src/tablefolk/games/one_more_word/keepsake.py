"""The ten stories, for the night's keepsake page."""

from collections.abc import Sequence

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.keepsake import Memento
from tablefolk.games.one_more_word.board import Seen


def stories(view: Seen, names: Sequence[str], say: Translator) -> list[Memento]:
    return [
        Memento(
            title=say("keepsake.title", theme=say.word(view.table.theme or ""), number=number),
            lines=[story.text],
            favourite=bool(story.fans),
        )
        for number, story in enumerate(view.table.stories, start=1)
    ]


KEEPSAKE = stories
