import json

VARIATIONS = ({"mode": "live"},)


def row_of(record):
    return [
        event["chance"]["tile"] for event in record["events"] if "tile" in event.get("chance", ())
    ]


def swapped(record, one, other):
    """The same game, had two tiles of a colour changed places."""
    names = json.dumps(one), json.dumps(other)
    parts = json.dumps(record).split(names[0])
    return json.loads(names[1].join(part.replace(names[1], names[0]) for part in parts))


def steer(match, move, rng):
    """Mostly the right motif or a kind verdict, so that tiles come to lie face down."""
    row, done = row_of(match.record()), match.view(None)["table"]["done"]
    if len(row) > 2 and rng.random() < 0.25:
        return move
    right = {"tile": row[done]} if "tile" in move else {"correct": True}
    return move | right if right.keys() <= move.keys() else move


def twins(match, rng):
    """Another motif under a face-down tile. Only a judge who is peeking at it may tell."""
    if match.result:
        return
    record, table = match.record(), match.view(None)["table"]
    row = row_of(record)
    public = {table["face_up"], table["last"] and table["last"]["tile"]}
    for tile, colour in zip(row, table["row"], strict=True):
        other = rng.choice(sorted({f"{colour}-{number}" for number in range(1, 7)} - {tile}))
        if public.isdisjoint((tile, other)):
            knowers = {
                each["seat"] for each in table["looks"] if row[each["position"]] in (tile, other)
            }
            yield swapped(record, tile, other), knowers


def browser_move(views, rng):
    """Two tiles are laid and one is peeked at. Then the players slip, one after another."""
    table = views[0]["table"]
    performer = table["performer"]
    judge = (performer + 1) % len(views)
    if table["phase"] == "choose":
        return performer, rng.choice(views[performer]["legal_moves"])
    if len(table["row"]) == 3 and not (table["looks"] or table["slips"]):
        return judge, {"type": "peek", "position": 1}
    return judge, {"type": "verdict", "correct": len(table["row"]) < 3}


def perform(player, view, move):
    match move:
        case {"tile": tile}:
            player.press(tile)
        case {"colour": colour}:
            player.press(f"colour-{colour}")
            player.press("confirm")
        case {"correct": correct}:
            player.press("right" if correct else "wrong")
            player.press("confirm")
        case {"position": position}:
            player.press(f"peek-{position}")
            if view["table"]["performer"] in player.state["you"]["seats"]:
                player.press("turn-over")
                player.press("turn-back")
