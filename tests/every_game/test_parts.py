"""What holds for every game's bots, coach, terminal and encoding."""

import pytest

import tablefolk
from tablefolk.bots.review import review
from tablefolk.bots.simulation import play_game
from tablefolk.engine.catalogues import LANGUAGES
from tablefolk.engine.errors import Refusal
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.engine.position import parse_move, plain
from tablefolk.engine.records import last_position
from tablefolk.engine.shelf import has_part, part_of, rules_of, translator_of
from tests.support.kits import GAMES, kit_of, random_game, some
from tests.support.sampling import sample


def having(part):
    return pytest.mark.parametrize("game", [game for game in GAMES if has_part(game, part)])


def options_of(game):
    variations = kit_of(game).VARIATIONS
    return [{}, *sample(variations, quick=variations[:1])]


def positions_of(game, count=15):
    info, count = rules_of(game).info, sample(count, quick=min(count, 5))
    for players in sorted({info.min_players, info.max_players}):
        for match in some(random_game(game, players, seed=players), count):
            yield last_position(match.record())


@having("bots")
def test_bots_finish_a_game_and_a_seed_repeats_it(game):
    info = rules_of(game).info
    players = sample(info.max_players, quick=info.min_players)
    levels = [LEVELS[-1 - seat % 3] for seat in range(players)]
    assert play_game(game, levels, {}, seed=1).result
    casual = [LEVELS[seat % 2] for seat in range(info.min_players)]
    for options in options_of(game):
        assert (
            play_game(game, casual, options, 2).events == play_game(game, casual, options, 2).events
        )


@having("bots")
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_can_sit_in_at_any_point(game, level):
    for options in options_of(game):
        running = random_game(game, rules_of(game).info.min_players, options, seed=3)[:-1]
        for match in some(running, sample(4 if level == "expert" else 12, quick=3)):
            seat = match.to_act[-1]
            move = tablefolk.bot(game, level, seed=4).choose(match.view(seat))
            assert match.play(seat, move) != match


@having("coach")
def test_advice_covers_every_legal_move(game):
    for position in positions_of(game, 4):
        for seat in position.awaited[:1]:
            view = tablefolk.replay(position.record()).view(seat)
            advice = tablefolk.advise(view)
            assert [each.move for each in advice] == view["legal_moves"]
            assert sum(each.probability for each in advice) == pytest.approx(1, abs=1e-6)
            assert all(0 <= each.value <= 1 and each.probability >= 0 for each in advice)
            assert {(type(e.value), type(e.probability), type(e.exact)) for e in advice} == {
                (float, float, bool)
            }


@having("coach")
def test_a_review_explains_every_move_in_both_languages(game):
    record = random_game(game, rules_of(game).info.min_players, seed=5)[-1].record()
    decisions = review(record).decisions
    assert len(decisions) == sum("move" in event for event in record["events"])
    assert all(each.hint.reason["en"] != each.hint.reason["de"] for each in decisions)


@having("terminal")
def test_the_terminal_draws_every_view_and_reads_back_every_move(game):
    terminal = part_of(game, "terminal")
    for position in positions_of(game):
        names = [f"Player {seat}" for seat in range(position.setup.players)]
        for view in map(position.view, [None, *position.awaited[:1]]):
            for language in LANGUAGES:
                drawing = terminal.draw(view, names, translator_of(game, language))
                assert 0 < max(map(len, drawing.splitlines())) <= 78
            if view.seat is not None and terminal.playable:
                assert all(terminal.ask(view, translator_of(game, each)) for each in LANGUAGES)
                for move in view.legal_moves:
                    assert terminal.parse(terminal.write(move), view) == move
                for nonsense in ("", "?", "9" * 5000, "² ½"):
                    assert_read_or_refused(game, terminal, nonsense, view)


def assert_read_or_refused(game, terminal, text, view):
    try:
        move = terminal.parse(text, view)
    except Refusal as refusal:
        english, german = (
            translator_of(game, each).phrase(refusal.phrase) for each in ("en", "de")
        )
        assert english != german
    else:
        assert parse_move(rules_of(game), plain(move)) == move


@having("encoding")
def test_the_encoding_numbers_every_event_and_keeps_its_size(game):
    encoding, sizes = part_of(game, "encoding"), {}
    for position in positions_of(game):
        players, options = position.setup.players, position.setup.options
        outcomes = encoding.outcomes(players, options)
        assert all(action in outcomes for seat, action in position.events if seat is None)
        for view in map(position.view, range(players)):
            features = encoding.features(view)
            assert len(features) == sizes.setdefault(players, len(features))
            assert all(0 <= feature <= 1 for feature in features)
            if view.seat in view.to_act:
                assert set(view.legal_moves) & set(encoding.actions(players, options))
