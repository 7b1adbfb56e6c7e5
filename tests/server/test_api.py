"""The HTTP routes."""

import json
import socket

import httpx
import pytest

import tablefolk
from tablefolk.server.addresses import ranked
from tests.support.kits import random_game


def test_a_finished_game_downloads_as_a_record_with_its_names(server, http, table_on):
    host = table_on(server).start("five-auctions").play().host
    response = http.get(f"/api/records/{host.room['table']['link']}")
    assert response.headers["Content-Disposition"].startswith('attachment; filename="five-auctions')
    assert response.json()["names"] == ["Player 1", "Player 2"]
    assert [*tablefolk.replay(response.json()).result.scores] == host.view["result"]["scores"]


def test_the_keepsake_needs_no_server_and_shows_what_people_typed_as_text(server, http, table_on):
    table, links = table_on(server, 4), []
    table.host.do("rename", person=1, name="<script>alert(1)</script>")
    for game in ("one-more-word", "colour-courier", "three-marks"):
        links.append(table.start(game).play().host.room["table"]["link"])
    page = http.get("/api/keepsake", params={"games": ",".join(links)}).text
    for expected in ("&lt;script&gt;", "penguins", "Colour Courier", "<svg"):
        assert expected in page
    for unwanted in ("<script", "src=", "href=", "url("):
        assert unwanted not in page.replace('src="data:image/svg+xml;base64,', "")


def test_the_finale_has_an_award_for_everyone_and_the_keepsake_opens_on_it(server, http, table_on):
    table = table_on(server)
    games = ("margin-meadow", "three-marks")
    links = ",".join(table.start(game).play().host.room["table"]["link"] for game in games)
    finale = http.get("/api/finale", params={"games": links, "lang": "de"}).json()
    assert {guest["name"] for guest in finale["guests"]} == {"Player 1", "Player 2"}
    assert [recap["game"] for recap in finale["games"]] == [*games]
    assert all(memento["strokes"] for memento in finale["games"][1]["mementos"])
    page = http.get("/api/keepsake", params={"games": links, "lang": "de"}).text
    assert all(page.index(each["award"]) < page.index("<article") for each in finale["guests"])
    assert http.get("/api/finale", params={"games": "nothing"}).status_code == 404


def test_only_its_own_token_tells_a_device_that_it_is_awaited(server, http, table_on):
    table = table_on(server).start("margin-meadow")
    for token, awaited in ((table.at(0).token, [table.code]), (table.at(1).token, []), ("x", [])):
        assert http.post("/api/turns", json=[[table.code, token]]).json() == awaited


def test_a_screen_learns_the_code_only_once_the_host_lets_it_in(launch, table_on):
    host = table_on(server := launch()).host

    def ask(token, knock=False):
        wish = {"token": token * 22, "knock": knock}
        return httpx.post(f"{server.url}/api/screens", json=wish, trust_env=False).json()["code"]

    assert ask("a", knock=True) is None
    host.sync()
    host.do("answer_knock", knock=host.you["knocks"][0]["knock"], admit=True)
    assert (ask("a"), ask("b")) == (host.code, "not_let_in")
    table_on(server)
    assert ask("b", knock=True) == "code_needed"


def test_a_bad_record_is_refused_with_the_index_of_its_event(http):
    record = random_game("tiny-plan", 2)[-1].record()
    record["events"][3]["move"]["order"] = [1, 1, 1, 1]
    for route in ("replay", "review"):
        response = http.post(f"/api/{route}", content=json.dumps(record))
        assert response.status_code == 400
        assert "3" in response.json()["text"]["en"]


def test_a_paper_kit_downloads(http):
    response = http.post("/api/kit", json={"game": "tiny-plan", "language": "de"})
    assert response.content.startswith(b"%PDF")
    assert http.post("/api/kit", json={"game": "chess"}).status_code == 400


@pytest.mark.parametrize("route", ["packs", "replay", "review", "kit"])
def test_uploads_are_limited(http, route):
    assert http.post(f"/api/{route}", content=b"x" * (4 * 2**20 + 1)).status_code == 413


@pytest.mark.parametrize(
    "path", ["/art/tiny-plan/..%2Fen.svg", "/art/chess/emblem.svg", "/api/records/%00", "/metrics"]
)
def test_what_does_not_exist_is_not_found(http, path):
    assert http.get(path).status_code == 404


def test_metrics_can_be_turned_on_and_name_nobody(launch, table_on):
    table = table_on(server := launch(metrics=True))
    text = httpx.get(f"{server.url}/metrics", trust_env=False).text
    assert "tablefolk_sockets 2.0" in text
    assert "tablefolk_entries_total 2.0" in text
    assert table.code not in text


def test_the_home_networks_address_comes_before_a_vpns_or_a_containers():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "192.168.80.1"),
        ("utun3", "10.8.0.2"),
        ("en5", "169.254.1.1"),
        ("wlan0", "192.168.1.23"),
    ]
    best, *others = ranked(interfaces)
    assert best == "192.168.1.23"
    assert sorted(others) == ["10.8.0.2", "169.254.1.1", "172.17.0.1", "192.168.80.1"]


def test_an_upload_that_stalls_is_ended_and_one_that_is_dropped_logs_nothing(launch):
    server = launch(limits={"upload_seconds": 0.2})
    start = b"POST /api/packs HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nabc"
    with socket.create_connection(("127.0.0.1", server.port)) as dropped:
        dropped.sendall(start)
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as stalled:
        stalled.sendall(start)
        assert stalled.makefile("rb").read().startswith(b"HTTP/1.1 408")
    assert "Traceback" not in server.log.read_text()


def test_a_page_may_be_typed_loosely_and_is_never_redirected(launch):
    server = launch(public_url="https://example.org/games")
    for path in "/TV", "/tv/", "/Tv/cccccc/", "/R/CCCCCC", "/games/tv/":
        assert httpx.get(server.url + path, trust_env=False).status_code == 200, path


def test_a_pack_is_read_and_its_preview_says_what_was_done(http):
    words = [f"{letter}word" for letter in "abcdefghijkl"]
    table = "word;note\n" + "\n".join(f"{word};über {word}" for word in words)
    assert http.post("/api/packs", content=table.encode()).json() == words
    choices = {"column": "2", "encoding": "cp850"}
    preview = http.post("/api/packs/preview", params=choices, content=table.encode("cp850")).json()
    assert preview["entries"][0] == "über aword"
    assert preview["columns"] == [["1", "word"], ["2", "note"]]
    assert "column 2" in preview["notes"][1]["en"]


def test_the_keepsake_marks_practice_and_takes_a_repeated_link_once(server, http, table_on):
    table = table_on(server)
    table.host.do("plan", game="tiny-plan"), table.host.do("practise"), table.follow(table.host)
    link = table.play().host.room["table"]["link"]
    page = http.get("/api/keepsake", params={"games": f"{link},{link}"}).text
    assert page.count("Practice, which does not count") == 1
