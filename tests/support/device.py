"""One browser context, used as a person would use it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

PHONE, SMALL_PHONE, TABLET, TV = (360, 640), (320, 568), (1024, 768), (1920, 1080)
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

_FOCUSED = "document.activeElement.getAttribute('name') ?? ''"


class Device:
    def __init__(
        self,
        browser,
        size=PHONE,
        *,
        keyboard=False,
        motion=False,
        voices=False,
        clock=False,
        **context,
    ):
        self.size, self.keyboard = size, keyboard
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **{"locale": "en-GB", **context},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=Path(__file__).with_name("listener.js"))
        if voices:
            self.context.add_init_script(path=Path(__file__).with_name("voices.js"))
        if clock:  # from the start: a timer that is older than the clock cannot be cancelled
            self.context.clock.install()
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("console", self._note_violation)
        #: The socket's last `room`, `you` and `game`, as of the last `sync`.
        self.state = {}

    def control(self, name):
        """The control of that name, in the topmost dialog if one is open."""
        named = f'[name="{name}"]'
        return self.page.locator(f"dialog {named}, body:not(:has(dialog)) {named}").last

    def press(self, name):
        if self.keyboard:
            self.reach(name)
            self.page.keyboard.press("Enter")
        else:
            self.control(name).click()

    def write(self, name, text):
        if self.keyboard:
            self.reach(name)
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(text)
        else:
            self.control(name).fill(text)

    def reach(self, name):
        """Moves the focus to a control with Tab, and inside a board with the arrow keys."""
        expect(self.control(name)).to_be_enabled()
        for _ in range(120):
            if (focused := self.page.evaluate(_FOCUSED)) == name:
                return
            self.page.keyboard.press(self._key_towards(focused, name))
        raise AssertionError(f"{name} cannot be reached by keyboard")

    def arrow_to(self, name):
        """Moves the focus to a control as a TV's remote would."""
        goal = self.control(name).bounding_box()
        for _ in range(30):
            if self.page.evaluate(_FOCUSED) == name:
                return
            here = self.page.locator(":focus").bounding_box()
            if abs(down := goal["y"] - here["y"]) > goal["height"] / 2:
                self.page.keyboard.press("ArrowDown" if down > 0 else "ArrowUp")
            else:
                self.page.keyboard.press("ArrowRight" if goal["x"] > here["x"] else "ArrowLeft")
        raise AssertionError(f"{name} cannot be reached with the arrow keys")

    def sees(self, text):
        expect(
            self.page.locator("#app").get_by_text(text).filter(visible=True).first
        ).to_be_visible()

    def stop_clock(self):
        """For a device with a `clock`. Time then passes only by `page.clock.run_for`."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)

    def spoken(self):
        """All that it has read aloud, if it was given `voices`."""
        return [each["text"] for each in self.page.evaluate("nextFrame().then(() => spoken)")]

    def says(self, text):
        self.page.wait_for_function("text => spoken.some(it => it.text.includes(text))", arg=text)

    def sync(self, *, newer=False):
        """Reads the page's state, once the server has answered all that it sent and it has heard.

        With `newer`, it also waits for a state that has come since the last.
        """
        seen = self.state.get("states", 0) if newer else 0
        self.state = json.loads(self.page.evaluate("seen => stateAfter(seen)", seen))
        return self.state

    def until(self, holds):
        """Waits until the page's state meets a condition."""
        self.sync()
        for _ in range(5000):
            if holds(self.state):
                return self.state
            self.sync(newer=True)
        raise AssertionError("the state never came")

    def _key_towards(self, focused, name):
        here, there = (re.fullmatch(r"(.*)-(\d)-(\d)", each) for each in (focused, name))
        in_grid = "document.activeElement.parentElement.matches('.grid')"
        if not (here and there and here[1] == there[1] and self.page.evaluate(in_grid)):
            return "Tab"
        if here[2] != there[2]:
            return "ArrowDown" if here[2] < there[2] else "ArrowUp"
        return "ArrowRight" if here[3] < there[3] else "ArrowLeft"

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)
