"""Common Ground in the terminal, on paper and in the keepsake."""

import pytest

import tablefolk
from tablefolk.engine.position import plain
from tablefolk.engine.records import last_position
from tablefolk.engine.shelf import translator_of
from tablefolk.games.common_ground.keepsake import KEEPSAKE
from tablefolk.games.common_ground.terminal import TERMINAL
from tablefolk.paper.kit import kit_for
from tests.games.common_ground.table import (
    GAME,
    at_a_pair,
    at_the_bowl,
    everyone,
    matched,
    rescued,
    unmatched,
)

NAMES = ["A", "B", "C"]


def seen(match, seat=0):
    return last_position(match.record()).view(seat)


def typed(text, match):
    return plain(TERMINAL.parse(text, seen(match)))


def test_the_terminal_reads_what_a_person_types():
    start, rescue = tablefolk.start(GAME), unmatched(at_a_pair())
    proposed = rescue.play(1, {"type": "propose", "word": "both"})
    assert typed("a b  c d", start)["words"] == ["a", "b", "c", "d"]
    assert typed("ice cream, b; c, d,", start)["words"] == ["ice cream", "b", "c", "d"]
    assert typed("/weg Goats", at_the_bowl()) == {"type": "set_aside", "word": "goat"}
    assert typed("no", at_a_pair()) == {"type": "link", "word": "no"}
    assert typed("", at_the_bowl()) == typed("", rescue) == {"type": "ready"}
    assert typed("both", rescue) == {"type": "propose", "word": "both"}
    assert [typed(text, proposed)["type"] for text in ("Ja", "n")] == ["agree", "decline"]


def test_the_terminal_and_the_keepsake_tell_each_pairs_outcome():
    match = everyone(unmatched(rescued(matched(at_a_pair()))), "ready")
    view, say = seen(match, None), translator_of(GAME, "en")
    assert "Matches: 1   Rescues: 1   ★ ◎ – · · ·" in TERMINAL.draw(view, NAMES, say)
    kept = KEEPSAKE(view, NAMES, say)
    assert kept[0].lines == ["odd (A and B)", "even (C)", "Match: odd"]
    assert [each.lines[-1] for each in kept[1:]] == ["Rescued: both", "No point"]


@pytest.mark.parametrize("players", [3, 8])
def test_the_kit_has_four_scraps_and_a_slip_each_and_backs_that_give_nothing_away(players):
    pieces = kit_for(GAME, players, "en", ()).pieces
    assert {each.kind: len(each.faces) for each in pieces} == {
        "scrap": 4 * players,
        "word card": 48,
        "link slip": players,
        "score sheet": 1,
    }
    assert len({repr(back) for each in pieces for back in each.backs}) == 1


def test_the_word_cards_come_from_the_chosen_pack():
    pack = [f"noun{number}" for number in range(20)]
    (cards,) = (each for each in kit_for(GAME, 3, "de", pack).pieces if each.kind == "word card")
    assert sorted(face[-1].text for face in cards.faces) == sorted(pack)
