"""The latest commands' ids, by which a repeat is known."""

_DIGEST = 8


class Recent:
    """Keeps digests in one buffer: a set would take several times the memory."""

    __slots__ = ("_digests", "_size")

    def __init__(self, most: int) -> None:
        self._digests, self._size = bytearray(), most * _DIGEST

    def __contains__(self, name: str) -> bool:
        return hash(name).to_bytes(_DIGEST, signed=True) in self._digests

    def add(self, name: str) -> None:
        self._digests += hash(name).to_bytes(_DIGEST, signed=True)
        del self._digests[: -self._size]
