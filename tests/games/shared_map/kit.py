import tablefolk

VARIATIONS = ({"limit": 6}, {"limit": 36})


def browser_move(views, rng):
    """A short journey, with one plan on the way."""
    view = views[views[0]["to_act"][0]]
    table = view["table"]
    if len(table["drawn_by"]) == 2 and not table["plan"]:
        plans = [move for move in view["legal_moves"] if move["type"] == "plan"]
        return view["seat"], rng.choice(plans)
    return view["seat"], solo_move(view, rng)


def solo_move(view, rng):
    if view["table"]["phase"] != "route":
        return view["legal_moves"][0]
    return tablefolk.bot("shared-map", "expert", seed=0).choose(view)


def perform(player, view, move):
    if move["type"] == "plan":
        player.press("plan")
    for row, column in move.get("cells") or [move["cell"]]:
        player.press(f"cell-{row}-{column}")
    player.press("confirm")
