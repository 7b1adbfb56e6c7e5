"""What people stored in format 1 must always open. Never change these files: add new ones."""

import json
import shutil
from pathlib import Path

import httpx
import pytest

import tablefolk
from tablefolk.store.sqlite import FILE_NAME
from tests.support.phone import Phone

FOLDER = Path(__file__).with_name("1")
KEPT = json.loads((FOLDER / "room.json").read_text("utf-8"))


@pytest.mark.parametrize("file", sorted(FOLDER.glob("records/*.json")), ids=lambda file: file.stem)
def test_a_record_replays_to_its_result(file):
    record = json.loads(file.read_text("utf-8"))
    result = tablefolk.replay(record).result
    assert {"scores": [*result.scores], "winners": [*result.winners]} == record["result"]


def test_the_database_opens_whole_and_its_unfinished_game_goes_on(launch, tmp_path):
    shutil.copy(FOLDER / FILE_NAME, tmp_path)
    server = launch(tmp_path)
    host = Phone(server, KEPT["code"], KEPT["token"])
    assert [person["name"] for person in host.room["people"]] == KEPT["people"]
    assert host.do("pack", name="Ours")["data"] == KEPT["pack"]
    history = host.do("history")["data"]
    assert [[played["game"], played["result"]] for played in history] == KEPT["games"]
    for played in history:
        record = httpx.get(f"{server.url}/api/records/{played['link']}", trust_env=False).json()
        assert [*tablefolk.replay(record).result.scores] == played["result"]["scores"]
    assert len(host.view["legal_moves"]) == 22
    host.play(host.view["legal_moves"][0])
