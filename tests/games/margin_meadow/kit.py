VARIATIONS = ({"no_mirror": True},)


def perform(player, view, move):
    player.press("cell-{}-{}".format(*move["cell"]))
    player.press("confirm")
