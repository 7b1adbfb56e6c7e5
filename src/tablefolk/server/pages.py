"""The web client's one page, and the files that it loads."""

import re
from base64 import b64encode
from contextlib import suppress
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tablefolk.engine.catalogues import ENGLISH, LANGUAGES, Language
from tablefolk.engine.messages import Translator
from tablefolk.engine.rules import package_of
from tablefolk.engine.shelf import game_ids
from tablefolk.engine.shipped import shipped_text
from tablefolk.server.screen_text import door_text

STATIC = Path(__file__).parent / "static"
PAGES = ("/", "/r/{code}", "/tv", "/tv/{code}", "/g/{link}", "/open")
#: Windows may have registered other types, which browsers refuse.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}

# On a slow line, a guest can type a name and tap before the client's code has arrived.
_EARLY_FORM = """
<main class="door"><form id="early" class="paper stack">
<h1>{doorTitle}</h1>
<label class="field">{name}<input name="name" dir="auto" autocomplete="nickname"></label>
<button class="button primary">{join}</button></form></main>
<script>early.onsubmit=e=>{{e.preventDefault();e.target.dataset.sent=1}}</script>"""

# Its script is written for any browser at all. What it asks for came with the oldest that work.
_BROWSER_NOTICE = """
<noscript><p class="paper problem" role="alert">{no_scripts}</p></noscript>
<p id="too-old" class="paper problem" role="alert" hidden>{too_old}</p>
<script>document.getElementById("too-old").hidden=!!(window.Intl&&Intl.DisplayNames)</script>"""


class Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = (
            "public, max-age=31536000, immutable"  # names are hashes
        )
        if kind := _TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = kind
        return response


async def art(request: Request) -> Response:
    """A game's pictures, which its paper kit shares."""
    game, name = request.path_params["game"], request.path_params["name"]
    if game in game_ids() and re.fullmatch(r"[a-z0-9_-]{1,60}", name):
        with suppress(FileNotFoundError):
            picture = shipped_text(package_of(game), f"art/{name}.svg")
            return Response(picture, 200, {"Cache-Control": "max-age=86400"}, "image/svg+xml")
    return Response(status_code=404)


async def page(request: Request) -> Response:
    if not (STATIC / "index.html").exists():
        return Response("The web client has not been built. Run ./play.", 503)
    joining = "code" in request.path_params and "/tv/" not in request.url.path
    html, inline = _page(request.app.state.prefix, _language(request), joining)
    # Older Safari does not count a socket as 'self'.
    host = re.sub(r"[^\w.:-]", "", request.headers.get("host", ""), flags=re.ASCII)
    sockets = f" ws://{host} wss://{host}" if host and host.count(":") < 2 else ""
    policy = (
        f"default-src 'none'; script-src 'self'{inline['script']};"
        f" style-src 'self'{inline['style']}; img-src 'self' data:; font-src 'self';"
        " media-src data:;"
        f" connect-src 'self'{sockets}; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    )
    headers = {"Content-Security-Policy": policy, "Cache-Control": "no-store"}
    return HTMLResponse(html, headers=headers)


def _language(request: Request) -> Language:
    """The one that was chosen on this device, or else the first of its browser's."""
    wishes = [request.cookies.get("tablefolk-language", "")]
    for wish in request.headers.get("accept-language", "").split(","):
        tag = wish.partition(";")[0].strip()
        wishes += [tag, tag.partition("-")[0].lower()]
    return next((wish for wish in wishes if wish in LANGUAGES), ENGLISH)


@cache
def _page(prefix: str, language: Language, joining: bool) -> tuple[str, dict[str, str]]:
    """The page, and the hashes of its inline scripts and styles."""
    text, notices = door_text(language), Translator("tablefolk.server", language).entry("browser")
    early = _EARLY_FORM.format_map(_escaped(text.parts["shell"])) if joining else ""
    data = escape(msgspec.json.encode(text).decode())
    html = (
        (STATIC / "index.html")
        .read_text("utf-8")
        .replace('<html lang="en"', f'<html lang="{language}" dir="{text.direction}"')
        .replace('<div id="app"', f'<div id="app" data-text="{data}"')
        .replace('<base href="/">', f'<base href="{escape(prefix)}/">')
        .replace("<body>", "<body>" + _BROWSER_NOTICE.format_map(_escaped(notices)))
        .replace("<!--early-->", early)
    )
    return html, {
        tag: "".join(
            f" 'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
            for text in re.findall(f"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
        )
        for tag in ("script", "style")
    }


def _escaped(messages: dict[str, object]) -> dict[str, str]:
    return {key: escape(str(message)) for key, message in messages.items()}
