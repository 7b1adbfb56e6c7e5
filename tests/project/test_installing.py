"""Installs the project as a user would, outside the checkout and with no Node."""

import os
import shutil
import subprocess
import sys

import httpx
import pytest

from tests.support.serving import serving
from tools.bootstrap import LOCK, ROOT

UV = [sys.executable, "-m", "uv", "--quiet"]


@pytest.fixture
def without_node(tmp_path, monkeypatch):
    """Leaves on the path only what a build really needs."""
    (programs := tmp_path / "programs").mkdir()
    for name in ("git", "sh", "env"):
        (programs / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.mark.skipif(os.name == "nt", reason="it needs symbolic links")
@pytest.mark.usefixtures("without_node")
def test_an_install_from_a_git_url_builds_a_wheel_that_serves_the_web_client(tmp_path):
    venv, url = tmp_path / "venv", f"git+{ROOT.as_uri()}"
    subprocess.run([*UV, "venv", "--python", sys.executable, venv], cwd=tmp_path, check=True)
    install = [*UV, "pip", "install", "--python", venv, "--constraints", LOCK, url]
    subprocess.run(install, cwd=tmp_path, check=True)
    assert list(venv.glob("**/tablefolk/py.typed"))
    command = venv / "bin" / "tablefolk"
    with serving([command], tmp_path) as (link, _):
        assert "assets/index-" in httpx.get(link, trust_env=False).text
    for arguments in (["simulate", "pocket-orchard", "--games=1"], ["print", "last-seat"]):
        subprocess.run([command, *arguments], cwd=tmp_path, check=True, capture_output=True)
    assert list(tmp_path.glob("*.pdf"))
