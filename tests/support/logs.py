"""Reads what a server has stored, from outside the server."""

import json
import sqlite3
from contextlib import closing

from tablefolk.store.sqlite import FILE_NAME


def query(server, sql, *values):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        return database.execute(sql, values).fetchall()


def entries(server, code):
    rows = query(server, "SELECT data FROM events WHERE room = ? ORDER BY number", code)
    return [json.loads(data) for (data,) in rows]


def events(server, code):
    return [event for entry in entries(server, code) for event in entry.get("events", ())]


def last_record(server, code):
    """The room's latest game as it was really played, with nobody made anonymous."""
    record = None
    for event in events(server, code):
        if event["type"] == "started":
            record = {"format": 1, "game": event["game"], "options": event["options"], "events": []}
            record["players"] = len(event["seats"])
        elif event["type"] == "moved":
            record["events"].append({"seat": event["seat"], "move": event["move"]})
        elif event["type"] == "chanced":
            record["events"].append({"chance": event["outcome"]})
    return record


def everything_on_disk(server):
    """The database, its journal and the server's own log."""
    return b"".join(file.read_bytes() for file in server.data.iterdir())
