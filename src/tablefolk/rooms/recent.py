"""The latest commands' ids, by which a repeat is known."""

from struct import Struct

_DIGEST = Struct("q")
_pack = _DIGEST.pack


class Recent:
    """Keeps digests in one buffer: a set would take several times the memory."""

    __slots__ = ("_digests", "_size")

    def __init__(self, most: int) -> None:
        self._digests, self._size = bytearray(), most * _DIGEST.size

    def __contains__(self, name: str) -> bool:
        return self._digests.find(_pack(hash(name))) >= 0  # `in` first tries it as a number

    def add(self, name: str) -> None:
        self._digests += _pack(hash(name))
        del self._digests[: -self._size]
