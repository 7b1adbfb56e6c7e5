"""Room codes, tokens, origins and rate limits."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from tablefolk.server.settings import Rate

#: No vowels, so that no code is a word, and no letter that looks like another or like a digit.
CODE_LETTERS = "CDFHJKMNPRTWX"
CODE_LENGTH = 6
_MOST_ADDRESSES = 100_000


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def parse_code(typed: str) -> str | None:
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def device_of(token: str) -> str:
    """The only form in which a token is kept. Tokens are random, so a fast hash is enough."""
    return urlsafe_b64encode(sha256(token.encode()).digest()[:18]).decode()


def address_of(scope: Scope) -> str:
    """Who is asking. One IPv6 customer has a whole /64."""
    host = str(scope["client"][0]) if scope.get("client") else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return host


def is_own_origin(scope: Scope, public_url: str | None) -> bool:
    """Browsers always name the page's origin. Programs need not."""
    headers = Headers(scope=scope)
    if (origin := headers.get("origin")) is None:
        return True
    own = {headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower()} - {""}
    return origin.lower().partition("://")[2] in own


class Bucket:
    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, rate.burst, monotonic()

    def take(self, cost: int = 1) -> bool:
        """Says whether one was left. With a cost of 0, it only looks."""
        now, rate = monotonic(), self._rate
        left = self._left + (now - self._at) * rate.per_second
        left = left if left < rate.burst else rate.burst
        if left < 1:
            return False
        self._at, self._left = now, left - cost
        return True


class Throttle:
    """A bucket for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}

    def is_spent(self, address: str) -> bool:
        return address in self._buckets and not self._buckets[address].take(0)

    def take(self, address: str) -> bool:
        bucket = self._buckets.pop(address, None) or Bucket(self._rate)
        self._buckets[address] = bucket
        if len(self._buckets) > _MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        return bucket.take()
