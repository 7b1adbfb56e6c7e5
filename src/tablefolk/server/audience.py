"""A room's sockets, each of which is told only what its own seats may see."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct, structs

from tablefolk.engine.catalogues import Language
from tablefolk.rooms import door, views
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Present, Room
from tablefolk.rooms.sights import Sight, Sights, veiled
from tablefolk.rooms.table import Table
from tablefolk.rooms.table_views import game_view, news_between, table_view
from tablefolk.server import wire
from tablefolk.server.client import Client
from tablefolk.server.countdowns import Countdowns


class Ack(Struct, gc=False):
    """The command that the next messages follow from."""

    client: Client | None = None
    id: str | None = None

    def to(self, client: Client) -> str | None:
        return self.id if client is self.client else None


NO_ACK = Ack()
_NO_TABLES: frozenset[int] = frozenset()
_SPECTATOR = Sight(is_watching=False)


class Audience:
    __slots__ = ("_at_table", "_veiled", "clients", "countdowns")

    def __init__(self) -> None:
        self.clients: list[Client] = []
        self.countdowns = Countdowns()
        #: By the table that they are shown. Under `None` are the screens that show all.
        self._at_table: dict[int | None, list[Client]] = {}
        self._veiled = _NO_TABLES

    def show_room(
        self, room: Room, present: Present, to: Iterable[Client], ack: Ack = NO_ACK
    ) -> None:
        shown, sights, admitted = views.room_view(room, present), Sights(room), room.devices()
        self._veiled = sights.veiled or _NO_TABLES
        for client in to:
            if client.device in admitted:
                client.sight = sights.of(client.device, client.wish)
                if client.sight.people:  # so that a table stays on show when it finishes
                    client.wish = client.sight.table
                self._show_inside(room, present, shown, client, ack.to(client))
            else:
                client.sight = None
                _show_door(room, present, client, ack.to(client))
        self._sort_by_table()

    def show_move(self, room: Room, present: Present, before: Table, ack: Ack) -> None:
        """For a change to nothing but one table. It costs the same, however many there are."""
        number, table = before.number, room.tables[before.number]
        if table.shown.words != before.shown.words and veiled(room) != self._veiled:
            screens = [each for each in self.clients if each.sight and not each.sight.people]
            self.show_room(room, present, screens)
        seconds, told = self.countdowns.seconds(number), self._at_table.get(number, ())
        for client in told:
            assert client.sight is not None
            client.tell(wire.State(ack.to(client), game=game_view(table, client.sight, seconds)))
        if ack.client and ack.client not in told:
            self.show_room(room, present, [ack.client], ack)
        self._show_glance(before, table)

    def show_finish(self, room: Room, present: Present, before: Table, ack: Ack) -> None:
        """Those who are still playing at other tables hear of it when they have finished."""
        number = before.number
        free = [
            client
            for client in self.clients
            if client.sight and (not client.sight.busy_at or number in client.sight.busy_at)
        ]
        self.show_room(room, present, free, ack)
        self._show_glance(before, room.tables[number])

    def pass_on(self, signal: wire.Signal) -> None:
        """A finger on a square is shown at its own table only."""
        for client in self.clients:
            if client.sight and (signal.cell is None or signal.game in (None, client.sight.table)):
                client.tell(signal)

    def tell_table(self, number: int, refusal: wire.Refused) -> None:
        for client in self._at_table.get(number, ()):
            client.tell(refusal)

    def screen_languages(self) -> dict[str, Language]:
        return {each.device: each.language for each in self.clients if each.language}

    def remove(self, client: Client) -> None:
        self.clients.remove(client)
        self._sort_by_table()

    def _show_inside(
        self, room: Room, present: Present, shown: views.RoomView, client: Client, ack: str | None
    ) -> None:
        sight = client.sight
        assert sight is not None
        you = wire.You(sight.people, sight.seats, sight.busy_at, _is_waiting(room, client))
        if room.knocks and room.is_host(client.device, present):
            you.knocks = views.knocks(room)
        if (table := room.tables.get(sight.table or 0)) is None:
            client.tell(wire.State(ack, shown, you))
            if room.tables:
                client.tell(wire.Glances([self._glance(each) for each in room.tables.values()]))
            return
        # A screen's page could lead anyone in the room to a finished table's words.
        with_link = bool(sight.people) or not room.playing
        shown = structs.replace(shown, table=table_view(room, table, with_link=with_link))
        game = game_view(table, sight, self.countdowns.seconds(table.number))
        client.tell(wire.State(ack, shown, you, game))

    def _show_glance(self, before: Table, table: Table) -> None:
        if screens := self._at_table.get(None):
            glance = self._glance(table)
            glance.news = news_between(before, table) if glance.game else None
            for screen in screens:
                screen.tell(wire.Glances([glance]))

    def _glance(self, table: Table) -> wire.Glance:
        if table.number in self._veiled:
            return wire.Glance(table.number, table.position.awaited)
        game = game_view(table, _SPECTATOR, self.countdowns.seconds(table.number))
        return wire.Glance(table.number, table.position.awaited, game)

    def _sort_by_table(self) -> None:
        self._at_table = defaultdict(list)
        for client in self.clients:
            if client.sight:
                self._at_table[client.sight.table].append(client)


def _show_door(room: Room, present: Present, client: Client, ack: str | None) -> None:
    if client.device in room.banned:
        return client.dismiss(RoomRefusal("removed"))
    if ack:
        client.tell(wire.Reply(ack, None))
    has_key = client.device == room.key_holder
    # Whoever could walk in and read the names may be offered them.
    is_open = has_key or not (room.locked or room.controls.approval)
    absent = door.absent(room, present) if is_open else []
    client.tell(
        wire.Door(
            locked=room.locked and not has_key,
            empty=room.owner is None,
            absent=[person.name for person in absent],
            figures=[person.figure for person in absent],
            guarded=not is_open,
            waiting=_is_waiting(room, client),
            owner=has_key,
            without_reading=room.without_reading,
        )
    )


def _is_waiting(room: Room, client: Client) -> bool:
    return any(knock.device == client.device for knock in room.knocks)
