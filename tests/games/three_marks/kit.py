import tablefolk

VARIATIONS = [{"own_nouns": False, "language": "de"}]


def free_move(view, kind, rng):
    if kind == "add":
        return {"type": "add", "word": f"thing {rng.getrandbits(40):x}"}
    strokes = [
        [[rng.randint(50, 950), rng.randint(50, 950)] for _ in range(rng.randint(1, 4))]
        for _ in range(rng.randint(1, 3))
    ]
    return {"type": "send", "strokes": strokes}


def twins(match, rng):
    """The same turn, had the sender picked another card."""
    table = match.view(None)["table"]
    if table["phase"] not in ("draw", "guess"):
        return
    record = match.record()
    events = record["events"]
    last = max(i for i, event in enumerate(events) if event.get("move", {}).get("type") == "choose")
    for move in tablefolk.replay({**record, "events": events[:last]}).legal_moves(table["sender"]):
        if move != events[last]["move"]:
            swapped = [*events[:last], {**events[last], "move": move}, *events[last + 1 :]]
            yield {**record, "events": swapped}, {table["sender"]}
