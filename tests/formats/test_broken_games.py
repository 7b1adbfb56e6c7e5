"""A stored room opens although several of the built-in games are missing or broken."""

import json
import shutil
from pathlib import Path

import httpx
import pytest

from tablefolk.store.sqlite import FILE_NAME
from tests.support.kits import GAMES
from tests.support.phone import Phone, RefusedError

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
def damaged(game_files):
    shutil.rmtree(game_files / MISSING.replace("-", "_"))
    for game, (name, fault) in FAULTS.items():
        with (game_files / game.replace("-", "_") / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{fault}\n")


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


@pytest.mark.needs_more
def test_a_game_whose_text_is_missing_or_incomplete_is_left_out(game_files, launch):
    (game_files / "last_seat/en.toml").unlink()
    slips = {"tiny_plan": "tagline", "five_auctions": "label", "grimaffen": "starter"}
    for game, key in slips.items():
        file = game_files / game / "en.toml"
        file.write_text(file.read_text("utf-8").replace(f"\n{key} =", f"\n{key}x ="), "utf-8")
    server = launch()
    guides = httpx.get(f"{server.url}/api/games", trust_env=False, timeout=60).json()
    left_out = {*GAMES} - {guide["info"]["id"] for guide in guides}
    assert left_out == {"last-seat", "tiny-plan", "five-auctions", "grimaffen"}
    assert all(f"{game} has a fault in `en.toml`" in server.log.read_text() for game in left_out)


@pytest.mark.needs_more
@pytest.mark.parametrize("moves", [1, 3000], ids=["during", "after"])
def test_a_tournament_outlasts_its_first_game(game_files, launch, table_on, moves):
    room = table_on(server := launch())
    room.start(MISSING, rounds=3, more_games=["tiny-plan"]).play(moves)
    server.kill()
    shutil.rmtree(game_files / MISSING.replace("-", "_"))
    server.start()
    room.reconnect()
    assert (room.host.room["plan"]["game"], room.host.room["plan"]["rounds"]) == ("tiny-plan", 3)
    assert f"({MISSING}) cannot be shown" in server.log.read_text()
    room.host.do("start")
    assert (room.host.view["game"], room.host.room["tournament"]["round"]) == ("tiny-plan", 2)


@pytest.mark.needs_more
def test_each_tournament_goes_on_with_the_games_that_are_left(game_files, launch, table_on):
    server = launch()
    three = {"rounds": 3, "more_games": ["tiny-plan", "margin-meadow"]}
    planned, midway, over, alone = (table_on(server) for _ in range(4))
    planned.host.do("plan", game=MISSING, **three)
    midway.start(MISSING, **three).play()
    over.start(MISSING, rounds=2, more_games=["tiny-plan"]).play()
    for room in (midway, over):
        room.host.do("start")
        room.follow(room.host)
        room.play()
    alone.start(MISSING, rounds=3).play()
    server.kill()
    shutil.rmtree(game_files / MISSING.replace("-", "_"))
    server.start()

    for room, game, round_ in [
        (planned, "tiny-plan", 1),
        (midway, "margin-meadow", 3),
        (over, "tiny-plan", 1),
    ]:
        room.reconnect()
        room.host.do("start")
        assert (room.host.view["game"], room.host.room["tournament"]["round"]) == (game, round_)
    alone.reconnect()
    assert (alone.host.room["tournament"], alone.host.room["plan"]) == (None, None)
    assert "Player 1" in alone.host.do("standings")["data"]
