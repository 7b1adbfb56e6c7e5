"""A stored room opens although several of the built-in games are missing or broken."""

import json
import shutil
from pathlib import Path

import httpx
import pytest

from tablefolk.store.sqlite import FILE_NAME
from tests.support.phone import Phone, RefusedError
from tools.bootstrap import ROOT

HERE = Path(__file__).parent
MISSING = "five-auctions"
#: A file of the game, and what is added to it.
FAULTS = {
    "last-seat": ("rules.py", "1 / 0"),
    "pocket-orchard": ("room.py", "1 / 0"),
    "shared-map": ("en.toml", "= ="),
    "tiny-plan": ("rules.py", "type(RULES).apply = None"),
}
LEFT_OUT = {MISSING, "last-seat", "pocket-orchard", "shared-map"}


@pytest.fixture
def damaged(tmp_path, monkeypatch):
    copy = shutil.copytree(ROOT / "src/tablefolk", tmp_path / "source/tablefolk")
    shutil.rmtree(copy / "games" / MISSING.replace("-", "_"))
    for game, (name, fault) in FAULTS.items():
        with (copy / "games" / game.replace("-", "_") / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{fault}\n")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))


@pytest.mark.needs_more
@pytest.mark.usefixtures("damaged")
@pytest.mark.parametrize("version", [1, 2])
def test_they_cost_only_themselves(launch, tmp_path, version):
    kept = json.loads((HERE / f"{version}/room.json").read_text("utf-8"))
    shutil.copy(HERE / str(version) / FILE_NAME, tmp_path)
    server = launch(tmp_path)
    host = Phone(server, kept["code"], kept["token"])

    def get(route):
        return httpx.get(f"{server.url}/api/{route}", trust_env=False, timeout=60)

    # Format 1 stored no results, so there they are what these games cost.
    unscored = {MISSING, *FAULTS} if version == 1 else ()
    history = host.do("history")["data"]
    assert [[played["game"], played["result"]] for played in history] == [
        [game, None if game in unscored else result] for game, result in kept["games"]
    ]
    links = {played["game"]: played["link"] for played in history if played["result"]}
    for game, link in links.items():
        answer = get(f"records/{link}").json()
        assert ("text" if game in {MISSING, *FAULTS} else "result") in answer, game
    some = [link for game, link in links.items() if game in {"grimaffen", MISSING, *FAULTS}]
    assert len(get(f"finale?games={','.join(some)}").json()["games"]) == len(some)

    offered = {guide["info"]["id"] for guide in get("games").json()}
    assert "margin-meadow" in offered
    assert not offered & LEFT_OUT
    assert "margin-meadow" in get("text").json()["parts"]
    assert "pocket-orchard has a fault in `room.py`" in server.log.read_text()

    host.play(host.view["legal_moves"][0])
    host.do("end_game", game=host.table, all=True)
    with pytest.raises(RefusedError, match="game_fault"):
        host.do("plan", game="last-seat")
