"""What worker processes do. Each job takes and gives plain data."""

from itertools import islice
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from tablefolk.bots.player import remembers, strategy
from tablefolk.bots.review import Hint, Review, hint, review
from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import LARGEST_PACK
from tablefolk.engine.errors import cause_of
from tablefolk.engine.messages import Translatable, json_writer
from tablefolk.engine.position import opening, plain
from tablefolk.engine.records import last_position, names_in, parse_record, positions
from tablefolk.engine.rules import AnyView
from tablefolk.server.refusal import ServerRefusal
from tablefolk.word_lists.entries import LONGEST_ENTRY, SMALLEST_PACK, checked_pack
from tablefolk.word_lists.reading import read_list

Record = dict[str, Any]
_PAGE = 100


class ReplayPage(Struct):
    names: list[str] | None
    #: A replay has one step more than its record has events.
    steps: int
    #: A spectator's view at each step, from the first that was asked for.
    views: list[AnyView]


class Coaching(Struct):
    review: Review
    #: What the mover saw, for each of the review's decisions.
    views: list[AnyView]


class KitOrder(Struct, forbid_unknown_fields=True):
    game: str
    paper: Literal["a4", "letter"] = "a4"
    language: Language = "en"
    players: int | None = None
    words: list[str] = []
    tables: int = 1
    save_ink: bool = False


class PackPreview(Struct):
    #: Some may be too long, for the host to mend. Of too many, these are a random part.
    entries: list[str]
    found: int
    notes: list[Translatable]
    columns: list[tuple[str, str]]
    column: str
    encoding: str | None
    fewest: int = SMALLEST_PACK
    most: int = LARGEST_PACK
    longest: int = LONGEST_ENTRY


def prepare_bots() -> None:
    from tablefolk.bots.meaning import word_model

    word_model()


def load_bot(game: str) -> None:
    position = opening(game, None, None).with_chance_settled()
    strategy(game, "expert", 0).choose(position.view(position.awaited[0]))


def bot_move(record: Record, seat: int, level: str, seed: int, attempt: int) -> Any:
    """The record never reaches the bot: it is shown its seat's views, as it would have been."""
    player = strategy(record["game"], level, seed)
    watching = remembers(player)
    for position in positions(record):
        if watching and position.awaited:
            player.observe(position.view(seat))
    player.rng.seed(f"{seed}/{len(position.events)}/{attempt}")
    return plain(player.choose(position.view(seat)))


def hint_for(record: Record, seat: int) -> Hint:
    return hint(last_position(record).view(seat))


def replay_page(data: bytes, first: int) -> bytes:
    record = parse_record(data)
    steps = positions(record)
    views = [position.view(None) for position in islice(steps, first, first + _PAGE)]
    for _ in steps:  # the rest is checked too
        pass
    return msgspec.json.encode(ReplayPage(names_in(record), len(record["events"]) + 1, views))


def coaching(data: bytes, language: Language | None) -> bytes:
    record = parse_record(data)
    reviewed, steps = review(record), list(positions(record))
    views = [steps[each.event].view(each.seat) for each in reviewed.decisions]
    return json_writer(language)(Coaching(reviewed, views))


def pack_words(data: bytes, column: str | None, encoding: str | None) -> list[str]:
    return checked_pack(read_list(data, column, encoding).entries)


def pack_preview(data: bytes, column: str | None, encoding: str | None) -> PackPreview:
    reading = read_list(data, column, encoding)
    found = len(reading.entries)
    reading.take_random_part()
    notes = [Translatable("tablefolk.word_lists", note) for note in reading.notes]
    return PackPreview(
        reading.entries, found, notes, reading.columns, reading.column, reading.encoding
    )


def paper_kit(data: bytes, font: Path | None) -> bytes:
    from tablefolk.paper.kit import print_kit

    try:
        order = msgspec.json.decode(data, type=KitOrder)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ServerRefusal("malformed_message", cause=cause_of(error)) from None
    return print_kit(
        [order.game],
        paper=order.paper,
        language=order.language,
        players=order.players,
        words=checked_pack(order.words) if order.words else [],
        tables=order.tables,
        save_ink=order.save_ink,
        font=font,
    )
