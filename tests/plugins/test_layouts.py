"""What screens and the terminal are given of a game's layout."""

import json

import pytest

import tablefolk
from tablefolk.bots.simulation import play_game
from tablefolk.engine.panels import for_screens, panels_of
from tablefolk.engine.position import opening, plain
from tablefolk.engine.shelf import translator_of
from tools.bootstrap import ROOT


def layout_of(game, seat):
    position = opening(game, None, None, seed=1).with_chance_settled()
    return plain(for_screens(position.rules, position.view(seat)))["layouts"]["en"]


@pytest.fixture
def medley(site):
    return site.add("medley", ROOT / "tests/plugins/medley.py")


def test_only_legal_moves_can_be_tapped(site):
    site.example("stepping-stones")
    for seat, hops in ((0, 3), (1, 0), (None, 0)):
        faces = layout_of("stepping-stones", seat)["panels"][0]["faces"]
        assert sum("moves" in face for face in faces) == hops


def test_the_text_of_a_face_down_card_is_never_sent(medley):
    assert "ace of spades" not in json.dumps(layout_of(medley, 0))


def test_a_game_with_a_screen_of_its_own_is_sent_no_layout():
    position = opening("last-seat", None, None)
    assert "layouts" not in plain(for_screens(position.rules, position.view(0)))


def test_a_game_without_a_layout_shows_its_fields_and_a_button_for_each_move(site):
    layout = layout_of(site.race(), 0)
    assert [(each["kind"], each["label"]) for each in layout["panels"]] == [("counters", "Total")]
    assert [layout["labels"][move] for move in layout["buttons"]] == ["Go 1", "Go 2"]


@pytest.mark.parametrize("game", ["last-seat", "pocket-orchard", "tiny-plan"])
def test_a_nested_board_without_a_layout_is_shown_in_words(game):
    end = play_game(game, ["easy"] * opening(game, None, None).setup.players, {}, 1)
    panels = panels_of(end.rules, end.view(0), translator_of(game, "en")).panels
    texts = [text for each in panels for text in (each.label, *(f.text for f in each.faces))]
    assert len(texts) >= 3
    assert not set("".join(texts)) & set("{}[]_'\"")


def test_the_terminal_draws_the_layout_and_reads_taps_and_texts(medley, run):
    typed = ["8 d2", "lay 9 d2", "lay 9 a1", "far too long a name", "Rover", "2"]
    ran = run("play medley --seats Ann,Ben", typed=typed)
    assert "1 O:9 · · · 2 · · · X:8 Hand: [7] [8] [9] [?]" in ran.prose
    for said in ("'lay 9 d2' is not a move", "twelve letters", "Ann calls it Rover", "Ben wins."):
        assert said in ran.prose


@pytest.mark.parametrize(("prompt", "line"), [("How far?", "How far? Type"), ("Go", "Go. Type")])
def test_the_terminal_ends_a_prompt_with_one_stop(site, run, prompt, line):
    site.race(f"def layout(self, view, say): return Layout([], prompt={prompt!r})")
    assert line in run("play race").prose


def test_a_match_prints_as_its_layout(site):
    site.example("night-market")
    assert "Tonight's crowds: [🍜 6] [🍢 4] [🍡 2]" in repr(tablefolk.start("night-market"))
