"""Bots for any game with listed moves: Monte Carlo tree search, over states that are imagined."""

from __future__ import annotations

from math import log, sqrt
from random import Random
from typing import Any

import msgspec

from tablefolk.bots.worlds import Worlds
from tablefolk.engine.errors import BadSetup, Refusal, error_from
from tablefolk.engine.parts.bots import Level, Strategy
from tablefolk.engine.rules import AnyRules, AnyView, Result, share_of_win

#: How many events each level tries out for one move.
EFFORT: dict[Level, int] = {"easy": 150, "medium": 2_000, "expert": 16_000}
_EASY_GUESSES = 0.4
_WORLDS = 60
_LONGEST_PLAYOUT = 300
_CURIOSITY = 0.7
#: The part of a game's worth that lies in the points, so that a bot cares for them when it is
#: sure to win or lose.
_POINTS = 0.2
_encode = msgspec.json.Encoder().encode


class Search(Strategy[AnyView, Any]):
    def __init__(self, level: Level, rng: Random) -> None:
        super().__init__(level, rng)
        self._worlds: Worlds | None = None
        self._table: object = None
        self._unread: list[AnyView] = []

    def observe(self, view: AnyView) -> None:
        if view not in self._unread[-1:]:
            self._unread.append(view)

    def choose(self, view: AnyView) -> Any:
        moves = list(view.legal_moves)
        if not moves:
            raise error_from(BadSetup, Refusal("no_listed_move", game=view.game))
        if len(moves) == 1 or (self.level == "easy" and self.rng.random() < _EASY_GUESSES):
            return self.rng.choice(moves)
        table = view.players, view.options, view.seat
        if self._worlds is None or table != self._table:
            self._worlds, self._table = Worlds(view, self.rng), table
        self.observe(view)
        states, self._unread = self._worlds.behind(self._unread, _WORLDS), []
        tree = _Tree(self._worlds.rules, view, self.rng)
        while tree.work < EFFORT[self.level]:
            tree.try_from(self.rng.choice(states))
        self.rng.shuffle(moves)
        return max(moves, key=tree.merit)


class _Node:
    __slots__ = ("children", "tries", "worth")

    def __init__(self) -> None:
        self.children: dict[bytes, _Node] = {}
        self.tries = 0
        #: The sum of what those tries came to, for the seat whose move leads here.
        self.worth = 0.0


class _Tree:
    """With secrets it holds only the seat's own moves: in it, others would see what they cannot."""

    def __init__(self, rules: AnyRules, view: AnyView, rng: Random) -> None:
        self._rules, self._rng, self._seat = rules, rng, view.seat or 0
        self._root = _Node()
        self.work = 0

    def merit(self, move: Any) -> tuple[int, float]:
        node = self._root.children.get(_encode(move))
        return (node.tries, node.worth) if node else (0, 0.0)

    def try_from(self, state: Any) -> None:
        """One game to its end: along the tree while it lasts, and then at random."""
        rules, rng = self._rules, self._rng
        node: _Node | None = self._root
        path: list[tuple[_Node, int]] = []
        for _ in range(_LONGEST_PLAYOUT):
            self.work += 1
            if awaited := rules.awaited(state):
                seat = self._seat if self._seat in awaited or not path else awaited[0]
                if not (moves := rules.moves(state, seat)):
                    break
                if node and (seat == self._seat or not rules.has_secrets):
                    move, node = self._pick(node, moves)
                    path.append((node, seat))
                    node = node if node.tries else None
                else:
                    move = moves[int(rng.random() * len(moves))]
                state = rules.apply(state, seat, move)
            elif chances := rules.chances(state):
                outcomes, weights = zip(*chances, strict=True)
                [outcome] = rng.choices(outcomes, weights)
                state = rules.resolve(state, outcome)
                if node and not rules.has_secrets:
                    node = node.children.setdefault(_encode(outcome), _Node())
            else:
                break
        result = None if rules.awaited(state) else rules.result(state)
        for visited, seat in path:
            visited.tries += 1
            visited.worth += self._worth(result, seat) if result else 0.5

    def _pick(self, node: _Node, moves: Any) -> tuple[Any, _Node]:
        """A move that is untried, or else the one that promises most."""
        known = [(move, node.children.get(_encode(move))) for move in moves]
        if untried := [move for move, child in known if child is None]:
            move = self._rng.choice(untried)
            return move, node.children.setdefault(_encode(move), _Node())
        tried = [(move, child) for move, child in known if child]
        doubt = _CURIOSITY * sqrt(log(sum(child.tries for _, child in tried)))
        return max(tried, key=lambda it: it[1].worth / it[1].tries + doubt / sqrt(it[1].tries))

    def _worth(self, result: Result, seat: int) -> float:
        together = self._rules.info.cooperative
        others = [] if together else [s for at, s in enumerate(result.scores) if at != seat]
        lead = result.scores[seat] - max(others, default=0)
        share = share_of_win(result, seat, cooperative=together)
        if result.winners and result.scores[result.winners[0]] < max(result.scores):
            lead = -lead  # here the lowest score wins
        return (1 - _POINTS) * share + _POINTS * (0.5 + lead / (abs(lead) + 5) / 2)
