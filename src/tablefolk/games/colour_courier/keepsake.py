"""The chains of clues, for the night's keepsake page."""

from collections.abc import Sequence

from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.keepsake import Memento
from tablefolk.games.colour_courier.rules import Chain, Seen


def chains(view: Seen, names: Sequence[str], say: Translator) -> list[Memento]:
    return [memento_of(chain, names, say) for chain in view.table.chains]


def memento_of(chain: Chain, names: Sequence[str], say: Translator) -> Memento:
    *writers, guesser = (names[seat] for seat in chain.route)
    colour, guess = say(f"screen.colours.{chain.colour}"), say(f"screen.colours.{chain.guess}")
    outcome = "keepsake.delivered" if chain.delivered else "keepsake.lost"
    clues = [
        say("keepsake.clue", name=name, clue=clue)
        for name, clue in zip(writers, chain.clues, strict=True)
    ]
    return Memento(
        title=say(outcome, name=writers[0], colour=colour, guess=guess),
        lines=[*clues, say("keepsake.guess", name=guesser, guess=guess)],
    )


KEEPSAKE = chains
