"""What the shared tests need to know about a game, from its `tests/games/<game>/kit.py`.

A kit defines whichever of `Kit`'s names its game needs. A game of open turns and listed moves
needs only `perform`.
"""

from functools import cache
from importlib import import_module
from random import Random

import tablefolk
from tests.support.sampling import sample

GAMES = [info.id for info in tablefolk.games()]


class Kit:
    #: Sets of options to test beside the defaults.
    VARIATIONS = ()

    @staticmethod
    def free_move(view, kind, rng):
        """A legal move of one of the view's `open_moves`, made from the view alone."""
        raise NotImplementedError(f"{view['game']} needs a free_move in its kit")

    @staticmethod
    def steer(match, move, rng):
        """What a random game plays for a random move, where blind play would end it at once."""
        return move

    @staticmethod
    def twins(match, rng):
        """Pairs of (a record that differs from the match in one secret, the seats that know it).

        By default the secret is the last choice of a round that is still being chosen.
        """
        record = match.record()
        if len(match.to_act) == match.players or not record["events"] or match.result:
            return
        *earlier, last = record["events"]
        before = tablefolk.replay({**record, "events": earlier})
        if len(before.to_act) > 1:
            for move in before.legal_moves(last["seat"]):
                if move != last["move"]:
                    yield before.play(last["seat"], move).record(), {last["seat"]}

    @staticmethod
    def browser_move(views, rng):
        """The next (seat, move) of a short game between people, from each seat's view."""
        seat = views[0]["to_act"][0]
        return seat, random_move(views[seat], rng)

    @staticmethod
    def solo_move(view, rng):
        """The next move of one person among bots, in a short game."""
        return random_move(view, rng)

    @staticmethod
    def perform(player, view, move):
        """Makes the move on a player's screen, through `player.press` and `player.write`.

        By default, that is the screen that draws a game's layout.
        """
        layout = view["layouts"]["en"]
        for entry in (each for each in layout["inputs"] if each["type"] == move["type"]):
            player.write(f"entry-{move['type']}", str(move[entry["field"]]))
            return player.press(f"entry-{move['type']}-send")
        index, left = view["legal_moves"].index(move), None
        for name, moves in _taps(layout):
            if index in moves and not (left and left <= moves):
                player.press(name)
                left = moves & (left or moves)
        if left != {index} and len(view["legal_moves"]) > 1:
            player.press(f"move-{index}")
        player.press("confirm")


def _taps(layout):
    for at, panel in enumerate(layout["panels"]):
        for index, face in enumerate(panel["faces"]):
            if panel["kind"] == "grid":
                name = "cell{}-{}-{}".format(at, *divmod(index, panel["count"]))
            else:
                name = f"piece{at}-{index}"
            yield name, set(face.get("moves", ()))


@cache
def kit_of(game):
    name = f"tests.games.{game.replace('-', '_')}.kit"
    try:
        own = vars(import_module(name))
    except ModuleNotFoundError as error:
        if not name.startswith(error.name):
            raise
        own = {}
    kit = Kit()
    vars(kit).update({key: own[key] for key in vars(Kit) if key in own and key[0] != "_"})
    return kit


def short_game_move(views, rng):
    """The next (seat, move) of a short game, from the view of each person at the table."""
    views = sorted(views, key=lambda view: view["seat"])
    kit = kit_of(views[0]["game"])
    if len(views) == views[0]["players"]:
        return kit.browser_move(views, rng)
    view = next(each for each in views if each["seat"] in each["to_act"])
    return view["seat"], kit.solo_move(view, rng)


def tables():
    """Every game at every head count, and each variation at the smallest and the largest."""
    for info in tablefolk.games():
        counts = range(info.min_players, info.max_players + 1)
        for players in sample(counts, quick=counts[-1:]):
            yield info.id, players, {}
        for options in kit_of(info.id).VARIATIONS:
            for players in sample(sorted({counts[0], counts[-1]}), quick=counts[:1]):
                yield info.id, players, options


def random_move(view, rng):
    """First a type, then a move of it, so that a type with many moves does not crowd out others."""
    kind = rng.choice(
        sorted({move["type"] for move in view["legal_moves"]} | {*view["open_moves"]})
    )
    if kind in view["open_moves"]:
        return kit_of(view["game"]).free_move(view, kind, rng)
    return rng.choice([move for move in view["legal_moves"] if move["type"] == kind])


def random_game(game, players, options=None, seed=0, longest=3000):
    """Every match of one random game, with some moves out of turn."""
    rng = Random(seed)
    matches = [tablefolk.start(game, players=players, seed=seed, options=options)]
    while (match := matches[-1]).to_act:
        assert len(matches) < longest, "random play does not end"
        view = match.view(rng.randrange(players))
        if rng.random() > 0.15 or not (view["legal_moves"] or view["open_moves"]):
            view = match.view(rng.choice(match.to_act))
        move = kit_of(game).steer(match, random_move(view, rng), rng)
        matches.append(match.play(view["seat"], move))
    return matches


def some(items, count, seed=0):
    """The first, the last and a spread of the others, to keep long games quick."""
    if len(items) <= count:
        return items
    return [items[0], *Random(seed).sample(items[1:-1], count - 2), items[-1]]
