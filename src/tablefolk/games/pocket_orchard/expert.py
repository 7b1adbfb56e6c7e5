"""What each planting is worth, and which of them the expert makes."""

from collections.abc import Sequence

from tablefolk.engine.parts.coach import Advice
from tablefolk.games.pocket_orchard import crowd, duel
from tablefolk.games.pocket_orchard.prospects import changed, counts_of, prospects, solo_worth
from tablefolk.games.pocket_orchard.rules import FRUITS, Plant, Seen, Tiles, planted

#: Play-outs are noisy, so with them a point of expected harvest counts as this much of a win.
_WORTH_OF_A_POINT = 0.04
#: The two-player solver works in single precision.
_DUEL_DIGITS = 6


def own_tiles(view: Seen) -> Tiles:
    return view.table.orchards[view.to_act[0]].tiles


def prospect_after(view: Seen, move: Plant) -> int:
    return prospects().of(planted(own_tiles(view), move))


def sound_moves(view: Seen) -> list[Plant]:
    """The moves that no other planting of the same fruit outdoes."""
    table = prospects()
    now = table.of(own_tiles(view))
    return [
        move
        for move in view.legal_moves
        if prospect_after(view, move) in table.choices(now, FRUITS.index(move.fruit))
    ]


def weigh(view: Seen, moves: Sequence[Plant]) -> list[Advice]:
    """The expert's opinion of these moves, which include all the sound ones."""
    plantings = {move: (prospect_after(view, move), FRUITS.index(move.fruit)) for move in moves}
    distinct = sorted(set(plantings.values()))
    found, exact = _shares(view, distinct)
    shares = dict(zip(distinct, found, strict=True))

    def rank(planting: tuple[int, int]) -> tuple[float, ...]:
        prospect, kind = planting
        trust = 0 if exact else _WORTH_OF_A_POINT * solo_worth()[prospect]
        return crowd.preference(shares[planting] + trust, prospect, kind)

    best = max((plantings[move] for move in sound_moves(view)), key=rank)
    twins = list(plantings.values()).count(best)
    return [
        Advice(move, (planting == best) / twins, min(1.0, shares[planting]), exact)
        for move, planting in plantings.items()
    ]


def _shares(view: Seen, plantings: Sequence[tuple[int, int]]) -> tuple[list[float], bool]:
    """The mover's share of the win after each planting, and whether the shares are proven."""
    table, seat = view.table, view.to_act[0]
    rivals = [
        prospects().of(orchard.tiles)
        for orchard in table.orchards[seat + 1 :] + table.orchards[:seat]
    ]
    turns = sum(orchard.tiles.count(None) for orchard in table.orchards)
    market = counts_of(table.market)
    outlooks = [
        crowd.Outlook((*rivals, prospect), changed(market, kind, -1), table.pile, turns - 1)
        for prospect, kind in plantings
    ]
    if len(rivals) == 1:
        grown = [prospect for prospect, _ in plantings]
        shares = duel.shares_after(grown, rivals[0], [outlook.market for outlook in outlooks])
        return [round(share, _DUEL_DIGITS) for share in shares], True
    if turns <= crowd.ENDGAME:
        return [crowd.solved_shares(outlook)[-1] for outlook in outlooks], True
    return crowd.estimated_shares(outlooks), False
