"""Bots that add nouns, write the link that comes to mind, and leave rescues to the people."""

from collections.abc import Sequence

from tablefolk.bots.meaning import word_model
from tablefolk.engine.catalogues import Language
from tablefolk.engine.parts.bots import Level, Strategy
from tablefolk.engine.word_forms import warm_up
from tablefolk.games.common_ground.associations import Associations, associations
from tablefolk.games.common_ground.kindred import nearest
from tablefolk.games.common_ground.moves import Abstain, Link, Move, Nouns, Ready
from tablefolk.games.common_ground.rules import RULES
from tablefolk.games.common_ground.state import NOUNS_EACH, Seen
from tablefolk.games.common_ground.vocabulary import Strengths

#: How many links a level weighs, and the power of a link's score that is its weight.
_MINDS: dict[Level, tuple[int, float]] = {"easy": (14, 0.3), "medium": (8, 0.7), "expert": (5, 2.0)}


class Linker(Strategy[Seen, Move]):
    def choose(self, view: Seen) -> Move:
        # At its first move, while people still write, so that no link has to wait for these.
        warm_up(view.options.language)
        if view.options.language in RULES.info.bot_languages:
            associations(view.options.language)
        if "nouns" in view.open_moves:
            return Nouns(self._nouns(view.options.language, view.table.worn))
        if "link" in view.open_moves:
            return Link(self._link(view))
        for move in Abstain(), Ready():
            if move in view.legal_moves:
                return move
        return view.legal_moves[0] if view.legal_moves else Abstain()

    def _nouns(self, language: Language, worn: Sequence[str]) -> tuple[str, ...]:
        pack = RULES.pack(language)
        fresh = sorted(set(pack) - set(worn))
        return tuple(self.rng.sample(fresh if len(fresh) >= NOUNS_EACH else pack, NOUNS_EACH))

    def _link(self, view: Seen) -> str:
        table, bots = view.table, view.options.bots
        scores = ranked_links(table.prompts, associations(view.options.language))
        links = list(scores)
        if view.seat in bots:
            # A room's bots share the links out, so that a match takes a person. They take turns
            # at having the best.
            first = (bots.index(view.seat) + len(table.pairs)) % len(bots)
            links = links[first :: len(bots)] or links
        weighed, power = _MINDS[self.level]
        links = links[: -(-weighed // max(1, len(bots)))]
        return self.rng.choices(links, [scores[link] ** power for link in links])[0]


def ranked_links(prompts: Sequence[str], table: Associations) -> Strengths:
    return table.links(prompts, [_reading(prompt, table) for prompt in prompts])


def _reading(prompt: str, table: Associations) -> Strengths:
    """The table's own reading of a prompt. The model has a say where the table has no row."""
    reading = table.vocabulary.reading(prompt)
    if table.vocabulary.known(prompt) in table.rows or table.language != "en":
        return reading
    if (model := word_model()) is None:
        return reading
    kindred = nearest(prompt, model, table.rows)
    return {word: reading.get(word, 0) + kindred.get(word, 0) for word in reading | kindred}


BOTS = Linker
