"""All that a game needs from Tablefolk. `docs/adding-a-game.md` is the guide to it."""

from tablefolk.checks.findings import check_game
from tablefolk.engine.errors import Refusal
from tablefolk.engine.layout import (
    Cards,
    Counters,
    Entry,
    Grid,
    Layout,
    Note,
    Piece,
    Reveal,
    Track,
    player,
)
from tablefolk.engine.rules import Action, Frozen, GameInfo, Options, Rules, highest_wins
from tablefolk.engine.secret import Secret

__all__ = [
    "Action",
    "Cards",
    "Counters",
    "Entry",
    "Frozen",
    "GameInfo",
    "Grid",
    "Layout",
    "Note",
    "Options",
    "Piece",
    "Refusal",
    "Reveal",
    "Rules",
    "Secret",
    "Track",
    "check_game",
    "highest_wins",
    "player",
]
