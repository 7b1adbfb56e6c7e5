"""Common Ground for the shared tests."""

VARIATIONS = ({"language": "de"}, {"words": ["anvil", "ice cream", "Zoo"]})

NOUNS = ("moon", "Moons", "spoon", "goat", "ice cream", "<b>tea</b>", "Bär", "kite", "drum", "傘")
# In no pack, so that none is ever a prompt.
LINKS = ("round", "Round!", "shiny", "cold", "loud", "soft", "old", "tiny", "wet", "<i>odd</i>")


def free_move(view, kind, rng):
    if kind == "nouns":
        return {"type": kind, "words": rng.sample(NOUNS, 4)}
    return {"type": kind, "word": rng.choice(LINKS)}


def twins(match, rng):
    found = list(_twins(match))
    return rng.sample(found, min(1, len(found)))


def _twins(match):
    record, phase = match.record(), match.view(None)["table"]["phase"]
    events = record["events"]

    def changed(changes):
        return {**record, "events": [changes.get(at, event) for at, event in enumerate(events)]}

    if phase == "nouns" and events:
        other = {**events[0], "move": {"type": "nouns", "words": ["walrus"] * 4}}
        yield changed({0: other}), {other["seat"]}
    if phase != "nouns" and events[0]["move"] != events[1]["move"]:
        first, second = events[:2]
        swapped = {**first, "seat": second["seat"]}, {**second, "seat": first["seat"]}
        yield changed(dict(enumerate(swapped))), set()
    if phase == "links" and events[-1].get("move", {}).get("type") == "link":
        other = {**events[-1], "move": {"type": "link", "word": "elsewhere"}}
        yield changed({len(events) - 1: other}), {other["seat"]}
    asides = [at for at, e in enumerate(events) if e.get("move", {}).get("type") == "set_aside"]
    for at in asides[-1:]:
        yield changed({at: {**events[at], "seat": (events[at]["seat"] + 1) % match.players}}), set()
