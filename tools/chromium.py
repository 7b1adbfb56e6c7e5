"""Starts the system's Chromium, or else the one that Playwright has installed."""

import shutil

from playwright.sync_api import Browser, Playwright

#: It is mapped to loopback. Unlike localhost, it is no secure context, just as at home.
HOME_NETWORK = "gamenight.test"

_FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]


def launch_chromium(playwright: Playwright) -> Browser:
    found = shutil.which("chromium") or shutil.which("google-chrome")
    return playwright.chromium.launch(executable_path=found, args=_FLAGS)
