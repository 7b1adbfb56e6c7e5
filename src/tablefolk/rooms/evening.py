"""Decides the commands that pick and put away games, word packs and evenings."""

from tablefolk.engine.errors import check_language
from tablefolk.engine.position import opening
from tablefolk.engine.shelf import rules_of, variations_of
from tablefolk.rooms import commands as c
from tablefolk.rooms import door, limits
from tablefolk.rooms import events as e
from tablefolk.rooms.events import Events
from tablefolk.rooms.laying import clearing, finished
from tablefolk.rooms.lineup import sitting
from tablefolk.rooms.names import checked_name
from tablefolk.rooms.refusal import RoomRefusal
from tablefolk.rooms.room import Room, Sender
from tablefolk.word_lists.entries import checked_pack

#: This many seconds after its last game started or ended, an evening is over.
OVERNIGHT = 12 * 3600


def plan(room: Room, sender: Sender, command: c.Plan) -> Events:
    check_tables_are_free(room)
    if command.game is None:
        return [e.Planned(None)]
    if command.pack is not None and command.pack not in room.packs:
        raise RoomRefusal("no_such_pack")
    if command.options.keys() & {"words", "stale"}:  # refused before a pack is worked on
        raise RoomRefusal("set_by_the_room")
    opening(command.game, None, command.options)  # refuses an unknown game or option
    if command.options.keys() - variations_of(command.game):
        raise RoomRefusal("set_by_the_room")
    more_games = command.more_games if command.rounds else []
    if command.rounds and any(rules_of(g).info.cooperative for g in [command.game, *more_games]):
        raise RoomRefusal("tournament_needs_rivals")
    return [
        e.Planned(
            command.game,
            command.options,
            command.pack,
            command.hints,
            command.starter,
            command.everyone or command.rounds > 0,
            command.rounds,
            more_games,
            command.level,
        )
    ]


def arrange(room: Room, sender: Sender, command: c.Arrange) -> Events:
    check_tables_are_free(room)
    if room.plan.game is None or not room.plan.everyone or room.plan.rounds:
        raise RoomRefusal("nothing_to_arrange")
    tables = [people for people in command.tables if people]
    most = rules_of(room.plan.game).info.max_players
    if any(len(people) > most for people in tables):
        raise RoomRefusal("table_full", most=most)
    seated = sorted(person for people in tables for person in people)
    if seated != [person.id for person in sitting(room, sender.present)]:
        raise RoomRefusal("seat_everyone_once")
    return [e.Arranged(tables)]


def end_game(room: Room, sender: Sender, command: c.EndGame) -> Events:
    if (table := room.tables.get(command.game)) is None:
        raise RoomRefusal("no_game")
    in_tournament = room.tournament is not None and not room.tournament.left
    if table.running and (len(room.tables) > 1 or in_tournament) and not command.all:
        return [finished(room, table)]
    if not command.all and not table.running:
        check_tables_are_free(room)
    return [*clearing(room), e.Planned(None)]


def suggest(room: Room, sender: Sender, command: c.Suggest) -> Events:
    return [e.SuggestionsSet(command.without_reading)]


def set_language(room: Room, sender: Sender, command: c.SetLanguage) -> Events:
    check_language(command.language)
    return [e.LanguageSet(command.language)]


def add_pack(room: Room, sender: Sender, command: c.AddPack) -> Events:
    name = checked_name(command.name)
    if name in room.packs:
        raise RoomRefusal("pack_name_taken", name=name)
    if len(room.packs) >= limits.PACKS:
        raise RoomRefusal("too_many_packs", most=limits.PACKS)
    return [e.PackChanged(name, checked_pack(command.words))]


def remove_pack(room: Room, sender: Sender, command: c.RemovePack) -> Events:
    if command.name not in room.packs:
        raise RoomRefusal("no_such_pack")
    return [e.PackChanged(command.name, [])]


def close_evening(room: Room, sender: Sender, command: c.CloseEvening) -> Events:
    check_tables_are_free(room)
    return [*clearing(room), e.Planned(None), e.EveningClosed(command.closed)]


def new_evening(room: Room, sender: Sender, command: c.NewEvening) -> Events:
    """The server itself sends this when someone comes, in case the last evening is long over."""
    if sender.device is None:
        return morning_after(room, sender)
    check_tables_are_free(room)
    return [*clearing(room), _evening_begun(room, sender)]


def morning_after(room: Room, sender: Sender) -> Events:
    """Begins a new evening, if it is time. An unfinished game stays on its table."""
    if not is_overnight(room, sender.now):
        return []
    return [*([] if room.unfinished else [e.Cleared()]), _evening_begun(room, sender)]


def is_overnight(room: Room, now: int) -> bool:
    last = room.ledger.games[-1] if room.ledger.games else None
    if last is None or last.evening != room.ledger.evening:
        return False
    return now - room.last_played > OVERNIGHT


def delete_game(room: Room, sender: Sender, command: c.DeleteGame) -> Events:
    if all(played.number != command.game for played in room.ledger.games):
        raise RoomRefusal("no_such_game")
    return [e.GameDeleted(command.game)]


def delete_room(room: Room, sender: Sender, command: c.DeleteRoom) -> Events:
    return [e.RoomDeleted()]


def check_tables_are_free(room: Room) -> None:
    if room.playing:
        raise RoomRefusal("game_running")


def _evening_begun(room: Room, sender: Sender) -> e.EveningBegun:
    return e.EveningBegun([person.id for person in door.absent(room, sender.present)])
