"""Which table a device is shown, and from which seats."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from tablefolk.engine.words import fold
from tablefolk.rooms.laying import words_for
from tablefolk.rooms.pack import can_be_split
from tablefolk.rooms.room import Room
from tablefolk.rooms.table import Table


class Sight(Struct, frozen=True, gc=False):
    #: The device's people. A shared screen has none.
    people: Sequence[int] = ()
    table: int | None = None
    seats: Sequence[int] = ()
    #: Whether several of its people belong to that table, so that a secret needs a cover.
    is_shared: bool = False
    #: Whether none does.
    is_watching: bool = True
    #: The running games that it plays in. While it has any, it is shown only its own tables.
    busy_at: Sequence[int] = ()


class Sights:
    """Answers for every device, from one look at the room."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.veiled = veiled(room)
        self._people: dict[str | None, list[int]] = defaultdict(list)
        for person in room.members():
            self._people[person.device].append(person.id)
        #: By device and then by table: the seats that it plays, and its people who belong there.
        self._seats: dict[str | None, dict[int, list[int]]] = defaultdict(dict)
        self._belong: dict[str | None, dict[int, set[int]]] = defaultdict(dict)
        for number, table in room.tables.items():
            for seat, device in enumerate(room.devices_at(table)):
                self._seats[device].setdefault(number, []).append(seat)
            for person in room.people_at(table):
                self._belong[person.device].setdefault(number, set()).add(person.id)

    def of(self, device: str, wish: int | None) -> Sight:
        """`wish` is the table that the device has asked to look at."""
        tables, people = self._room.tables, self._people[device]
        if not people:
            return Sight(table=self._on_screens())
        belongs = self._belong[device]
        busy_at = [number for number in belongs if tables[number].running]
        others = (number for number in tables if tables[number].running)
        choices = (wish, *busy_at, *belongs, self._room.pinned, *others, *tables)
        if (
            table := next((each for each in choices if each and self.may_see(device, each)), None)
        ) is None:
            return Sight(people)
        seats, own = self._seats[device].get(table, ()), belongs.get(table, ())
        return Sight(people, table, seats, len(own) > 1, not own, tuple(busy_at))

    def may_see(self, device: str, table: int) -> bool:
        """While it plays at any table, a device is shown only its own."""
        tables, belongs = self._room.tables, self._belong[device]
        return table in (belongs if any(tables[each].running for each in belongs) else tables)

    def _on_screens(self) -> int | None:
        """None stands for all at a glance."""
        room = self._room
        for number, table in room.tables.items():
            if (table.started.tables == 1 or number == room.pinned) and number not in self.veiled:
                return number
        return None


def veiled(room: Room) -> frozenset[int]:
    """The tables that a shared screen must not show: another still plays with the same words."""
    tables = list(room.tables.values())
    running = [table for table in tables if table.running]
    if len(tables) < 2 or not running or "language" not in tables[0].started.options:
        return frozenset()
    words = {table.number: set(map(fold, table.shown.words)) for table in tables}
    in_play = Counter(word for table in running for word in words[table.number])
    pools = {len(pool): pool for table in tables if (pool := words_for(room, table.started))}
    # Hands that are cut from different lists, as beside a bot, may overlap too.
    same_hands = len(pools) > 1 or not all(
        can_be_split(pool, tables[0].started.tables) for pool in pools.values()
    )

    def is_veiled(table: Table) -> bool:
        others_play = len(running) > table.running
        shares = any(in_play[word] > table.running for word in words[table.number])
        return others_play and (same_hands or shares)

    return frozenset(table.number for table in tables if is_veiled(table))
