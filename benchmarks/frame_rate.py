"""The TV's frames a second through each game's reveals and its ending, on a slow CPU."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing

from playwright.sync_api import Browser, sync_playwright

import tablefolk
from benchmarks.load import serving
from tablefolk.engine.rules import GameInfo
from tests.support import showing
from tests.support.party import NAMES
from tools.chromium import launch_chromium
from tools.launch import Server

SLOWED = 6
#: A reveal is over within three seconds of the move that sets it off.
_COUNT_FRAMES = """() => {
  cancelAnimationFrame(window.counting);
  window.rate = new Promise((done) => {
    const began = performance.now();
    let frames = 0;
    const count = () => {
      const seconds = (performance.now() - began) / 1000;
      if (seconds > 3) return done(frames / seconds);
      frames++;
      window.counting = requestAnimationFrame(count);
    };
    window.counting = requestAnimationFrame(count);
  });
}"""
#: Moves are timed until each type has set off this many reveals.
_REVEALS = 2


def run() -> None:
    with serving() as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for info in tablefolk.games():
            *during, ending = _rates(browser, server, info)
            print(
                f"Frames/s, {info.id}: {min(during):.0f} in the slowest of {len(during)} reveals,"
                f" {ending:.0f} in the ending",
                flush=True,
            )


def _rates(browser: Browser, server: Server, info: GameInfo) -> Iterator[float]:
    with closing(showing.seated(server, NAMES[: info.max_players])) as room:
        tv = showing.open_tv(browser, room, showing.SMALL_TV, motion=True)
        with closing(tv.context):
            tv.context.new_cdp_session(tv.page).send(
                "Emulation.setCPUThrottlingRate", {"rate": SLOWED}
            )
            tv.page.locator(".gathering").wait_for()
            room.start(info.id)
            for state in "visible", "hidden":
                tv.page.locator(".opening").wait_for(state=state)
            showing.caught_up(tv, room)
            reveals: Counter[str] = Counter()
            moves = showing.played(room)
            kind = next(moves)
            while kind:
                tv.page.evaluate(_COUNT_FRAMES)
                made, moment = kind, room.host.game["moment"]
                kind = next(moves, None)
                if room.host.game["moment"] != moment and (not kind or reveals[made] < _REVEALS):
                    reveals[made] += 1
                    yield tv.page.evaluate("rate")
            tv.page.locator(".scene.over").wait_for()
            tv.page.evaluate(_COUNT_FRAMES)
            yield tv.page.evaluate("rate")
