"""One More Word for the shared tests."""

import re

VARIATIONS = ({"mode": "typed"}, {"language": "de"})

# With so few words, a random teller who cannot see the sentence still types it right in the end.
WORDS = ("penguins", "juggle")
STORY = (("Penguins", "Grandmas", "Sandwiches"), ("juggle", "adore"), ("trombones", "backwards"))
OTHER_WORD = "hypnotise"


def free_move(view, kind, rng):
    table = view["table"]
    if kind == "theme":
        return {"type": kind, "text": rng.choice([*table["offers"], "A <b>bold</b> picnic"])}
    if kind == "add":
        # Each further word makes a typed sentence much harder to hit by luck.
        hurried = view["options"]["mode"] == "typed" or rng.random() < 0.7
        return {"type": kind, "word": WORDS[0], "ends": table["may_end"] and hurried}
    if kind == "replace":
        return {"type": kind, "word": WORDS[table["replacing"]["word"] == WORDS[0]]}
    if kind == "repeat":
        words = [tile["text"] or rng.choices(WORDS, (3, 1))[0] for tile in table["sentence"]]
        return {"type": kind, "text": " ".join(words)}
    return {"type": kind, "text": "It waddles"}


def browser_move(views, rng):
    """Short sentences, and in the second and third story a hint and a replacement."""
    view = views[views[0]["to_act"][0]]
    table, seat = view["table"], view["seat"]
    moment = len(table["stories"]), len(table["sentence"])
    if table["teller"] == seat and not table["hint"]:
        if moment == (1, 2):
            return seat, {"type": "ask_hint"}
        if moment == (2, 2) and views[seat - 1]["table"]["sentence"][-1]["text"] != OTHER_WORD:
            return seat, {"type": "ask_replacement"}
    return seat, solo_move(view, rng)


def solo_move(view, rng):
    table = view["table"]
    match view["open_moves"]:
        case ["theme"]:
            return {"type": "theme", "text": table["offers"][1]}
        case ["add"]:
            word = rng.choice(STORY[min(len(table["sentence"]), 2)])
            return {"type": "add", "word": word, "ends": table["may_end"]}
        case ["hint"]:
            return {"type": "show", "place": 0}
        case ["replace"]:
            return {"type": "replace", "word": OTHER_WORD}
    if table["own_favourites"] or view["seat"] > 2:
        return {"type": "done"}
    return {"type": "mark", "story": rng.choice([1, 4]), "favourite": True}


def perform(player, view, move):
    table = view["table"]
    match move:
        case {"type": "theme", "text": theme} if theme in table["offers"]:
            player.press(f"theme-{table['offers'].index(theme)}")
            player.press("confirm")
        case {"type": "add", "word": word}:
            # A full stop ends a sentence too, and is quicker.
            stop = "." if move.get("ends") and table["stories"] else ""
            player.write("word", word + stop)
            if move.get("ends") and not stop:
                player.press("ends")
            player.press("word-send")
        case {"type": "hint" | "show"} if view["to_act"] != [view["seat"]]:
            player.press("give-hint")
            perform(player, {**view, "to_act": [view["seat"]]}, move)
        case {"type": "show", "place": place}:
            player.press(f"word-{place}")
            player.press("confirm")
        case {"type": field, "text": text} | {"type": field, "word": text}:
            player.write(field, text)
            player.press(f"{field}-send")
        case {"type": "mark", "story": story}:
            player.press(f"story-{story}")
        case {"type": button}:
            player.press(button)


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
