import gc
import os
import shutil
from functools import partial
from types import SimpleNamespace

import pytest

from tools.bootstrap import ROOT
from tools.launch import UNTHROTTLED, Server

_NO_CALL = SimpleNamespace(params={})
# A test's pages are too short-lived to repay optimising compilers, or processes of their own.
_THRIFTY = (
    "--js-flags=--no-turbofan,--no-maglev",
    "--disable-site-isolation-trials",
    "--enable-low-end-device-mode",
    "--in-process-gpu",
    "--audio-buffer-size=8192",
)
# With no memory for pixels, a page is laid out and takes taps as ever, for a fifth less CPU.
_NO_PIXELS = "--force-gpu-mem-available-mb=0"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("data"), limits=UNTHROTTLED) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture
def launch(tmp_path):
    """Starts servers of this test's own."""
    started = []

    def start(data=None, **settings):
        started.append(Server(data or tmp_path / "data", warm_up=False, **settings))
        return started[-1]

    yield start
    for each in started:
        each.kill()


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Installs games, for this process and the servers that it launches."""
    from tests.support.plugins import Site

    yield (made := Site(tmp_path / "site", monkeypatch))
    made.close()


@pytest.fixture
def table_on():
    """Opens a room on a server, for people on bare sockets."""
    from tests.support.phone import Guests

    tables = []

    def open_room(server, people=2):
        tables.append(Guests(server, people))
        return tables[-1]

    yield open_room
    for each in tables:
        each.close()


@pytest.fixture(scope="session")
def chromium():
    """Starts a browser, with more flags."""
    from playwright.sync_api import sync_playwright

    from tools.chromium import launch_chromium

    with sync_playwright() as playwright:
        yield partial(launch_chromium, playwright, *_THRIFTY)


@pytest.fixture(scope="session")
def browser(chromium):
    """A test that reads pixels starts its own."""
    return chromium() if os.environ.get("SCREENSHOTS") else chromium(_NO_PIXELS)


@pytest.fixture
def party_on(browser):
    """Opens a room on a server, for people in browsers. No page may report an error."""
    from tests.support.party import Party

    parties = []

    def open_room(server, **details):
        parties.append(Party(browser, server, **details))
        return parties[-1]

    yield open_room
    faults = [fault for party in parties for fault in party.close()]
    assert not faults, "\n".join(faults)


@pytest.fixture
def game_files(tmp_path, monkeypatch):
    """The games' folder, in a copy of the source that servers start from."""
    copy = shutil.copytree(ROOT / "src/tablefolk", tmp_path / "source/tablefolk")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    return copy / "games"


@pytest.fixture
def party(party_on, server):
    return party_on(server)


@pytest.fixture(scope="session")
def postgres():
    from tools.postgres import Cluster

    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test on each kind of database."""
    return (
        request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    )


@pytest.fixture(scope="session")
def postgres_server(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("data")
    with Server(folder, database=postgres.new_database(), limits=UNTHROTTLED) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture(params=["server", "postgres_server"])
def either_server(request):
    return request.getfixturevalue(request.param)


def pytest_collection_modifyitems(items):
    """Marks what `./check --quick` leaves out."""
    for item in items:
        needs = {*item.fixturenames, *map(str, getattr(item, "callspec", _NO_CALL).params.values())}
        if needs & {"chromium", "webkit", "postgres", "postgres_server"}:
            item.add_marker("needs_more")


def pytest_configure():
    """Or else the collector would spend a tenth of the time walking the tests and their modules."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()
