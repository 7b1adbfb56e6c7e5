def perform(player, view, move):
    player.press(f"stall-{view['table']['market'].index(move['fruit'])}")
    player.press("cell-{}-{}".format(*move["cell"]))
    player.press("confirm")
