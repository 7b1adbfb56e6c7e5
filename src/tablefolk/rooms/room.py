"""A room: its people, its evening and its tables. `apply.py` changes it, and nothing else does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from collections.abc import Set as AbstractSet

from msgspec import Struct, field

from tablefolk.engine.catalogues import Language
from tablefolk.engine.folk import BOTS, PEOPLE
from tablefolk.engine.parts.bots import Level
from tablefolk.rooms import events as e
from tablefolk.rooms.ledger import Ledger
from tablefolk.rooms.pack import Pack
from tablefolk.rooms.recent import Recent
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.table import Table

#: The devices that are connected.
Present = AbstractSet[str]


class Person(Struct, gc=False):
    id: int
    name: str
    device: str | None
    level: Level | None
    #: Their character.
    figure: str
    filler: bool = False
    sitting: bool = True
    #: False for someone who was absent when the evening began, and has not played since.
    expected: bool = True
    muted: bool = False
    #: Someone who has left is remembered for the games that they played.
    gone: bool = False
    merged_into: int | None = None
    #: The device that they had before this one.
    came_from: str | None = None
    #: A bot that plays from a device of its own.
    program: bool = False

    @property
    def is_bot(self) -> bool:
        return self.program or self.level is not None

    def is_here(self, present: Present) -> bool:
        return self.level is not None or self.device in present

    def wants_seat(self, present: Present) -> bool:
        return self.sitting and (self.expected or self.is_here(present))


class ChatLine(Struct, gc=False):
    number: int
    person: int
    name: str
    text: str


class Tournament(Struct, gc=False):
    games: list[str]
    rounds: int
    #: For each round that has begun, the numbers of its games.
    played: list[list[int]] = []
    #: Whether the host has gone on to something else.
    left: bool = False

    @property
    def goes_on(self) -> bool:
        return not self.left and len(self.played) < self.rounds


class Sender(Struct, gc=False):
    """Where a command comes from, and what the server knows as it arrives."""

    #: The hash of a device's token, or `None` for a bot or the server itself.
    device: str | None
    present: Present
    now: int
    #: The number of the game that the device is shown.
    table: int | None = None
    #: Whether a bot moves for a player whose time has run out.
    late: bool = False
    #: What the server signs owners' keys with.
    secret: str = ""
    #: For a command that may start a game: the language of each screen that has named one.
    screen_languages: Mapping[str, Language] = {}


class Room(Struct, gc=False):
    code: str
    #: How many entries of the log are in this state, and their bytes.
    entries: int = 0
    size: int = 0
    moves: Recent = field(default_factory=Recent)
    commands: Recent = field(default_factory=Recent)

    people: dict[int, Person] = {}
    people_joined: int = 0
    screens: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    knocks: tuple[e.Knocked, ...] = ()
    chat: tuple[ChatLine, ...] = ()

    owner: int | None = None
    deputy: int | None = None
    #: The device that has shown an owner's key, and has no person yet.
    key_holder: str | None = None
    used_keys: tuple[str, ...] = ()
    locked: bool = False
    controls: e.Controls = e.Controls()

    language: Language = "en"
    without_reading: bool = False
    packs: dict[str, Pack] = {}
    closed: bool = False
    ledger: Ledger = field(default_factory=Ledger)
    plan: e.Planned = field(default_factory=lambda: e.Planned(None))
    arranged: list[list[int]] = []
    practice_asked: e.PracticeAsked | None = None
    tournament: Tournament | None = None

    games_started: int = 0
    #: When a game last started or ended.
    last_played: int = 0
    #: By number. A game that is unfinished and on no table could not be loaded.
    tables: dict[int, Table] = {}
    unfinished: dict[int, e.Started] = {}
    pinned: int | None = None
    paused: bool = False
    #: How often the host has blanked something.
    blanks: int = 0

    def members(self) -> list[Person]:
        return [person for person in self.people.values() if not (person.gone or person.filler)]

    def member(self, person: int) -> Person:
        if (found := self.people.get(person)) is None or found.gone:
            raise RoomRefusal("no_such_person")
        return found

    def leavers(self) -> list[Person]:
        """Those who have played tonight and left of their own accord. They may come back."""
        seated = {person.id for table in self.tables.values() for person in self.people_at(table)}
        return [
            person
            for person in self.people.values()
            if person.gone and (person.id in seated or person.id in self.ledger.tallies)
            if not (person.is_bot or person.merged_into or person.device in self.banned)
        ]

    def people_on(self, device: str | None) -> list[Person]:
        return [p for p in self.people.values() if p.device == device and not (p.gone or p.level)]

    def speaker(self, device: str | None, person: int | None) -> Person:
        """The device's person of that id, or its first."""
        for each in self.people_on(device):
            if person in (None, each.id):
                return each
        raise RoomRefusal("no_such_person")

    def free_figures(self, *, for_bot: bool) -> list[str]:
        """The characters that the fewest have, in the order in which newcomers get them."""
        wearers = Counter(person.figure for person in self.people.values() if not person.gone)
        cast = BOTS if for_bot else PEOPLE
        fewest = min(wearers[figure] for figure in cast)
        worn = {person.figure for person in self.people.values()}  # by those who have left too
        return sorted((each for each in cast if wearers[each] == fewest), key=worn.__contains__)

    def devices(self) -> set[str]:
        """Those that have joined, and so may see the room."""
        people = self.people.values()
        return {*self.screens, *(each.device for each in people if each.device and not each.gone)}

    def host(self, present: Present) -> int | None:
        """The owner, or while the owner is away, the deputy."""
        owner_is_here = self.owner is not None and self.people[self.owner].is_here(present)
        return self.owner if owner_is_here or self.deputy is None else self.deputy

    def is_host(self, device: str | None, present: Present) -> bool:
        host = self.host(present)
        return host is not None and self.people[host].device == device

    def is_owner(self, device: str | None) -> bool:
        return self.owner is not None and self.people[self.owner].device == device

    @property
    def playing(self) -> bool:
        return any(table.running for table in self.tables.values())

    def running_table(self, number: int | None) -> Table:
        if (table := self.tables.get(number or 0)) is None or not table.running:
            raise RoomRefusal("no_game")
        return table

    def seat_owner(self, table: Table, seat: int) -> Person:
        return self._as_now(table.started.seats[seat])

    def person_at(self, table: Table, seat: int) -> Person:
        """Whose name a seat bears: its owner's, or that of a person who stands in."""
        stand_in = table.stand_ins.get(seat)
        return self._as_now(stand_in if isinstance(stand_in, int) else table.started.seats[seat])

    def bot_at(self, table: Table, seat: int) -> Level | None:
        """The level of the bot that makes a seat's moves, if one does."""
        if isinstance(stand_in := table.stand_ins.get(seat), str):
            return stand_in
        person = self.person_at(table, seat)
        return person.level or (self.plan.level if person.gone else None)

    def device_at(self, table: Table, seat: int) -> str | None:
        return None if self.bot_at(table, seat) else self.person_at(table, seat).device

    def devices_at(self, table: Table) -> list[str | None]:
        return [self.device_at(table, seat) for seat in range(len(table.started.seats))]

    def bots_at(self, table: Table) -> tuple[int, ...]:
        return tuple([seat for seat in range(len(table.started.seats)) if self.bot_at(table, seat)])

    def people_at(self, table: Table) -> list[Person]:
        """Everyone with a stake in a table: its seats' owners, and their stand-ins."""
        seats = range(len(table.started.seats))
        return [find(table, seat) for seat in seats for find in (self.seat_owner, self.person_at)]

    def _as_now(self, person: int) -> Person:
        found = self.people[person]
        return found if found.merged_into is None else self._as_now(found.merged_into)
