"""The six pairs and their links, for the night's keepsake page."""

from collections.abc import Sequence

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.keepsake import Memento
from tablefolk.games.common_ground.state import Pair, Seen


def pairs(view: Seen, names: Sequence[str], say: Translator) -> list[Memento]:
    return [
        Memento(
            title=say(
                "keepsake.title", first=say.word(pair.prompts[0]), second=say.word(pair.prompts[1])
            ),
            lines=[*links_of(pair, names, say), outcome_of(pair, say)],
        )
        for pair in view.table.pairs
    ]


def links_of(pair: Pair, names: Sequence[str], say: Translator) -> list[str]:
    """A line for each different link, with the names of those who wrote it."""
    return [
        say("keepsake.line", word=group.words[0], names=[names[seat] for seat in group.seats])
        for group in pair.groups
    ]


def outcome_of(pair: Pair, say: Translator) -> str:
    if pair.matched:
        return say("outcome.match", word=pair.groups[0].words[0])
    return say("outcome.rescue", word=pair.rescue) if pair.rescue else say("outcome.none")


KEEPSAKE = pairs
