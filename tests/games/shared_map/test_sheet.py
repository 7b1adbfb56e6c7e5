from random import Random

import pytest

from tablefolk.engine.parts.sheet import Art, KitRequest, Label
from tablefolk.engine.shelf import translator_of
from tablefolk.games.shared_map import sheet
from tests.games.shared_map.journeys import fewest_segments


def marks_on(face):
    """The square that each picture on the grid is printed in."""
    squares = [
        (art.name, ((art.y - sheet._TOP) // sheet._SQUARE, (art.x - sheet._LEFT) // sheet._SQUARE))
        for art in face
        if isinstance(art, Art)
    ]
    return {name: square for name, square in squares if square[0] < 6}


@pytest.mark.parametrize("players", range(2, 7))
def test_every_printed_map_has_a_landmark_each_and_is_as_short_as_it_says(players):
    ready, blank = sheet.SHEET(
        KitRequest(players, translator_of("shared-map", "en"), (), Random(players))
    )
    assert (len(ready.faces), len(blank.faces)) == (12, 4)
    assert not marks_on(blank.faces[0])
    for face in ready.faces:
        marks = marks_on(face)
        start, destination = marks.pop("home"), marks.pop("flag")
        assert len({*marks.values()} - {destination}) == players
        length = fewest_segments(start, marks.values(), destination)
        assert length <= 18
        assert f"Shortest route: {length}" in [each.text for each in face if type(each) is Label]
