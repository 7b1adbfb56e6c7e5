def perform(player, view, move):
    player.press(f"card-{move['card']}")
    player.press("confirm")
