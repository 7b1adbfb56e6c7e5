"""The one kind of WebSocket frame that carries nearly all of a game (RFC 6455, section 5.2).

The `websockets` library handles every other. For these, its general way is measurably slower.
"""

from functools import lru_cache
from struct import pack

from websockets.frames import apply_mask  # type: ignore[attr-defined]

WHOLE_TEXT = 0x81
_FINAL, _MASKED, _MEDIUM, _LONG = 0x80, 0x80, 126, 127


@lru_cache(maxsize=2048)
def header(size: int) -> bytes:
    """What goes before a server's message of this many bytes."""
    if size < _MEDIUM:
        return pack("!BB", WHOLE_TEXT, size)
    if size < 2**16:
        return pack("!BBH", WHOLE_TEXT, _MEDIUM, size)
    return pack("!BBQ", WHOLE_TEXT, _LONG, size)


def first_frame(data: bytes) -> tuple[bytes, int] | None:
    """Its payload and its end, if it is a client's, all there, no fragment, and under 64 KiB."""
    if len(data) < 6 or data[0] < _FINAL or not 0 <= (size := data[1] - _MASKED) < _LONG:
        return None
    start = 6
    if size == _MEDIUM:
        size, start = data[2] << 8 | data[3], 8
    if len(data) < (end := start + size):
        return None
    return apply_mask(data[start:end], data[start - 4 : start]), end
