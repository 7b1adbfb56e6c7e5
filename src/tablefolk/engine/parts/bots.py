"""A game's `bots.py` names its subclass of `Strategy` as `BOTS`."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, Literal, TypeVar, get_args

Level = Literal["easy", "medium", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")


class Strategy(ABC, Generic[ViewT, MoveT]):
    """How one seat's bot plays. It gets that seat's views and nothing else.

    A room builds a new one for every move and shows it the game's views again, so all that it
    remembers must come from `observe`, and all its luck from `self.rng`. Work is bounded by
    counts, never by the clock, so that a seed repeats the play.
    """

    def __init__(self, level: Level, rng: Random) -> None:
        self.level = level
        self.rng = rng

    def observe(self, view: ViewT) -> None:
        """Each new view of the seat, for bots that remember. One may be shown twice."""

    @abstractmethod
    def choose(self, view: ViewT) -> MoveT:
        """A legal move. The view has been observed, and the seat has a move."""


AnyStrategy = Strategy[Any, Any]
