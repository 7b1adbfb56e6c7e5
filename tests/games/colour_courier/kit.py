VARIATIONS = ({"together": True}, {"language": "de", "picker": 1})
WORDS = ["warm", "soft", "ripe", "wild", "tiny", "river", "apple", "cloud", "Käse", "Frosch"]


def free_move(view, kind, rng):
    table = view["table"]
    if kind == "pick":
        return {"type": "pick", "colours": rng.sample(table["palette"], 6)}
    fresh = [word for word in WORDS if word not in (table["clue"] or "").split()]
    move = {"type": kind, "clue": " ".join(rng.sample(fresh, 3))}
    return {**move, "colour": rng.choice(table["colours"])} if kind == "send" else move


def twins(match, rng):
    """Changes, one at a time, each colour, clue and guess of the chains that are still hidden."""
    record, table = match.record(), match.view(None)["table"]
    opened = 1 + len(table["chains"]) * match.players
    for index, event in list(enumerate(record["events"]))[opened:]:
        seat, move = event["seat"], event["move"]
        changes = []
        if "colour" in move:
            other = rng.choice([each for each in table["colours"] if each != move["colour"]])
            changes.append(({"colour": other}, {seat}))
        if "clue" in move:
            changes.append(({"clue": "quite another thing"}, {seat, (seat + 1) % match.players}))
        for change, knowers in changes:
            events = [*record["events"]]
            events[index] = {"seat": seat, "move": {**move, **change}}
            yield {**record, "events": events}, knowers


def perform(player, view, move):
    if player.control("carry-on").count():
        player.press("carry-on")
    if move["type"] == "pick":
        for colour in sorted({*view["table"]["palette"][:6]} ^ {*move["colours"]}):
            player.press(f"colour-{colour}")
    if "colour" in move:
        player.press(f"colour-{move['colour']}")
    if "clue" in move:
        player.write("clue", move["clue"])
    player.press("clue-send" if "clue" in move else "confirm")
