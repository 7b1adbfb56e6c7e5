"""Starts the system's Chromium, or else the one that Playwright has installed."""

import shutil

from playwright.sync_api import Browser, Playwright

#: It is mapped to loopback. Unlike localhost, it is no secure context, just as at home.
HOME_NETWORK = "gamenight.test"
#: The first is Chromium without its own windows, which opens a context several times faster.
PROGRAMS = ("chromium-headless-shell", "chromium", "google-chrome")

_FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]


def launch_chromium(playwright: Playwright) -> Browser:
    found = next(filter(None, map(shutil.which, PROGRAMS)), None)
    return playwright.chromium.launch(executable_path=found, args=_FLAGS)
