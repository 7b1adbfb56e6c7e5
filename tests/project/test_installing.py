"""Installs the project as a user would, outside the checkout and with no Node."""

import os
import shutil
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.plugins import EXAMPLES
from tests.support.serving import serving
from tools.bootstrap import LOCK, ROOT

UV = [sys.executable, "-m", "uv", "--quiet"]
pytestmark = [
    pytest.mark.needs_more,
    pytest.mark.skipif(os.name == "nt", reason="it needs symbolic links"),
]


@pytest.fixture(autouse=True)
def _outside_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Tablefolk, from a wheel that is built from a git URL."""
    folder = tmp_path_factory.mktemp("install")
    venv, url = folder / "venv", f"git+{_committed(folder / 'repository').as_uri()}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(_failing_node(folder / "programs")), prepend=os.pathsep)
        patch.delenv("PYTHONPATH", raising=False)
        subprocess.run([*UV, "venv", "--python", sys.executable, venv], cwd=folder, check=True)
        _install(venv, "--constraints", LOCK, url)
    return venv


def _install(venv, *arguments):
    command = [*UV, "pip", "install", "--python", venv, *arguments]
    subprocess.run(command, cwd=venv.parent, check=True)


def _failing_node(programs):
    """Any Node that this machine has is hidden behind one that fails."""
    programs.mkdir()
    for name in ("node", "npm", "npx"):
        (programs / name).symlink_to(shutil.which("false"))
    return programs


def _committed(folder):
    """The working tree, so that nothing built or ignored is in it."""
    subprocess.run(["git", "init", "--quiet", "--bare", folder], check=True)
    git = ["git", f"--git-dir={folder}", f"--work-tree={ROOT}"]
    subprocess.run([*git, "add", "--all"], cwd=ROOT, check=True)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, *author, "commit", "--quiet", "--no-gpg-sign", "-m", "Test"], check=True)
    return folder


def test_an_install_from_a_git_url_builds_a_wheel_that_serves_the_web_client(venv, tmp_path):
    assert list(venv.glob("**/tablefolk/py.typed"))
    command = venv / "bin" / "tablefolk"
    with serving([command], tmp_path) as (link, _):
        assert "assets/index-" in httpx.get(link, trust_env=False).text
    for arguments in (["simulate", "pocket-orchard", "--games=1"], ["print", "last-seat"]):
        subprocess.run([command, *arguments], cwd=tmp_path, check=True, capture_output=True)
    assert list(tmp_path.glob("*.pdf"))


def test_the_examples_and_a_new_game_install_beside_it_and_finish_in_chromium(
    venv, tmp_path, party_on
):
    command, games = venv / "bin" / "tablefolk", [*EXAMPLES, "my-game"]
    for game in EXAMPLES:
        shutil.copytree(ROOT / "examples" / game, tmp_path / game)
    subprocess.run([command, "new-game", "my-game"], cwd=tmp_path, check=True)
    _install(venv, *(tmp_path / game for game in games))
    with serving([command], tmp_path) as (link, _):
        url = httpx.URL(link)
        rooms = partial(httpx.post, url.join("/api/rooms"), trust_env=False)
        party = party_on(SimpleNamespace(port=url.port, open_room=lambda: rooms().json()["code"]))
        party.seat(2)
        for game in games:
            party.start(game)
            party.play_out()
            expect(party.host.page.locator(".scene.over .panel").first).to_be_visible()
            party.host.press("lobby")
