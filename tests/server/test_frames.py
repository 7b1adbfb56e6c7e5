"""The short way for frames agrees with the `websockets` library."""

import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from tablefolk.server.frames import first_frame, header


@pytest.mark.parametrize("size", [0, 1, 125, 126, 127, 65_535, 65_536])
def test_frames_of_every_width(size):
    frame = Frame(Opcode.TEXT, text := b"x" * size)
    assert header(size) + text == frame.serialize(mask=False)
    masked = frame.serialize(mask=True)
    assert first_frame(masked * 2) == ((text, len(masked)) if size < 65_536 else None)
    fragment = Frame(Opcode.TEXT, text, fin=False).serialize(mask=True)
    for other in (masked[:-1], fragment, frame.serialize(mask=False)):
        assert first_frame(other) is None


@settings(derandomize=True, database=None)
@given(st.binary(max_size=12))
def test_any_bytes_are_read_or_left_to_the_library(data):
    payload, end = first_frame(data) or (b"", 6)
    assert end - len(payload) in (6, 8)


def test_a_frame_inside_a_split_message_is_not_taken_for_a_message(server, table_on):
    host = table_on(server, 1).host
    smuggled = json.dumps({"type": "lock", "id": "1", "locked": True}).encode()
    inner = Frame(Opcode.TEXT, smuggled).serialize(mask=True)
    for part in (bytes([0x82, 0x80 + len(inner), 0, 0, 0, 0]), inner):
        host.socket.socket.sendall(part)
        time.sleep(0.2)  # so that the two arrive apart
    assert host.read()["code"] == "malformed_message"
    host.socket.send(['{"type":"say","id":"2",', '"text":"in two fragments"}'])
    assert not host.answer("2")["room"]["locked"]
