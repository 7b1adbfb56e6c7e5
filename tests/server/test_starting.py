"""`tablefolk serve`, as a host meets it."""

import json
import os
import re
import subprocess
import sys
from importlib.metadata import version

import httpx
import pytest

from tests.support.phone import Phone, RefusedError
from tests.support.sampling import sample
from tests.support.serving import serving

TABLEFOLK = [sys.executable, "-m", "tablefolk"]


def complaint(*flags):
    command = [*TABLEFOLK, "--host=127.0.0.1", *map(str, flags)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert "Traceback" not in ended.stderr
    return ended.stderr


def test_it_prints_a_qr_code_and_an_address_that_outlasts_a_restart(tmp_path):
    codes = set()
    for _ in range(2):
        with serving(TABLEFOLK, tmp_path) as (link, printed):
            assert printed.count("█") > 100
            assert "Pull up a chair" in httpx.get(link, trust_env=False).text
            codes.add(re.search(r"Code: +(\w{6})", printed)[1])
    assert len(codes) == 1


def test_a_taken_port_says_what_to_do(server, tmp_path):
    assert "--port" in complaint("--port", server.port, "--data", tmp_path)


def test_a_folder_that_cannot_be_written_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    assert "--data" in complaint("--port=0", "--data", tmp_path / "file" / "folder")


def test_a_second_server_on_the_same_file_is_refused(server):
    assert "Another Tablefolk" in complaint("--port=0", "--data", server.data)


def test_a_missing_database_is_reported_without_its_password(postgres):
    url = f"postgresql://tablefolk:sesame@127.0.0.1:{postgres.port}/missing"
    said = complaint("--port=0", "--database", url)
    assert "does not exist" in said
    assert "sesame" not in said


@pytest.mark.parametrize(
    "url", ["example.org", *sample(["ftp://example.org", "https://example.org/?a"], quick=[])]
)
def test_a_bad_public_url_is_explained(tmp_path, url):
    assert "--public-url takes" in complaint("--data", tmp_path, "--public-url", url)


def test_play_goes_on_if_the_word_model_cannot_be_loaded(tmp_path):
    with serving([*TABLEFOLK, "--word-model", os.fspath(tmp_path)], tmp_path) as (_, printed):
        assert "The word model is off" in printed


def test_whoever_runs_the_server_gets_a_locked_room_back_while_it_runs(server, table_on):
    table = table_on(server).start("margin-meadow")
    table.host.do("lock", locked=True)
    table.host.socket.close()
    table.phones[1].until(lambda: not table.phones[1].room["people"][0]["present"])
    command = [*TABLEFOLK, "rooms", "--data", server.data, "--json"]
    listed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    [room] = [each for each in listed if each["code"] == table.code]
    assert (room["people"], room["locked"]) == (["Player 1", "Player 2"], True)
    link, key = room["owner_link"].split("#own=")
    assert link == f"{server.url}/r/{table.code}"
    laptop = Phone(server, table.code, key=key)
    laptop.do("claim", name="Player 1")
    assert (laptop.room["owner"], laptop.you["seats"]) == (laptop.person, [0])
    with pytest.raises(RefusedError, match="bad_key"):
        Phone(server, table.code).do("own", key=key)


def test_the_start_offers_the_recent_rooms(launch, table_on, tmp_path):
    table = table_on(server := launch())
    server.kill()
    with serving(TABLEFOLK, tmp_path) as (_, printed):
        assert re.search(rf"{table.code} .* Player 1, Player 2.*\n.*/r/{table.code}#own=", printed)


def test_the_version():
    printed = subprocess.run([*TABLEFOLK, "--version"], capture_output=True, text=True).stdout
    assert printed == f"tablefolk {version('tablefolk')}\n"


def test_a_kubernetes_services_variable_is_no_port(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEFOLK_PORT", "tcp://10.0.0.1:80")
    assert "--public-url takes" in complaint("--data", tmp_path, "--public-url", "nowhere")
