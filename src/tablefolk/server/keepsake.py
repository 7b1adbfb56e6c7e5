"""An evening's finale as one page that needs no server."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from html import escape

from tablefolk.engine.art import picture_of
from tablefolk.engine.catalogues import Language
from tablefolk.engine.folk import Mood, portrait
from tablefolk.engine.messages import Translator
from tablefolk.engine.parts.keepsake import Memento
from tablefolk.engine.shipped import shipped_text
from tablefolk.server.finale import Evening, Guest, Recap, finale

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def keepsake_page(
    evening: Evening, logs: Sequence[list[str]], language: Language, offset: timedelta
) -> str:
    """`offset` is the reader's, from UTC."""
    night, say = finale(evening, logs, language), Translator("tablefolk.server", language)
    title, guests = say("keepsake.title"), night.guests
    first = min((datetime.fromisoformat(game.date) + offset for game in night.games), default=None)
    crowd = "".join(portrait(guest.figure, "delighted") for guest in guests)
    return (
        f'<!doctype html><html lang="{language}" dir="{say.locale.text_direction}">'
        '<meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{shipped_text('tablefolk.server', 'keepsake.css')}</style>"
        f"<header><h1>{title}</h1><p>{say.day(first) if first else ''}</p>"
        f'<div class="crowd" aria-hidden="true">{crowd}</div></header><main>'
        f'<ul class="awards">{"".join(map(_award, guests))}</ul>{_scoreboard(guests, say)}'
        f"{''.join(_game(game, say) for game in night.games)}</main></html>"
    )


def _award(guest: Guest) -> str:
    return (
        f"<li>{_figure(guest.figure, 'delighted')}<h2><bdi>{escape(guest.name)}</bdi></h2>"
        f"<b>{escape(guest.award)}</b><p>{escape(guest.reason)}</p></li>"
    )


def _scoreboard(guests: Sequence[Guest], say: Translator) -> str:
    if not (ranked := [guest for guest in guests if guest.points]):
        return ""
    rows = "".join(
        f"<tr><th>{_named(each.name, each.figure, 'waiting')}</th>"
        f"{_cells('td', (each.points, each.wins, each.games))}</tr>"
        for each in ranked
    )
    heading = _cells("th", say.entry("keepsake.columns"))
    return (
        f"<section><h2>{say('keepsake.scores')}</h2>"
        f"<table><thead><tr>{heading}</tr></thead>{rows}</table></section>"
    )


def _cells(tag: str, values: Iterable[object]) -> str:
    return "".join(f"<{tag}>{value}</{tag}>" for value in values)


def _game(game: Recap, say: Translator) -> str:
    players = []
    for seat, name in enumerate(game.names):
        has_won, figure = seat in game.winners, game.figures[seat] if game.figures else None
        score = "" if game.cooperative else f" <b>{game.scores[seat]}{' ★' * has_won}</b>"
        named = _named(name, figure, "delighted" if has_won else "waiting")
        players.append(f"<li>{named}{score}</li>")
    notes = [say("keepsake.practice")] if game.practice else []
    if game.cooperative:
        together = say("keepsake.together", score=game.scores[0])
        notes.append(together if game.winners else say("keepsake.missed"))
    # As an image, since markup from an installed game must not become part of the page.
    picture = b64encode((picture_of(game.game, "emblem") or "").encode()).decode()
    emblem = f'<img alt="" src="data:image/svg+xml;base64,{picture}">'
    return (
        f'<section><h2><span aria-hidden="true">{emblem}</span>{escape(game.name)}</h2>'
        f'<p>{" ".join(notes)}</p><ul class="players">{"".join(players)}</ul>'
        f'<div class="cards">{"".join(map(_memento, game.mementos))}</div></section>'
    )


def _named(name: str, figure: str | None, mood: Mood) -> str:
    return f"{_figure(figure, mood) if figure else ''}<bdi>{escape(name)}</bdi>"


def _figure(figure: str, mood: Mood) -> str:
    return f'<span class="figure" aria-hidden="true">{portrait(figure, mood)}</span>'


def _memento(memento: Memento) -> str:
    title = escape(memento.title)
    lines = "".join(f"<p>{escape(line)}</p>" for line in memento.lines)
    drawing = ""
    if memento.strokes:
        # The first point comes twice, so that a single one shows as a dot.
        path = "".join(
            "M" + "L".join(f"{x:d} {y:d}" for x, y in [stroke[0], *stroke])
            for stroke in memento.strokes
        )
        side = memento.canvas
        drawing = (
            f'<svg viewBox="0 0 {side} {side}" role="img" aria-label="{title}">'
            f'<path d="{path}" stroke-width="{side / 50}"/></svg>'
        )
    return f"<article><h3>{'★ ' * memento.favourite}{title}</h3>{drawing}{lines}</article>"
