"""Bad and excessive messages harm only their sender."""

import json
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from tablefolk.engine.errors import Error
from tablefolk.rooms.commands import Command
from tablefolk.server import throttle, wire
from tablefolk.server.settings import Rate
from tests.support import logs
from tests.support.phone import Phone, RefusedError
from tests.support.sampling import sample
from tests.support.sitting import Sitting
from tools.launch import UNTHROTTLED

ORDER = {"type": "commit", "order": [1, 2, 3, 4]}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "malformed_message"),
        ("{", "malformed_message"),
        (b"\xff\xfe", "malformed_message"),
        ('{"type":"nonsense","id":"1"}', "malformed_message"),
        ('{"type":"say","id":"1","text":5}', "malformed_message"),
        ('{"type":"say","id":"1","text":"\\ud800"}', "malformed_message"),
        ('{"type":"check","id":"1","seat":0,"move":' + "[" * 50_000, "nested_too_deeply"),
        ('{"type":"hello","room":"C","token":"' + "x" * 22 + '"}', "hello_first"),
    ],
    ids=range(8),
)
def test_a_malformed_message_is_explained_to_its_sender_alone(server, table_on, text, code):
    sender, other = table_on(server).start("tiny-plan").phones
    heard = len(other.frames)
    sender.socket.send(text)
    refusal = sender.read()
    assert refusal["code"] == code
    assert refusal["text"]["en"] != refusal["text"]["de"]
    other.sync()
    assert other.frames[heard:] == [{"type": "pong"}]
    sender.play(ORDER)


def test_an_illegal_or_untimely_move_changes_nothing(server, table_on):
    table = table_on(server).start("margin-meadow")
    before = logs.entries(server, table.code)
    for seat, cell in ((1, [0, 0]), (0, [2, 2]), (0, [9, 9]), (0, "a1")):
        with pytest.raises(RefusedError):
            table.at(seat).play({"type": "place", "cell": cell})
    assert logs.entries(server, table.code) == before
    assert "turn" in table.at(1).frames[-1]["text"]["en"]


def test_secret_choices_that_arrive_together_both_count_and_a_late_one_does_not(server, table_on):
    table = table_on(server).start("tiny-plan")
    orders = [phone.order(ORDER) for phone in table.phones]
    sent = [phone.send("move", **order) for phone, order in zip(table.phones, orders, strict=True)]
    for phone, name in zip(table.phones, sent, strict=True):
        phone.answer(name)
    with pytest.raises(RefusedError, match="stale_move"):
        table.host.do("move", **orders[0])
    assert len(logs.last_record(server, table.code)["events"]) == 2


def test_an_oversized_message_is_refused_and_a_huge_one_closes_only_that_socket(server, table_on):
    sender, other = table_on(server).phones
    with pytest.raises(RefusedError, match="message_too_large"):
        sender.do("say", text="x" * 300_000)
    # The server hangs up in mid-message, so a reset may overtake its close frame.
    with pytest.raises(ConnectionClosed):
        sender.do("say", text="x" * 5_000_000)
    other.do("say", text="still here")


def test_a_pack_at_the_stated_limits_fits_the_socket(server, table_on):
    words = [f"{number:04}" + "ж" * 76 for number in range(5000)]
    host = table_on(server, 1).host
    assert host.do("add_pack", name="Large", words=words)["room"]["packs"] == [["Large", 5000]]


def test_raw_length_is_refused_before_any_work_on_it(server, http, table_on):
    marks = "e" + "\u0301\u0316" * 20_000
    table = table_on(server).start("three-marks")
    with pytest.raises(RefusedError, match="move_too_large"):
        table.host.play({"type": "nouns", "nouns": [marks]})
    with pytest.raises(RefusedError, match="pack_entry_too_long"):
        table.host.do("add_pack", name="Marks", words=[marks])
    for words, code in (([marks], "pack_entry_too_long"), (["a"] * 500_000, "pack_too_many")):
        assert (
            http.post("/api/kit", json={"game": "three-marks", "words": words}).json()["code"]
            == code
        )


def test_a_devices_oldest_socket_gives_way_to_its_newest(launch, table_on):
    host = table_on(server := launch(limits={"sockets_per_device": 2}), 1).host
    tabs = [Phone(server, host.code, host.token) for _ in range(2)]
    assert host.next(lambda frame: "code" in frame)["code"] == "too_many_tabs"
    assert all(tab.do("say", text="here") for tab in tabs)


def test_commands_past_a_devices_allowance_wait_while_others_go_on(launch, table_on):
    server = launch(limits={"commands": {"burst": 3, "per_second": 0.001}})
    flooder, other = table_on(server).phones
    flooder.do("say", text="one"), flooder.do("say", text="two"), flooder.send("say", text="three")
    assert [line["text"] for line in other.do("say", text="mine")["room"]["chat"]] == [
        "one",
        "two",
        "mine",
    ]


def test_a_flood_is_cut_off(launch, table_on):
    server = launch(limits={"messages": {"burst": 10, "per_second": 0}})
    flooder, other = table_on(server).phones
    for _ in range(9):
        flooder.sync()
    flooder.socket.send('{"type":"ping"}')
    assert flooder.read()["code"] == "too_fast"
    with pytest.raises(ConnectionClosed, match="1013"):
        flooder.read()
    other.do("say", text="still here")


def test_waiting_never_fills_a_bucket_beyond_its_burst(monkeypatch):
    buckets = [throttle.Bucket(Rate(burst, per_second=1)) for burst in (0, 2)]
    later = throttle.monotonic() + 100
    monkeypatch.setattr(throttle, "monotonic", lambda: later)
    assert [sum(bucket.take() for _ in range(5)) for bucket in buckets] == [0, 2]


def test_rooms_and_sockets_are_limited(launch, table_on):
    server = launch(limits={"rooms": 2, "sockets_per_room": 6})
    table = table_on(server, 3)
    with pytest.raises(OSError, match="503"):
        server.open_room()
    with pytest.raises(RefusedError, match="too_many_sockets"):
        Phone(server, table.code)
    assert Phone(server, table.code, table.host.token).you == table.host.you


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(launch, table_on):
    table = table_on(server := launch(limits={**UNTHROTTLED, "backlog_bytes": 2**16}))
    host, stalled = table.phones
    stalled.socket.close()
    line = socket.create_connection(("127.0.0.1", server.port))
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    stalled.connect(server, sock=line, max_queue=1, compression=None)
    for _ in range(3000):
        host.do("say", text="𝔁" * 300)
        host.frames.clear()
        if not host.room["people"][1]["present"]:
            break
    assert not host.room["people"][1]["present"]


values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 5) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
likely = st.sampled_from(["tiny-plan", "easy", "de", "1.0:0", ORDER, {}, 0, 1, 2, True])
messages = st.sampled_from(wire.Incoming.__args__).flatmap(
    lambda kind: st.fixed_dictionaries(
        dict.fromkeys(kind.__struct_fields__, likely | values)
        | {"type": st.just(kind.__struct_config__.tag), "id": st.just("1")}
    )
)


@settings(derandomize=True, max_examples=sample(200, quick=50), deadline=None, database=None)
@given(st.binary() | messages.map(json.dumps), st.booleans())
def test_any_message_is_carried_out_or_refused_in_both_languages(text, playing):
    sitting = Sitting("Ann", "Ben")
    if playing:
        sitting.start("tiny-plan")
    try:
        if isinstance(message := wire.read(text, 2**16), Command):
            sitting.submit("Ann", message)
    except Error as error:
        texts = wire.refused(error).text
    else:
        texts = {"en": sitting.shown().code, "de": "carried out"}
    assert all(texts[language] for language in ("en", "de"))
