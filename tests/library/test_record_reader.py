"""Whatever a record holds, the reader replays it or raises `BadRecord`."""

import copy
import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablefolk
from tablefolk.engine.records import names_in, parse_record
from tests.support.kits import GAMES, random_game
from tests.support.sampling import sample

pytestmark = pytest.mark.filterwarnings("error")
repeatably = settings(
    derandomize=True, database=None, deadline=None, max_examples=sample(60, quick=15)
)

TEXT = st.text(st.characters(), max_size=8) | st.sampled_from(["\ud800", "\x1b[2J", "x" * 9999])
NUMBERS = st.integers(-2, 9) | st.integers() | st.floats() | st.just(10**400)
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)


@cache
def sound_record(game):
    record = random_game(game, tablefolk.start(game).players, seed=1)[-1].record()
    return {**record, "events": record["events"][:40], "names": ["A", "B", "C", "D"]}


def places(value):
    """Every list or dict inside the value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def assert_replayed_or_refused(read):
    try:
        record = read()
        match = tablefolk.replay(record, seed=0)
    except tablefolk.BadRecord as error:
        refusal = error
    else:
        assert tablefolk.replay(json.loads(json.dumps(match.record()))) == match
        assert all(name.isprintable() for name in names_in(record) or ())
        return
    for message in (str(refusal), refusal.message("de")):
        assert message.isprintable()
        assert len(message) < 500
    assert refusal.index is None or f"Event {refusal.index}:" in str(refusal)


@repeatably
@given(JSON)
def test_any_json(value):
    assert_replayed_or_refused(lambda: value)


@pytest.mark.parametrize("game", GAMES)
@repeatably
@given(data=st.data())
def test_a_record_with_one_part_replaced_moved_or_dropped(game, data):
    record = copy.deepcopy(sound_record(game))
    parts = list(places(record))
    holder, key = parts[data.draw(st.integers(0, len(parts) - 1))]
    damage = data.draw(st.sampled_from(["replace", "replace", "move", "drop"]))
    if damage == "drop":
        del holder[key]
    elif damage == "move":
        source, name = parts[data.draw(st.integers(0, len(parts) - 1))]
        holder[key] = copy.deepcopy(source[name])
    else:
        holder[key] = data.draw(JSON)
    assert_replayed_or_refused(lambda: record)


@pytest.mark.parametrize("game", GAMES)
@settings(repeatably, max_examples=sample(25, quick=8))
@given(data=st.data())
def test_a_record_with_any_value_for_an_option(game, data):
    name = data.draw(st.sampled_from([*tablefolk.start(game).view(None)["options"], "unknown"]))
    record = {**sound_record(game), "options": {name: data.draw(JSON)}}
    assert_replayed_or_refused(lambda: record)


@repeatably
@given(st.integers(0, 500), st.integers(0, 3), st.binary(max_size=4))
def test_a_file_with_damaged_bytes(start, lost, noise):
    saved = json.dumps(sound_record("five-auctions")).encode()
    assert_replayed_or_refused(lambda: parse_record(saved[:start] + noise + saved[start + lost :]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_file_reads_the_same_however_an_editor_saved_it(encoding):
    record = sound_record("five-auctions")
    saved = json.dumps(record, indent=2).replace("\n", "\r\n").encode(encoding)
    assert parse_record(saved) == record


@pytest.mark.parametrize(
    "saved", [b"", b"[" * 100_000, b'{"format": ' + b"9" * 5000 + b"}"], ids=len
)
def test_an_empty_or_monstrous_file_is_refused(saved):
    with pytest.raises(tablefolk.BadRecord, match="not a saved game"):
        parse_record(saved)
