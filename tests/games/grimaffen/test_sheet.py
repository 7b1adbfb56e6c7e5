from collections import Counter

from tablefolk.engine.parts.sheet import Art, Label
from tablefolk.games.grimaffen.pieces import COLOURS, TILES
from tablefolk.paper.kit import kit_for

KIT = {pieces.kind: pieces for pieces in kit_for("grimaffen", 2, "en").pieces}


def art_on(face):
    return [shape.name for shape in face if isinstance(shape, Art)]


def test_there_are_thirty_different_tiles_whose_backs_show_only_their_colour():
    tiles = KIT["tile"]
    assert [art_on(face) for face in tiles.faces] == [[tile] for tile in TILES]
    for tile, back in zip(TILES, tiles.backs, strict=True):
        assert art_on(back) == [f"back-{tile.split('-')[0]}"]
    assert list(Counter(map(repr, tiles.backs)).values()) == [6] * 5


def test_the_die_has_five_colours_a_banana_and_a_tab_for_each_seam():
    (die,) = KIT["die"].faces
    assert art_on(die) == [*(f"back-{colour}" for colour in COLOURS), "banana"]
    assert sum(isinstance(shape, Label) and shape.text == "glue" for shape in die) == 7
