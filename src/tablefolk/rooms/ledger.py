"""A room's past games, and the running totals that follow from them. It asks no game's rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct

from tablefolk.engine.rules import Result
from tablefolk.rooms.events import Finished
from tablefolk.rooms.places import night_points


class Played(Struct, gc=False):
    number: int
    game: str
    evening: int
    at: int
    seats: list[int]
    names: list[str]
    practice: bool
    cooperative: bool
    #: Both are missing for a game that was ended early.
    result: Result | None
    link: str | None
    #: How often each watcher guessed right.
    guessed: dict[int, int]
    forfeited: list[int] = []

    @property
    def counts(self) -> bool:
        return self.result is not None and not self.practice

    @property
    def points(self) -> list[int]:
        """Each seat's points for the night, if the game gives any."""
        if self.result is None or self.practice or self.cooperative:
            return []
        won = night_points(self.result)
        return [0 if seat in self.forfeited else points for seat, points in enumerate(won)]


class Tally(Struct, gc=False):
    """One person's evening. Only competitive games have points and wins."""

    points: int = 0
    wins: int = 0
    games: int = 0
    guesses: int = 0
    last_game: int = 0


class Ledger(Struct, gc=False):
    evening: int = 1
    games: list[Played] = []
    #: The words that came up, by game.
    words: dict[int, list[str]] = {}
    #: Tonight's: by person, how often each game has been played, and the co-operative results.
    tallies: dict[int, Tally] = {}
    repeats: dict[str, int] = {}
    together: list[Played] = []

    @classmethod
    def of(cls, games: Iterable[Played]) -> Ledger:
        """One in which these games, and no others, count."""
        ledger = cls(games=list(games))
        for played in ledger.games:
            ledger._count(played)
        return ledger

    def tally(self, person: int) -> Tally:
        return self.tallies.get(person) or Tally()

    def points_in(self, number: int) -> list[int]:
        return next((each.points for each in reversed(self.games) if each.number == number), [])

    def tonight(self) -> list[Played]:
        return [played for played in self.games if played.evening == self.evening]

    def word_uses(self) -> Counter[str]:
        return Counter(map(str.casefold, chain.from_iterable(self.words.values())))

    def best(self, game: str, seats: Sequence[int], *, same_people: bool) -> int | None:
        """The best total of these people, or of any table of their size."""
        totals = (
            played.result.scores[0]
            for played in self.games
            if played.game == game and played.result and played.counts
            if (set(played.seats) == set(seats) if same_people else len(played.seats) == len(seats))
        )
        return max(totals, default=None)

    def add(self, finished: Finished) -> None:
        played = Played(
            finished.number,
            finished.game,
            self.evening,
            finished.at,
            finished.seats,
            finished.names,
            finished.practice,
            finished.cooperative,
            finished.result,
            finished.link,
            finished.guessed,
            finished.forfeited,
        )
        if finished.words:
            self.words[played.number] = finished.words
        self.games.append(played)
        self._count(played)

    def delete(self, number: int) -> None:
        self.games = [played for played in self.games if played.number != number]
        self.words.pop(number, None)
        self._recount()

    def merge(self, person: int, into: int) -> None:
        for played in self.games:
            played.seats = [into if each == person else each for each in played.seats]
            if right := played.guessed.pop(person, 0):
                played.guessed[into] = played.guessed.get(into, 0) + right
        self._recount()

    def begin_evening(self) -> None:
        self.evening += 1
        self._recount()

    def _recount(self) -> None:
        self.tallies, self.repeats, self.together = {}, {}, []
        for played in self.tonight():
            self._count(played)

    def _count(self, played: Played) -> None:
        if played.practice:
            return
        for person, right in played.guessed.items():
            self.tallies.setdefault(person, Tally()).guesses += right
        if played.result is None:
            return
        self.repeats[played.game] = self.repeats.get(played.game, 0) + 1
        if played.cooperative:
            self.together.append(played)
        for seat, person in enumerate(played.seats):
            tally = self.tallies.setdefault(person, Tally())
            tally.games += 1
            tally.last_game = played.number
            if not (played.cooperative or seat in played.forfeited):
                tally.points += played.points[seat]
                tally.wins += seat in played.result.winners
