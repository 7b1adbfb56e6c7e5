"""One More Word for the shared tests."""

import re

VARIATIONS = ({"mode": "typed"}, {"language": "de"})

# With so few words, a random teller who cannot see the sentence still types it right in the end.
WORDS = ("penguins", "juggle")


def free_move(view, kind, rng):
    table = view["table"]
    if kind == "theme":
        return {"type": kind, "text": rng.choice([*table["offers"], "A <b>bold</b> picnic"])}
    if kind == "add":
        return {"type": kind, "word": WORDS[0], "ends": table["may_end"] and rng.random() < 0.7}
    if kind == "replace":
        return {"type": kind, "word": WORDS[table["replacing"]["word"] == WORDS[0]]}
    if kind == "repeat":
        words = [tile["text"] or rng.choices(WORDS, (3, 1))[0] for tile in table["sentence"]]
        return {"type": kind, "text": " ".join(words)}
    return {"type": kind, "text": "It waddles"}


def twins(match, rng):
    yield from _other_first_word(match)
    record = match.record()
    *earlier, last = record["events"]
    if match.result or "move" not in last:
        return
    if last["move"]["type"] == "ask_replacement":
        other = {**last, "seat": (last["seat"] + 1) % match.players}
        yield {**record, "events": [*earlier, other]}, set()
    if last["move"]["type"] == "mark":
        yield {**record, "events": earlier}, {last["seat"]}


def _other_first_word(match):
    """The same game with another word under the first tile, if that is face down."""
    record, table = match.record(), match.view(None)["table"]
    if not table["sentence"] or table["sentence"][0]["face_up"]:
        return
    moves = [event["move"] for event in record["events"] if "move" in event]
    second = [index for index, move in enumerate(moves) if move["type"] == "add"][
        1 - len(table["sentence"])
    ]
    first = max(index for index in range(second) if "word" in moves[index])
    old, moves[first]["word"] = moves[first]["word"], "walruses"
    for move in moves[first:]:
        if move["type"] == "repeat":
            move["text"] = re.sub(f"^{old}", "walruses", move["text"])
    yield record, set(range(match.players)) - {table["teller"]}
