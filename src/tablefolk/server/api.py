"""The HTTP routes under /api, which the web client calls."""

import asyncio
import io
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

import msgspec
import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from tablefolk.engine.catalogues import ENGLISH, LANGUAGES, Language
from tablefolk.engine.errors import cause_of
from tablefolk.engine.messages import json_writer
from tablefolk.engine.shelf import glossary_of
from tablefolk.rooms import archive
from tablefolk.server import jobs, visitors, wire
from tablefolk.server.addresses import base_urls
from tablefolk.server.finale import Evening, evening_of, finale
from tablefolk.server.guides import guides
from tablefolk.server.hub import Hub
from tablefolk.server.keepsake import keepsake_page
from tablefolk.server.origins import address_of
from tablefolk.server.refusal import ServerRefusal, explained
from tablefolk.server.screen_text import all_text
from tablefolk.server.workers import Workers
from tablefolk.store.database import Database

_JOB_SECONDS = 90
_LONGEST_LINK = 300
_EVENING_GAMES = 400
#: Rooms' codes, each with the device's token for it.
_Visits = Annotated[list[tuple[str, str]], msgspec.Meta(max_length=8)]
_STATUS = {
    "no_such_record": 404,
    "upload_unfinished": 408,
    "upload_too_large": 413,
    "pack_too_large": 413,
    "too_fast": 429,
    "failed": 500,
    "too_many_rooms": 503,
    "busy": 503,
    "not_saved": 503,
}


async def games(request: Request) -> Response:
    return _json(guides(_language(request)))


async def screen_text(request: Request) -> Response:
    return _json(all_text(_language(request)))


async def glossary(request: Request) -> Response:
    game, words = request.path_params["game"], request.query_params.get("words", ENGLISH)
    return _json(glossary_of(game, words, _language(request)))


async def open_room(request: Request) -> Response:
    code = await _hub(request).admission.open_room(address_of(request.scope))
    return _json({"code": code, "key": _hub(request).owner_key(code)})


async def addresses(request: Request) -> Response:
    """Where friends can join, if that is not where this page came from."""
    settings = _hub(request).settings
    is_local = address_of(request.scope) in ("127.0.0.1", "::/64")
    if settings.public_url or (is_local and request.url.hostname in ("localhost", "127.0.0.1")):
        return _json(base_urls(settings, request.scope["server"][1]))
    return _json([])


async def qr_code(request: Request) -> Response:
    picture = io.BytesIO()
    link = request.query_params.get("link", "")[:_LONGEST_LINK]
    segno.make_qr(link).save(picture, kind="svg", omitsize=True, dark="#2b2118", light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def pack_words(request: Request) -> Response:
    return _json(await _read_list(request, jobs.pack_words))


async def pack_preview(request: Request) -> Response:
    return _in_language(request, await _read_list(request, jobs.pack_preview))


async def record(request: Request) -> Response:
    entries = await _game_entries(_hub(request), request.path_params["link"])
    if (game := await asyncio.to_thread(archive.past_game, entries)) is None:
        raise ServerRefusal("no_such_record")
    found = game.record
    return _download(_json(found), f"{found['game']}-{found['date'][:10]}.json")


async def replay(request: Request) -> Response:
    step = max(0, _number(request, "first", most=10**8))
    return _json(await _job(request, jobs.replay_page, await _body(request), step))


async def review(request: Request) -> Response:
    return _json(await _job(request, jobs.coaching, await _body(request), _named_language(request)))


async def evening_finale(request: Request) -> Response:
    return _json(await _job(request, finale, *await _evening(request), _language(request)))


async def keepsake(request: Request) -> Response:
    offset = timedelta(minutes=_number(request, "offset", most=24 * 60))
    page = await _job(request, keepsake_page, *await _evening(request), _language(request), offset)
    name = f"tablefolk-keepsake-{datetime.now(UTC) + offset:%Y-%m-%d}.html"
    return _download(Response(page, media_type="text/html"), name)


async def turns(request: Request) -> Response:
    visits = _read(await _body(request), _Visits)
    return _json(await visitors.awaited_in(_hub(request), visits, address_of(request.scope)))


async def screen(request: Request) -> Response:
    asked = _read(await _body(request), visitors.ScreenWish)
    await _hub(request).commands.wait_for(address_of(request.scope))
    return _json({"code": await visitors.room_for_screen(_hub(request), asked)})


async def paper_kit(request: Request) -> Response:
    pdf = await _job(request, jobs.paper_kit, await _body(request), _hub(request).settings.font)
    return _download(Response(pdf, media_type="application/pdf"), "tablefolk-kit.pdf")


async def explain(request: Request, error: Exception) -> Response:
    cause = explained(error)
    response = _in_language(request, wire.refused(cause), _STATUS.get(cause.code, 400))
    if cause.code == "upload_unfinished":
        response.headers["Connection"] = "close"
    return response


ROUTES = [
    Route("/games", games),
    Route("/text", screen_text),
    Route("/glossary/{game}", glossary),
    Route("/rooms", open_room, methods=["POST"]),
    Route("/turns", turns, methods=["POST"]),
    Route("/screens", screen, methods=["POST"]),
    Route("/addresses", addresses),
    Route("/qr.svg", qr_code),
    Route("/packs", pack_words, methods=["POST"]),
    Route("/packs/preview", pack_preview, methods=["POST"]),
    Route("/records/{link}", record),
    Route("/replay", replay, methods=["POST"]),
    Route("/review", review, methods=["POST"]),
    Route("/finale", evening_finale),
    Route("/keepsake", keepsake),
    Route("/kit", paper_kit, methods=["POST"]),
]


def _hub(request: Request) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


def _language(request: Request) -> Language:
    return _named_language(request) or ENGLISH


def _named_language(request: Request) -> Language | None:
    named = request.query_params.get("lang")
    return named if named in LANGUAGES else None


def _number(request: Request, name: str, *, most: int) -> int:
    """0 for one that is missing or out of range."""
    text = request.query_params.get(name, "")
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) and abs(int(text)) < most else 0


def _read(data: bytes, kind: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ServerRefusal("malformed_message", cause=cause_of(error)) from None


async def _evening(request: Request) -> tuple[Evening, list[list[str]]]:
    """The room of the games that a request names, and each game's entries."""
    hub, named = _hub(request), request.query_params.get("games", "").split(",")
    logs = {link: await _game_entries(hub, link) for link in dict.fromkeys(named[-_EVENING_GAMES:])}
    first = next((link for link, entries in logs.items() if entries), "")
    code = await hub.log.read(Database.room_of, first)
    live = await hub.rooms.get(code) if code else None
    return evening_of(live.room if live else None, logs), list(logs.values())


async def _game_entries(hub: Hub, link: str) -> list[str]:
    is_link = link.isascii() and link.isprintable()
    return await hub.log.read(Database.game_entries, link) if is_link else []


async def _read_list(request: Request, job: Callable[..., Any]) -> Any:
    column, encoding = map(request.query_params.get, ("column", "encoding"))
    data = await _body(request)
    return await _run(_hub(request).list_readers, job, data, column, encoding)


async def _job(request: Request, job: Callable[..., Any], *values: object) -> Any:
    return await _run(_hub(request).jobs, job, *values)


async def _run(workers: Workers, job: Callable[..., Any], *values: object) -> Any:
    try:
        return await workers.run(_JOB_SECONDS, job, *values)
    except OSError:  # the worker overran, or died
        raise ServerRefusal("busy") from None


async def _body(request: Request) -> bytes:
    limits = _hub(request).settings.limits
    data = bytearray()
    try:
        async with asyncio.timeout(limits.upload_seconds):
            async for chunk in request.stream():
                data += chunk
                if len(data) > limits.upload_bytes:
                    raise ServerRefusal("upload_too_large", most=limits.upload_bytes // 2**20)
    except (TimeoutError, ClientDisconnect):
        raise ServerRefusal("upload_unfinished") from None
    return bytes(data)


def _json(value: object, status: int = 200) -> Response:
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def _in_language(request: Request, value: object, status: int = 200) -> Response:
    return _json(json_writer(_named_language(request))(value), status)


def _download(response: Response, name: str) -> Response:
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response
