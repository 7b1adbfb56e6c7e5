"""Plays all games at once while the server is killed, and sockets drop, stall and repeat.

python -m tests.faults.run --kills 100
"""

import argparse
import logging
import socket
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from websockets.exceptions import WebSocketException

import tablefolk
from tablefolk.store.sqlite import FILE_NAME
from tests.support import logs
from tests.support.phone import Guests
from tools.launch import UNTHROTTLED, Server
from tools.postgres import Cluster

_LOST_LINE = (OSError, WebSocketException)


class FaultyRoom:
    """One game's room, with two tables. It plays rematches for as long as the kills go on."""

    def __init__(self, server, info, rng):
        self.server, self.rng = server, rng
        people = 2 * max(info.min_players, info.max_players // 2 + 1)
        self.guests = Guests(server, people)
        self.guests.host.do("plan", game=info.id, everyone=True)
        self.acknowledged = []
        self.tally = Counter()

    def play(self, calm):
        while not (calm.is_set() and self.tally["games"]):
            self._insist(self.guests.host, "start")
            self._retry(lambda: [phone.do("look") for phone in self.guests.phones])
            tables = self.guests.tables()
            assert len(tables) == 2
            while running := [table for table in tables if not table.host.view["result"]]:
                self._move(self.rng.choice(running))
            self._check(tables)
        self.guests.close()
        return self.tally

    def _move(self, table):
        phone, move = self._retry(lambda: table.next_move(self.rng))
        self._insist(phone, "move", **phone.order(move))
        self._retry(lambda: table.follow(phone))

    def _insist(self, phone, kind, **fields):
        """Sends a command until it is acknowledged, as the web client does."""
        name = f"command-{len(self.acknowledged)}"

        def send():
            self._misbehave(phone, lambda: phone.send(kind, id=name, **fields))
            phone.do(kind, id=name, **fields)

        self._retry(send)
        self.acknowledged.append(name)

    def _retry(self, action):
        for attempt in range(2000):
            try:
                if attempt:
                    self.guests.reconnect()
                return action()
            except _LOST_LINE:
                time.sleep(0.1)
        raise AssertionError("the server never came back")

    def _misbehave(self, phone, send):
        fault = self.rng.choices(["drops", "stalls", "repeats", None], [1, 1, 4, 24])[0]
        if fault:
            self.tally[fault] += 1
            send()
        if fault == "drops":
            phone.socket.socket.shutdown(socket.SHUT_RDWR)
        if fault == "stalls":  # the old socket stays open, and is never heard from again
            phone.connect(self.server)

    def _check(self, tables):
        code = self.guests.code
        stored = [entry.get("command", "") for entry in logs.entries(self.server, code)]
        stored = [name for each in stored if "command-" in (name := each.partition(":")[2])]
        assert stored == self.acknowledged, "a move was lost or doubled"
        for table in tables:
            match = tablefolk.replay(logs.record(self.server, code, table.host.table))
            for phone in table.phones:
                assert phone.view == match.view(phone.view["seat"]), "the log replays differently"
                phone.frames.clear()
        self.tally["games"] += len(tables)
        self.tally["commands"] = len(stored)


def fault_run(folder, games, kills, seed, database=None):
    rng, calm = Random(seed), threading.Event()
    with (
        Server(folder, database=database, limits=UNTHROTTLED, warm_up=False) as server,
        ThreadPoolExecutor(len(games)) as pool,
    ):
        rooms = [FaultyRoom(server, info, Random(rng.random())) for info in games]
        playing = [pool.submit(room.play, calm) for room in rooms]
        try:
            for _ in range(kills):
                time.sleep(rng.uniform(0.5, 1.5))
                server.restart()
        finally:
            calm.set()
        tally = sum((each.result() for each in playing), Counter(kills=kills))
    assert database or logs.is_intact(folder / FILE_NAME), "SQLite's integrity check fails"
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    logging.getLogger("websockets").setLevel(logging.CRITICAL)  # it reports cut lines as faults
    with tempfile.TemporaryDirectory() as folder, Cluster() as cluster:
        for name, url in (("SQLite", None), ("PostgreSQL", cluster.new_database())):
            games = tablefolk.games()
            tally = fault_run(Path(folder) / name, games, arguments.kills, arguments.seed, url)
            print(f"{name}:", ", ".join(f"{count} {what}" for what, count in tally.items()))
    print("Nothing was lost or doubled, every game ended as its log replays, and SQLite is intact.")
