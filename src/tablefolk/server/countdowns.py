"""The time that is left at a room's timed tables. After a restart, each begins again."""

from time import monotonic

from msgspec import Struct

from tablefolk.rooms.table import Table


class _Countdown(Struct, gc=False):
    moment: str
    left: float
    #: When it had that much left, or `None` while it is held.
    since: float | None


class Countdowns:
    __slots__ = ("_by_table",)

    def __init__(self) -> None:
        self._by_table: dict[int, _Countdown] = {}

    def follow(self, table: Table, *, held: bool) -> None:
        """Each moment of play gets the whole time, and the first twice that, for the how-to."""
        number, moment, left = table.number, table.shown.moment, self.seconds(table.number)
        if not (table.started.timer and table.running):
            self._by_table.pop(number, None)
            return
        if left is None:
            left = 2 * table.started.timer
        elif self._by_table[number].moment != moment:
            left = table.started.timer
        self._by_table[number] = _Countdown(moment, left, None if held else monotonic())

    def seconds(self, table: int) -> float | None:
        if (countdown := self._by_table.get(table)) is None:
            return None
        passed = 0 if countdown.since is None else monotonic() - countdown.since
        return round(max(0, countdown.left - passed), 2)
