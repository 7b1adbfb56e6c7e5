"""Rebuilds Pocket Orchard's two tables: `python -m tools.pocket_orchard`."""

from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import asdict
from rich.progress import track

from tablefolk.engine.rules import with_item
from tablefolk.games.pocket_orchard import duel
from tablefolk.games.pocket_orchard.prospects import FULL, Counts, Prospects, code, counts_of
from tablefolk.games.pocket_orchard.rules import FRUITS, SIZE, Tiles, harvest, open_places

FOLDER = Path(duel.__file__).parent
#: Rivals are solved this many at a time, which keeps the largest layer in the low hundreds of MB.
_BATCH = 30

#: What a prospect is: its fruit counts, its harvest if it is full, and its choices by fruit.
Key = tuple[Counts, int, tuple[tuple[int, ...], ...]]


def build_prospects() -> Prospects:
    keys: list[Key] = []
    numbers: dict[Key, int] = {}
    found: dict[Tiles, int] = {}

    @cache
    def as_good(one: int, other: int) -> bool:
        """Whether `one` can match every planting of `other`, fruit for fruit, to the end."""
        (_, score, choices), (_, other_score, other_choices) = keys[one], keys[other]
        return score >= other_score and all(
            any(answer == choice or as_good(answer, choice) for answer in answers)
            for answers, theirs in zip(choices, other_choices, strict=True)
            for choice in theirs
        )

    def worth_a_look(options: set[int]) -> tuple[int, ...]:
        outdone = {one for one in options for other in options - {one} if as_good(other, one)}
        return tuple(sorted(options - outdone))

    def prospect(tiles: Tiles) -> int:
        if tiles not in found:
            places = open_places(tuple(map(bool, tiles)))
            choices = tuple(
                worth_a_look({prospect(with_item(tiles, place, fruit)) for place in places})
                for fruit in (FRUITS if places else ())
            )
            key = counts_of(tiles), 0 if places else harvest(tiles).score, choices
            if key not in numbers:
                numbers[key] = len(keys)
                keys.append(key)
            found.update(dict.fromkeys(_mirror_images(tiles), numbers[key]))
        return found[tiles]

    prospect((None,) * FULL)
    return _as_arrays(keys, found)


def _mirror_images(tiles: Tiles) -> list[Tiles]:
    """Flipped either way, an orchard keeps its pairs and its rows."""
    flipped = tiles[2 * SIZE :] + tiles[SIZE : 2 * SIZE] + tiles[:SIZE]
    return [tiles, flipped, tiles[::-1], flipped[::-1]]


def _as_arrays(keys: list[Key], found: dict[Tiles, int]) -> Prospects:
    counts = np.array([key[0] for key in keys], np.int8)
    order = np.argsort(counts.sum(axis=1), kind="stable")
    renumbered = np.argsort(order).astype(np.uint16)
    widest = max(len(choices) for key in keys for choices in key[2])
    onward = [
        [each + each[:1] * (widest - len(each)) for each in choices or [(number,)] * len(FRUITS)]
        for number, (_, _, choices) in enumerate(keys)
    ]
    of_code = np.zeros(4**FULL, np.uint16)
    of_code[list(map(code, found))] = renumbered[list(found.values())]
    score = np.array([key[1] for key in keys], np.int8)
    return Prospects(of_code, counts[order], renumbered[np.array(onward)][order], score[order])


def main() -> None:
    table = build_prospects()
    np.savez_compressed(FOLDER / "prospects.npz", **asdict(table))
    everyone = table.holding(duel.OPENING)
    movers = np.unique(np.min([becomes for _, becomes in duel.recolourings(table)], axis=0))
    batches = np.array_split(everyone, len(everyone) // _BATCH)
    rows = [
        np.concatenate([duel.layer(table, everyone[[mover]], each, None) for each in batches], 2)
        for mover in track(movers, "Solving the opening")
    ]
    np.savez_compressed(FOLDER / "opening.npz", movers=movers, shares=np.concatenate(rows, 1))


if __name__ == "__main__":
    main()
