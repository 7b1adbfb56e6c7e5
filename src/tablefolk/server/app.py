"""Puts the routes together, and guards them all."""

import re
import time
from urllib.parse import unquote, urlsplit

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.types import Message, Receive, Scope, Send

from tablefolk.engine.errors import Error
from tablefolk.server import api, pages
from tablefolk.server.hub import Hub
from tablefolk.server.origins import is_own_origin
from tablefolk.server.sockets import serve_socket
from tablefolk.store.database import Database, StoreError

_TYPED_PAGE = re.compile(r"^/(tv|r)\b", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class App:
    """Sockets bypass Starlette's middleware, which would wrap each of their messages."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        prefix = urlsplit(hub.settings.public_url or "").path
        self._prefix = unquote(prefix)
        self.http = Starlette(
            routes=ROUTES,
            middleware=[Middleware(GZipMiddleware, compresslevel=6)],
            exception_handlers=dict.fromkeys((Error, StoreError, Exception), api.explain),
        )
        self.http.router.redirect_slashes = False
        self.http.state.writable_until = 0
        self.http.state.hub, self.http.state.prefix = hub, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the public path on, or strip it.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        # People type these, and a redirect would lose the proxy's path and scheme.
        scope["path"] = (
            _TYPED_PAGE.sub(lambda page: page[0].lower(), scope["path"]).rstrip("/") or "/"
        )
        if scope["type"] == "http":
            await self._serve_http(scope, receive, send)
        elif scope["path"] == "/ws":
            await serve_socket(self._hub, scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _serve_http(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["method"] == "POST" and not is_own_origin(scope, self._hub.settings.public_url):
            await PlainTextResponse("Another site's page.", 403)(scope, receive, send_guarded)
        else:
            await self.http(scope, receive, send_guarded)


async def health(request: Request) -> Response:
    """Only a write shows a full disk. One a second is enough, however many ask."""
    state = request.app.state
    if time.monotonic() > state.writable_until:
        await state.hub.log.write(Database.set_note, "checked", str(time.time()))
        state.writable_until = time.monotonic() + 1
    return PlainTextResponse("ok")


async def metrics(request: Request) -> Response:
    hub = request.app.state.hub
    if not hub.settings.metrics:
        return PlainTextResponse("Metrics are off. Start Tablefolk with --metrics.", 404)
    from tablefolk.server.metrics import readings

    return readings(hub)


ROUTES: list[BaseRoute] = [
    *(Route(path, pages.page) for path in pages.PAGES),
    Route("/art/{game}/{name}.svg", pages.art),
    Route("/healthz", health),
    Route("/metrics", metrics),
    Mount("/api", Router(api.ROUTES, redirect_slashes=False)),
    Mount("/assets", pages.Assets(directory=pages.STATIC / "assets", check_dir=False)),
]
