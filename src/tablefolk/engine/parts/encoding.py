"""A finite game's `encoding.py` holds an instance of `Encoding`, named `ENCODING`.

It is all that the PettingZoo and OpenSpiel adapters need to know about the game.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")
OptionsT = TypeVar("OptionsT")


class Encoding(ABC, Generic[ViewT, MoveT, OptionsT]):
    #: Whether every seat chooses at once, in every round.
    simultaneous: ClassVar[bool] = False

    @abstractmethod
    def actions(self, players: int, options: OptionsT) -> Sequence[MoveT]:
        """Every move that an agent can ever make. Its index is its action id, for good.

        May raise `Refusal` for options under which the game is not finite.
        """

    def outcomes(self, players: int, options: OptionsT) -> Sequence[Any]:
        """Every chance outcome, numbered likewise."""
        return ()

    @abstractmethod
    def longest(self, players: int, options: OptionsT) -> int:
        """A bound on the moves in a game, counting each seat's."""

    @abstractmethod
    def features(self, view: ViewT) -> Sequence[float]:
        """A seat's view as numbers from 0 to 1: always as many, for given players and options."""


AnyEncoding = Encoding[Any, Any, Any]


def one_hot(index: int | None, size: int) -> list[float]:
    return [float(place == index) for place in range(size)]


def seats_from(seat: int | None, players: int) -> list[int]:
    """The seats in order of play, the viewer's first, so that one policy fits every seat."""
    return [((seat or 0) + step) % players for step in range(players)]
