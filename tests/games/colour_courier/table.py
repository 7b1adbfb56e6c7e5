"""Sets up Colour Courier tables for the tests."""

import tablefolk

GAME = "colour-courier"
RAINBOW = ["red", "orange", "yellow", "green", "blue", "purple"]


def table(players=3, colours=RAINBOW, **options):
    match = tablefolk.start(GAME, players=players, options=options)
    return match.play(match.to_act[0], {"type": "pick", "colours": list(colours)})


def send(colour, clue):
    return {"type": "send", "colour": colour, "clue": clue}


def rewrite(clue):
    return {"type": "rewrite", "clue": clue}


def guess(colour):
    return {"type": "guess", "colour": colour}


def play(match, *moves):
    """Each move is made by the first seat that is awaited."""
    for move in moves:
        match = match.play(match.to_act[0], move)
    return match


def round_of_three(sent, guessed):
    return send(sent, "ripe banana peel"), rewrite("monkey's jungle snack"), guess(guessed)
