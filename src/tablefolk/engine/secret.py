"""Secret choices: everyone chooses, in any order, and all are revealed together."""

from __future__ import annotations

from typing import Generic, TypeVar

from tablefolk.engine.rules import Frozen, with_item

Choice = TypeVar("Choice")


class Secret(Frozen, Generic[Choice], frozen=True):
    """One round's choices, by seat. `None` stands for a seat that has yet to choose."""

    choices: tuple[Choice | None, ...]

    @classmethod
    def among(cls, players: int) -> Secret[Choice]:
        return cls((None,) * players)

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(seat for seat, choice in enumerate(self.choices) if choice is None)

    @property
    def revealed(self) -> tuple[Choice, ...] | None:
        """Everyone's choice, once the last is in."""
        made = tuple(choice for choice in self.choices if choice is not None)
        return made if len(made) == len(self.choices) else None

    def choose(self, seat: int, choice: Choice) -> Secret[Choice]:
        return Secret(with_item(self.choices, seat, choice))

    def own(self, seat: int | None) -> Choice | None:
        """The one choice that a view may hold before the reveal."""
        return None if seat is None else self.choices[seat]
