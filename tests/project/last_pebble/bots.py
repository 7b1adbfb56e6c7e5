from tablefolk.engine.parts.bots import Strategy


class LeavesThrees(Strategy):
    def choose(self, view):
        winning = [move for move in view.legal_moves if move.pebbles == view.table.pebbles % 3]
        return self.rng.choice(winning or view.legal_moves)


BOTS = LeavesThrees
