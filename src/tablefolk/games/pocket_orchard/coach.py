"""The expert's values, and its reasons in a gardener's words."""

from tablefolk.engine.grid import cell_name
from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.coach import Advice, Coach
from tablefolk.games.pocket_orchard.expert import own_tiles, prospect_after, weigh
from tablefolk.games.pocket_orchard.prospects import ceiling, prospects, solo_worth
from tablefolk.games.pocket_orchard.rules import FRUITS, Fruit, Plant, Seen, gain, harvest, planted

#: An orchard needs a fruit if missing it for a turn costs this many points of expected harvest.
_NEED = 0.05


class OrchardCoach(Coach[Seen, Plant]):
    def advise(self, view: Seen) -> list[Advice]:
        return weigh(view, view.legal_moves)

    def name(self, move: Plant) -> Phrase:
        return Phrase("coach.move", fruit=Phrase(f"fruit.{move.fruit}"), cell=cell_name(move.cell))

    def reason(self, view: Seen, played: Plant | None, better: Plant) -> Phrase:
        played = played or better
        return Phrase(
            f"coach.{_why(view, played, better)}",
            fruit=Phrase(f"fruit.{better.fruit}"),
            cell=cell_name(better.cell),
            other=cell_name(played.cell),
            best=int(ceiling()[prospect_after(view, better)]),
            worse=int(ceiling()[prospect_after(view, played)]),
            points=gain(own_tiles(view), better),
        )


def _why(view: Seen, played: Plant, better: Plant) -> str:
    tiles, worth = own_tiles(view), solo_worth()
    grown, instead = prospect_after(view, better), prospect_after(view, played)
    if ceiling()[grown] > ceiling()[instead]:
        return "same_fruit" if played.fruit == better.fruit else "keeps_more"
    if tiles.count(None) == 1:
        return "last_tile"
    if played.fruit == better.fruit and worth[grown] < worth[instead]:
        return "plays_to_win"
    # Where the orchard alone does not speak for the move, the market does.
    best_alone = max(worth[prospect_after(view, move)] for move in view.legal_moves)
    if worth[grown] < best_alone or (
        played.fruit != better.fruit and worth[grown] <= worth[instead]
    ):
        if _rival_needs(view, better.fruit):
            return "denies"
        return "scarce" if _is_scarcest(view, better.fruit) else "plays_to_win"
    if harvest(planted(tiles, better)).mixed_rows != harvest(tiles).mixed_rows:
        return "mixed_row"
    is_last = view.table.market.count(better.fruit) == 1
    return "denies" if is_last and _rival_needs(view, better.fruit) else "flexible"


def _rival_needs(view: Seen, fruit: Fruit) -> bool:
    table = prospects()
    for seat, orchard in enumerate(view.table.orchards):
        if seat != view.seat and None in orchard.tiles:
            by_fruit = solo_worth()[table.onward[table.of(orchard.tiles)]].max(axis=1)
            if by_fruit[FRUITS.index(fruit)] >= by_fruit.mean() + _NEED:
                return True
    return False


def _is_scarcest(view: Seen, fruit: Fruit) -> bool:
    market = view.table.market
    return market.count(fruit) < max(map(market.count, FRUITS))


COACH = OrchardCoach()
