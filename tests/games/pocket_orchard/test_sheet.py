from collections import Counter
from random import Random

import pytest

from tablefolk.engine.parts.sheet import KitRequest
from tablefolk.engine.shelf import translator_of
from tablefolk.games.pocket_orchard.sheet import SHEET


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_kit_has_36_tiles_with_equal_backs_and_an_orchard_each(players):
    request = KitRequest(players, translator_of("pocket-orchard", "de"), (), Random(0))
    kit = {pieces.kind: pieces for pieces in SHEET(request)}
    fruits = Counter(face[0].name for face in kit["tile"].faces)
    assert fruits == {"apple": 12, "pear": 12, "plum": 12}
    assert kit["tile"].backs == [kit["tile"].backs[0]] * 36
    assert len(kit["orchard"].faces) == players
    assert len(kit["market"].faces) == 1
    assert len(kit["score sheet"].faces) == 4
