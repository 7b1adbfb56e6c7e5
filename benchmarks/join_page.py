"""The time until a new phone can join, on the "fast 3G" of Chromium's developer tools."""

import time
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.load import tablefolk
from tools.chromium import HOME_NETWORK, launch_chromium

RUNS = 7
_FAST_3G = {
    "offline": False,
    "latency": 562.5,
    "downloadThroughput": 180_000,
    "uploadThroughput": 84_375,
}
_SLOWER_CPU = {"rate": 4}


def run() -> None:
    with tablefolk() as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        times = [_visit(browser, server.port) for _ in range(RUNS)]
    form, client = map(median, zip(*times, strict=True))
    print(f"Join page on fast 3G: usable after {form:.2f} s, its code runs after {client:.2f} s")


def _visit(browser: Browser, port: int) -> tuple[float, float]:
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        code = context.request.post(f"http://127.0.0.1:{port}/api/rooms").json()["code"]
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", _FAST_3G)
        tools.send("Emulation.setCPUThrottlingRate", _SLOWER_CPU)
        began = time.perf_counter()
        page.goto(f"http://{HOME_NETWORK}:{port}/r/{code}", wait_until="commit")
        page.fill('[name="name"]', "Ann")
        typed = time.perf_counter()
        page.wait_for_function("() => document.querySelector('[name=join]')")
        return typed - began, time.perf_counter() - began
