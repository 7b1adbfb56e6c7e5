from itertools import pairwise

import tablefolk
from tablefolk.games.three_marks.drawing import CANVAS

VARIATIONS = [{"own_nouns": False, "language": "de"}, {"pictures": True}]

ROOF = [[150, 750], [500, 100], [850, 750]]
#: By whether a leg runs to the right, and whether it runs down.
DIAGONALS = {
    (False, False): "Home",
    (True, False): "PageUp",
    (False, True): "End",
    (True, True): "PageDown",
}


def free_move(view, kind, rng):
    if kind == "add":
        return {"type": "add", "word": f"thing {rng.getrandbits(40):x}"}
    strokes = [
        [[rng.randint(50, 950), rng.randint(50, 950)] for _ in range(rng.randint(1, 4))]
        for _ in range(rng.randint(1, 3))
    ]
    return {"type": "send", "strokes": strokes}


def browser_move(views, rng):
    """One typed noun, one foul, and then whatever comes."""
    view = views[views[0]["to_act"][0]]
    table = view["table"]
    if table["phase"] == "bank" and not table["typed"]:
        return view["seat"], {"type": "add", "word": "Hot-air balloon"}
    if table["phase"] == "guess" and len(table["turns"]) == 1 and not table["fouled"]:
        return view["seat"], {"type": "foul"}
    return view["seat"], solo_move(view, rng)


def solo_move(view, rng):
    table = view["table"]
    match table["phase"]:
        case "bank":
            return {"type": "ready"}
        case "draw":
            return {"type": "send", "strokes": [ROOF]}
        case choose_or_guess:
            return {"type": choose_or_guess, "word": rng.choice(table["cards"])}


def perform(player, view, move):
    match move:
        case {"type": "add", "word": word}:
            player.write("noun", word)
            player.press("noun-send")
        case {"type": "send", "strokes": strokes}:
            for stroke in strokes:
                (draw_by_keyboard if player.keyboard else draw_by_mouse)(player, stroke)
            player.press("done")
        case {"word": word}:
            player.press(f"card-{view['table']['cards'].index(word)}")
        case {"type": button}:
            player.press(button)
    if move["type"] in ("send", "guess", "foul"):
        player.press("confirm")


def on_the_page(player, stroke):
    box = player.control("canvas").bounding_box()
    scale = box["width"] / CANVAS
    return [(box["x"] + x * scale, box["y"] + y * scale) for x, y in stroke]


def draw_by_mouse(player, stroke):
    first, *others = on_the_page(player, stroke)
    mouse = player.page.mouse
    mouse.move(*first)
    mouse.down()
    for point in others:
        mouse.move(*point)
    mouse.up()


def draw_by_keyboard(player, stroke):
    """One stride for each leg of the stroke, from wherever the pen is."""
    legs = [(there[0] > here[0], there[1] > here[1]) for here, there in pairwise(stroke)]
    player.reach("canvas")
    for key in ("Space", *map(DIAGONALS.get, legs), "Space"):
        player.page.keyboard.press(key)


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
