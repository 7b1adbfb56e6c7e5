"""Puts the routes together, and guards them all."""

from urllib.parse import unquote, urlsplit

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import Message, Receive, Scope, Send

from tablefolk.engine.errors import Error, Refusal
from tablefolk.server import api, pages
from tablefolk.server.guards import is_own_origin
from tablefolk.server.hub import Hub
from tablefolk.server.sockets import serve_socket
from tablefolk.store.database import StoreError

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
            exception_handlers=dict.fromkeys((Refusal, Error, StoreError), api.explain),
        )
        self.http.state.hub, self.http.state.prefix = hub, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the public path on, or strip it.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        if scope["type"] == "http":
            await self._serve_http(scope, receive, send)
        elif scope["path"] == "/ws":
            await serve_socket(self._hub, scope, send)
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
    log = request.app.state.hub.log
    await log.run(log.database.note, "schema")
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
    Mount("/api", routes=api.ROUTES),
    Mount("/assets", pages.Assets(directory=pages.STATIC / "assets", check_dir=False)),
]
