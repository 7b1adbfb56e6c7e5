VARIATIONS = ({"budget": 5}, {"budget": 20})


def perform(player, view, move):
    player.press(f"bid-{move['counters']}")
    player.press("confirm")
