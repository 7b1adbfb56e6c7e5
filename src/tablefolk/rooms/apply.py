"""What each event does to a room. None of it asks a game's rules, so none of it can fail."""

from msgspec.structs import replace

from tablefolk.rooms import events as e
from tablefolk.rooms import limits
from tablefolk.rooms.pack import Pack
from tablefolk.rooms.room import ChatLine, Person, Room, Tournament

#: For each table. An older repeat of a move is refused for its moment instead.
_REMEMBERED_MOVES = 128
_REMEMBERED_COMMANDS = 1024


def count_entry(room: Room, entry: e.Entry, size: int) -> None:
    """Call it once the entry's events are applied."""
    room.entries += 1
    room.size += size
    if entry.command and entry.events and isinstance(entry.events[0], e.Moved):
        room.moves.add(entry.command, _REMEMBERED_MOVES * max(1, len(room.tables)))
    elif entry.command:
        room.commands.add(entry.command, _REMEMBERED_COMMANDS)


def apply(room: Room, event: e.AnyEvent) -> None:
    """What happens on a table is left to `Table.after`."""
    if isinstance(event, e.GameEvent):
        _apply_to_games(room, event)
    else:
        _apply_to_people(room, event)
        _apply_to_hosting(room, event)
        _apply_to_evening(room, event)


def _apply_to_games(room: Room, event: e.GameEvent) -> None:
    match event:
        case e.Started():
            room.unfinished[event.number] = event
            room.games_started, room.last_played, room.closed = event.number, event.at, False
            for person in event.seats:
                room.people[person].expected = True
            if room.tournament and not (room.tournament.left or event.practice):
                room.tournament.played[-1].append(event.number)
        case e.Blanked():
            room.blanks += 1
        case e.Finished():
            room.unfinished.pop(event.number, None)
            room.ledger.add(event)
            room.last_played = max(room.last_played, event.ended)
            room.practice_asked = None
            if event.result is None:
                room.tables.pop(event.number, None)


def _apply_to_people(room: Room, event: e.AnyEvent) -> None:
    match event:
        case e.Joined(person, name, device, level, filler, program):
            figure = room.free_figures(for_bot=program or level is not None)[0]
            room.people[person] = Person(
                person, name, device, level, figure, filler, program=program
            )
            room.people_joined = person
            room.knocks = tuple(each for each in room.knocks if each.device != device)
            room.screens = tuple(each for each in room.screens if each != device)
        case e.ScreenJoined():
            room.screens += (event.device,)
        case e.ScreensDismissed():
            room.banned += room.screens
            room.screens = ()
        case e.Knocked():
            others = (each for each in room.knocks if each.device != event.device)
            room.knocks = (*others, event)
        case e.KnockAnswered():
            room.knocks = tuple(each for each in room.knocks if each.knock != event.knock)
        case e.Renamed():
            room.people[event.person].name = event.name
        case e.Dressed():
            room.people[event.person].figure = event.figure
        case e.Seated():
            room.people[event.person].sitting = event.sitting
            room.people[event.person].expected = True
        case e.Left():
            _leave(room, room.people[event.person], banned=event.banned)
        case e.BansLifted():
            room.banned = ()
        case e.HandedOver():
            moved = room.people[event.person]
            moved.came_from, moved.device, moved.gone = moved.device, event.device, False
            room.knocks = tuple(each for each in room.knocks if each.person != event.person)
        case e.Merged():
            room.people[event.person].merged_into = event.into
            room.ledger.merge(event.person, event.into)
        case e.Said():
            line = ChatLine(room.entries, event.person, room.people[event.person].name, event.text)
            room.chat = (*room.chat, line)[-limits.CHAT_LINES :]
        case e.Muted():
            room.people[event.person].muted = event.muted


def _leave(room: Room, person: Person, *, banned: bool) -> None:
    person.gone = True
    if banned and person.device:
        room.banned += (person.device,)
    if room.deputy == person.id:
        room.deputy = None
    room.knocks = tuple(each for each in room.knocks if each.person != person.id)
    room.practice_asked = None


def _apply_to_hosting(room: Room, event: e.AnyEvent) -> None:
    match event:
        case e.HostChanged():
            room.owner, room.deputy, room.key_holder = event.person, None, None
        case e.Deputised():
            room.deputy = event.person
        case e.KeyUsed():
            room.key_holder = event.device
            room.used_keys += (event.serial,)
            room.banned = tuple(each for each in room.banned if each != event.device)
        case e.KeyWaived():
            room.key_holder = None
        case e.Locked():
            room.locked = event.locked
        case e.ControlsSet():
            room.chat = () if event.controls.filter and not room.controls.filter else room.chat
            room.controls = event.controls
            room.deputy = None if event.controls.no_deputies else room.deputy
        case e.Paused():
            room.paused = event.paused
        case e.Pinned():
            room.pinned = event.game


def _apply_to_evening(room: Room, event: e.AnyEvent) -> None:
    match event:
        case e.SuggestionsSet():
            room.without_reading = event.without_reading
        case e.LanguageSet():
            room.language = event.language
        case e.PackChanged() if event.words:
            room.packs[event.name] = Pack(event.words)
        case e.PackChanged():
            room.packs.pop(event.name, None)
            if room.plan.pack == event.name:
                room.plan = replace(room.plan, pack=None)
        case e.Planned():
            if (event.game, event.everyone) != (room.plan.game, room.plan.everyone):
                room.arranged, room.practice_asked = [], None
            room.plan = event
            if room.tournament:
                room.tournament.left = True
        case e.Arranged():
            room.arranged = event.tables
        case e.PracticeAsked():
            room.practice_asked = event if event.awaited else None
        case e.RoundBegun():
            if event.round == 1 or room.tournament is None:
                room.tournament = Tournament(room.plan.games, room.plan.rounds)
            room.tournament.played.append([])
        case e.Cleared():
            room.tables = {}
            room.pinned, room.paused, room.practice_asked = None, False, None
        case e.EveningClosed():
            room.closed = event.closed
        case e.EveningBegun():
            room.closed, room.deputy, room.knocks = False, None, ()
            room.ledger.begin_evening()
            for person in event.absent:
                room.people[person].expected = False
        case e.GameDeleted():
            room.tables.pop(event.game, None)
            room.unfinished.pop(event.game, None)
            room.games_started = max(room.games_started, event.game)
            room.ledger.delete(event.game)
