"""`tablefolk join`: keeps a bot connected to a room."""

import re
import time
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from tablefolk.cli.arguments import Lang
from tablefolk.cli.output import Output
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.cli.room_bot import RoomBot
from tablefolk.engine.errors import cause_of, shown

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 5.0
_HEARTBEAT = 15


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The link that guests join by.")],
    bot: Annotated[
        str, typer.Option(metavar="module:Class", help="A class with a method choose(view).")
    ],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="By default, that of its class.")
    ] = None,
    lang: Lang = "en",
) -> None:
    """Seat your own bot in a room, until Ctrl-C."""
    from websockets import WebSocketException
    from websockets.sync.client import connect

    address, code = _socket_of(link)
    out = Output(lang)
    guest, wait = RoomBot(bot, name, code, out), 0.0
    while True:
        try:
            with connect(
                address,
                # A proxy for the internet cannot reach a host in the same house.
                proxy=True if address.startswith("wss") else None,
                ping_interval=_HEARTBEAT,
                ping_timeout=_HEARTBEAT,
                max_size=None,
                max_queue=None,
            ) as socket:
                try:
                    guest.attend(socket)
                except (WebSocketException, OSError):
                    raise
                except BaseException:
                    with suppress(WebSocketException, OSError):
                        guest.leave(socket)
                    raise
        except (WebSocketException, OSError) as error:
            if not (guest.is_greeted or wait):
                raise CommandRefusal("no_room_there", link=link, cause=cause_of(error)) from None
        if guest.is_greeted:
            out.line(out.say("join.lost"))
            guest.is_greeted, wait = False, _FIRST_WAIT
        time.sleep(wait)
        wait = min(2 * wait, _LONGEST_WAIT)


def _socket_of(link: str) -> tuple[str, str]:
    """The address of the server's socket, and the room's code."""
    with suppress(ValueError):
        parts = urlsplit(link if "://" in link else f"http://{link}")
        path = re.fullmatch(r"(.*)/r/(\w{1,20})/?", parts.path, re.IGNORECASE)
        if path and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            parts.hostname.encode("idna")
            return f"ws{parts.scheme[4:]}://{parts.netloc}{path[1]}/ws", path[2]
    raise CommandRefusal("not_a_room_link", link=shown(link))
