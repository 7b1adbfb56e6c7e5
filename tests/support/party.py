"""People in a room, each group on a device of its own."""

from random import Random
from uuid import uuid4

from playwright.sync_api import expect

from tests.support.device import TV, Device
from tests.support.kits import kit_of, short_game_move
from tools.chromium import HOME_NETWORK

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Émile", "Fatima", "Gus", "Maximiliane")


class Table:
    """The devices that are shown one game."""

    def __init__(self, devices):
        self.devices = devices

    def sync(self):
        for device in self.devices:
            device.sync()

    def follow(self, leader):
        """Waits until what this device has just sent counts, and every other has been told."""
        leader.sync(newer=True)
        for device in self.devices:
            if device is not leader:
                device.sync()

    def views(self):
        """The view of each seat that a person plays."""
        shown = (view for device in self.devices for view in device.state["game"]["views"])
        return {view["seat"]: view for view in shown if view["seat"] is not None}

    def holder(self, seat):
        """The seat's device, passed to it if it is shared."""
        device = next(each for each in self.devices if seat in each.state["you"]["seats"])
        scene = device.page.locator(f'.scene[data-seat="{seat}"]')
        if len(device.state["you"]["seats"]) > 1 and not scene.count():
            if device.control("cover").count():
                device.press("cover")
            if device.control(f"uncover-{seat}").count():
                device.press(f"uncover-{seat}")
            elif not scene.count():
                device.press("swap")
                device.press(f"take-{seat}")
            scene.wait_for()
        return device

    def move(self, seat, move):
        """Makes a move on the seat's screen, and waits until every device has been told."""
        view, device = self.views()[seat], self.holder(seat)
        kit_of(view["game"]).perform(device, view, move)
        self.follow(device)

    def arrange(self, seat, move):
        """Sends a move on the seat's own socket, to set a scene faster than tapping would."""
        device = next(each for each in self.devices if seat in each.state["you"]["seats"])
        order = {"type": "move", "id": uuid4().hex[:16], "seat": seat, "move": move}
        device.page.evaluate(
            "order => heard.sockets.at(-1).send(JSON.stringify(order))",
            {**order, "moment": device.sync()["game"]["moment"]},
        )
        self.follow(device)

    def moves(self, seed=0, longest=1500):
        """The seats and moves of a game between people, until it is over. The caller makes each."""
        rng = Random(seed)
        for _ in range(longest):
            if any(seat["bot"] for seat in self.devices[0].state["room"]["table"]["seats"]):
                for device in self.devices:
                    device.until(_no_bot_is_awaited)
            views = [*self.views().values()]
            if views[0]["result"]:
                return
            yield short_game_move(views, rng)
        raise AssertionError("the game does not end")

    def play_out(self, seed=0):
        for seat, move in self.moves(seed):
            self.move(seat, move)


class Party(Table):
    def __init__(self, browser, server, url=None):
        self.browser, self.server = browser, server
        self.url = url or f"http://{HOME_NETWORK}:{server.port}"
        self.code = server.open_room()
        super().__init__([])  # those that are in the room, the host's first
        self._opened = []

    @property
    def host(self):
        return self.devices[0]

    def open(self, path, *size, url=None, **details):
        self._opened.append(device := Device(self.browser, *size, **details))
        device.page.goto(f"{url or self.url}/{path}")
        return device

    def join(self, name, *others, size=None, **details):
        """A new device, with one person on it or several."""
        device = self.open(f"r/{self.code}", *([size] if size else []), **details)
        device.control("join").wait_for()
        device.write("name", name)
        device.press("join")
        for other in others:
            device.press("share-device")
            device.write("name", other)
            device.press("save-name")
            expect(device.page.locator("dialog")).to_have_count(0)
        device.sync()
        self.devices.append(device)
        return device

    def seat(self, count, **details):
        return [self.join(name, **details) for name in NAMES[:count]]

    def tv(self, **details):
        self.devices.append(device := self.open(f"tv/{self.code}", TV, **details))
        device.sync()
        return device

    def plan(self, game, options=None):
        self.host.press(game)
        for name, value in (options or {}).items():
            self.host.control("start").wait_for()
            control = self.host.control(f"option-{name}")
            if not isinstance(value, bool):
                control.select_option(str(value))
            elif control.is_checked() != value:
                control.click()
            self.host.until(
                lambda state, n=name, v=value: state["room"]["plan"]["options"].get(n, v) == v
            )

    def start(self, game, options=None, button="start"):
        """Picks the game and starts it at one table. Whoever is shown the how-to skips it."""
        self.plan(game, options)
        if len(self.host.until(lambda state: state["room"]["plan"])["room"]["plan"]["tables"]) > 1:
            self.host.press("everyone")
        self.host.press(button)
        for device in self.devices:
            _skip_how_to(device)
        self.sync()

    def tables(self):
        """Those who play in the games that have just started, by table."""
        by_table = {}
        for device in self.devices:
            if device.sync()["you"]["people"]:
                by_table.setdefault(device.until(_plays)["you"]["tables"][0], []).append(device)
                _skip_how_to(device)
        return [Table(devices) for _, devices in sorted(by_table.items())]

    def close(self):
        for device in self._opened:
            device.context.close()
        return [fault for device in self._opened for fault in device.faults]


def _skip_how_to(device):
    device.page.locator(".scene").wait_for(state="attached")
    if device.page.locator(".behind-opening").count():
        device.page.locator(".opening").click()
    if device.page.locator('[name="got-it"]').count():
        device.press("got-it")


def _plays(state):
    return state["you"].get("tables")


def _no_bot_is_awaited(state):
    seats = state["room"]["table"]["seats"]
    return not any(seats[seat]["bot"] for seat in state["game"]["views"][0]["to_act"])
