"""Remakes the README's pictures from real games: `python -m tests.browser.screenshots`."""

import tempfile
from contextlib import closing
from io import BytesIO
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.support.party import Party
from tools.chromium import launch_chromium
from tools.launch import ROOT, Server

HEIGHT, FRAME, GAP = 640, 10, 24
#: Each picture's screens: a game, its players, the moves made, and whether the TV is shown too.
PICTURES = {
    "game-night": [("pocket-orchard", 3, 20, True)],
    "games": [
        ("margin-meadow", 2, 15, False),
        ("grimaffen", 4, 2, False),
        ("shared-map", 3, 9, False),
        ("last-seat", 4, 12, False),
        ("five-auctions", 2, 6, False),
    ],
}


def screens(browser, server, game, players, moves, with_tv):
    with closing(Party(browser, server)) as party:
        party.seat(players)
        shown = [party.tv()] if with_tv else []
        party.start(game)
        for seat, move in islice(party.moves(seed=4), moves):
            party.move(seat, move)
        shown.append(party.holder(party.views()[0]["to_act"][0]))
        shown[-1].page.wait_for_load_state("networkidle")
        return [Image.open(BytesIO(device.page.screenshot())) for device in shown]


def framed(pictures):
    scaled = [each.resize((each.width * HEIGHT // each.height, HEIGHT)) for each in pictures]
    width = sum(each.width + 2 * FRAME + GAP for each in scaled) - GAP
    sheet, left = Image.new("RGBA", (width, HEIGHT + 2 * FRAME)), 0
    for each in scaled:
        right = left + each.width + 2 * FRAME
        ImageDraw.Draw(sheet).rounded_rectangle((left, 0, right, sheet.height), 18, "#2b2118")
        sheet.paste(each, (left + FRAME, FRAME))
        left = right + GAP
    return sheet


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for name, games in PICTURES.items():
            pictures = [each for game in games for each in screens(browser, server, *game)]
            framed(pictures).save(ROOT / f"docs/{name}.webp", quality=88)
