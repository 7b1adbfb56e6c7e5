"""Brings a room's log from database format 1 to format 2. It works on plain JSON.

Format 1 had one table, stored no results, and kept a copy of the word pack with every game.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from tablefolk.engine.deck import WordRules
from tablefolk.engine.position import Position, opening, plain
from tablefolk.engine.shelf import policy_of
from tablefolk.rooms.lineup import without_words

Json = dict[str, Any]
_GAME_EVENTS = ("moved", "chanced", "rewound", "undo_asked", "stood_in")
_logger = logging.getLogger(__name__)


def upgrade(entries: list[Json]) -> None:
    """Changes the entries in place. Each keeps its number."""
    games: list[_Game] = []
    bots: set[int] = set()
    packs: dict[str, Json] = {}
    pack, on_table = None, False
    for entry in entries:
        for event in list(entry.get("events", ())):
            match event["type"]:
                case "pack_changed" if event["words"]:
                    packs[event["name"]] = entry
                case "pack_changed":
                    packs.pop(event["name"], {}).clear()
                case "joined" if event.get("level"):
                    bots.add(event["person"])
                case "planned":
                    pack = event.get("pack")
                case "cleared" if on_table:
                    games[-1].finish(bots)
                    on_table = False
                case "started":
                    if on_table:
                        games[-1].finish(bots)
                        entry["events"].insert(entry["events"].index(event), {"type": "cleared"})
                    games.append(_Game(event, entry, pack, games))
                    on_table = True
                case kind if kind in _GAME_EVENTS:
                    games[-1].add(event, entry)
    if on_table and games[-1].outcome()["result"]:
        games[-1].finish(bots)


def pack_in(entry: Json) -> str | None:
    events = entry.get("events", ())
    return next((each["name"] for each in events if each["type"] == "pack_changed"), None)


def without_game(entry: Json) -> Json:
    """What stays of an entry when its game is erased."""
    return {**entry, "events": [each for each in entry.get("events", ()) if "number" not in each]}


class _Game:
    """One that cannot be replayed keeps its moves, and gets no result."""

    def __init__(self, started: Json, entry: Json, pack: str | None, past: list["_Game"]) -> None:
        self.started, self._last_entry = started, entry
        self.total: int | None = None
        self._steps: list[Position] = []
        game, seats = started["game"], started["seats"]
        started |= {"rules": 1, "pack": pack, "options": without_words(started["options"])}
        with self._replaying():
            self._steps.append(opening(game, len(seats), started["options"], None, version=1))
            started["options"] = without_words(plain(self._steps[0].setup.options))
            if best_of := policy_of(game).best_of:
                key = set if best_of == "people" else len
                totals = (
                    each.total
                    for each in past
                    if each.started["game"] == game and key(each.started["seats"]) == key(seats)
                )
                started["best"] = max((each for each in totals if each is not None), default=None)

    def add(self, event: Json, entry: Json) -> None:
        event["number"], self._last_entry = self.started["number"], entry
        if self._steps:
            with self._replaying():
                self._replay(event)

    def outcome(self) -> Json:
        """What only the game's rules can say."""
        if self._steps:
            with self._replaying():
                last = self._steps[-1]
                rules = last.rules
                words = rules.words_used(last.state) if isinstance(rules, WordRules) else ()
                return {
                    "cooperative": rules.info.cooperative,
                    "result": plain(last.result),
                    "words": list(words),
                }
        return {"result": None}

    def finish(self, bots: set[int]) -> None:
        """The seats' owners keep the credit that format 1 gave them."""
        started, outcome = self.started, self.outcome()
        copied = ("number", "game", "at", "seats", "names", "practice")
        self._last_entry["events"].append(
            {
                "type": "finished",
                **{name: started[name] for name in copied if name in started},
                "bots": [seat for seat, person in enumerate(started["seats"]) if person in bots],
                "link": started["link"] if outcome["result"] else None,
                **outcome,
            }
        )
        if outcome["result"] and not started.get("practice"):
            self.total = outcome["result"]["scores"][0]
        self._steps.clear()

    def _replay(self, event: Json) -> None:
        last = self._steps[-1]
        match event["type"]:
            case "moved":
                move = msgspec.convert(event["move"], last.rules.move_type)
                self._steps.append(last.after(event["seat"], move))
            case "chanced":
                outcome = msgspec.convert(event["outcome"], last.rules.chance_type)
                self._steps.append(last.after(None, outcome))
            case "rewound":
                del self._steps[event["events"] + 1 :]

    @contextmanager
    def _replaying(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a game's code may raise anything, or be gone
            self._steps.clear()
            game = self.started["game"]
            _logger.error("A game of %s is kept without its result: %r", game, type(error))
