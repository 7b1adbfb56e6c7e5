"""Stepping Stones: the die says how far you hop, and every stone sinks behind you."""

from msgspec.structs import replace

from tablefolk import author as tf

SIZE = 6
STARTS = ((0, 0), (5, 5), (0, 5), (5, 0))
#: The flies on each stone, from 1 at the bank to 3 in the middle.
FLIES = tuple(tuple(1 + min(r, c, 5 - r, 5 - c) for c in range(SIZE)) for r in range(SIZE))
ROUNDS = 7


class Variations(tf.Options):
    diagonals: bool = True


class Hop(tf.Action, tag="hop"):
    cell: tuple[int, int]


class Rest(tf.Action, tag="rest"):
    pass


class Roll(tf.Action, tag="roll"):
    pips: int


class Pond(tf.Frozen):
    frogs: tuple[tuple[int, int], ...]
    flies: tuple[int, ...]
    diagonals: bool
    sunk: tuple[tuple[int, int], ...] = ()
    turns: int = 0
    #: 0 until the die is rolled.
    die: int = 0
    caught: int = 0


class SteppingStones(tf.Rules):
    info = tf.GameInfo(
        id="stepping-stones",
        min_players=2,
        max_players=4,
        minutes=10,
        kind="strategy",
        colour="#17657d",
    )
    options_type, board_type, move_type, chance_type = Variations, Pond, Hop | Rest, Roll

    def setup(self, players, options):
        return Pond(STARTS[:players], (0,) * players, options.diagonals)

    def awaited(self, pond):
        return (pond.turns % len(pond.frogs),) if pond.die else ()

    def chances(self, pond):
        return [] if self.result(pond) else [(Roll(pips), 1) for pips in (1, 2, 3)]

    def resolve(self, pond, roll):
        return replace(pond, die=roll.pips)

    def moves(self, pond, seat):
        if seat not in self.awaited(pond):
            return []
        (row, column), steps = pond.frogs[seat], (-pond.die, 0, pond.die)
        cells = [(row + r, column + c) for r in steps for c in steps if pond.diagonals or not r * c]
        free = [cell for cell in cells if cell not in pond.sunk + pond.frogs]
        return [Hop(cell) for cell in free if min(cell) >= 0 and max(cell) < SIZE] or [Rest()]

    def apply(self, pond, seat, move):
        pond = replace(pond, turns=pond.turns + 1, die=0, caught=0)
        if isinstance(move, Rest):
            return pond
        frogs, flies = list(pond.frogs), list(pond.flies)
        frogs[seat], caught = move.cell, FLIES[move.cell[0]][move.cell[1]]
        flies[seat] += caught
        sunk = (*pond.sunk, pond.frogs[seat])
        return replace(pond, frogs=tuple(frogs), flies=tuple(flies), sunk=sunk, caught=caught)

    def board(self, pond, seat):
        return pond

    def result(self, pond):
        return tf.highest_wins(pond.flies) if pond.turns == ROUNDS * len(pond.frogs) else None

    def layout(self, view, say):
        pond, last = view.table, (view.table.turns - 1) % view.players

        def stone(cell):
            if cell in pond.frogs:
                seat = pond.frogs.index(cell)
                return tf.Piece(seat=seat, marked=seat == last and pond.caught > 0)
            return tf.Piece("" if cell in pond.sunk else FLIES[cell[0]][cell[1]], move=Hop(cell))

        rows = [[stone((row, column)) for column in range(SIZE)] for row in range(SIZE)]
        left = ROUNDS - pond.turns // view.players
        counters = [tf.Counters(say("die"), pond.die), tf.Counters(say("rounds"), left)]
        return tf.Layout(
            [tf.Grid(say("pond"), rows), *counters],
            prompt=say("prompt", count=pond.die),
            news=say("news", name=tf.player(last), count=pond.caught) if pond.turns else "",
            scores=pond.flies,
        )


RULES = SteppingStones()
