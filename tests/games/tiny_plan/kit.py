VARIATIONS = ({"rounds": 1}, {"rounds": 9})


def perform(player, view, move):
    for card in move["order"]:
        player.press(f"card-{card}")
    player.press("confirm")
