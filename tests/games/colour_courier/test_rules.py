import json

import pytest

import tablefolk
from tablefolk.engine.parts.room import Seating
from tablefolk.engine.records import last_position
from tablefolk.games.colour_courier.colour_names import names_a_colour, swatch_languages
from tablefolk.games.colour_courier.room import ROOM
from tablefolk.games.colour_courier.rules import RULES, Guess, Rewrite
from tests.games.colour_courier.table import (
    GAME,
    RAINBOW,
    guess,
    play,
    rewrite,
    round_of_three,
    send,
    table,
)
from tests.games.shipped_words import words_of


def refusal(match, move):
    with pytest.raises(tablefolk.IllegalMove) as refused:
        play(match, move)
    return refused.value


def state_of(match):
    return last_position(match.record()).state


def test_the_first_writes_the_last_guesses_and_the_others_rewrite():
    match, tasks = table(5), []
    for move in [send("red", "a b c"), *map(rewrite, ["d e f", "g h i", "j k l"]), guess("red")]:
        (seat,) = match.to_act
        tasks.append((seat, match.view(seat)["table"]["task"]))
        match = match.play(seat, move)
    assert tasks == [(0, "send"), (1, "rewrite"), (2, "rewrite"), (3, "rewrite"), (4, "guess")]
    assert match.view(None)["table"]["journeys"] == [{"route": [1, 2, 3, 4, 0], "step": 0}]


def test_each_right_guess_is_a_point_for_all_over_one_round_a_player():
    match = play(table(), *round_of_three("yellow", "yellow"), *round_of_three("yellow", "green"))
    assert match.result is None
    match = play(match, *round_of_three("red", "red"))
    assert (match.result.scores, match.result.winners) == ((2, 2, 2), (0, 1, 2))


def test_a_table_that_delivers_nothing_has_not_won():
    result = play(table(), *round_of_three("red", "blue") * 3).result
    assert (result.scores, result.winners) == ((0, 0, 0), ())


@pytest.mark.parametrize("colours", [RAINBOW[:5], [*RAINBOW, "pink"], [*RAINBOW[:5], "red"]])
def test_the_table_picks_six_different_colours(colours):
    match = tablefolk.start(GAME, players=3)
    assert refusal(match, {"type": "pick", "colours": colours}).code == "six_colours"


def test_only_the_six_colours_can_be_sent_or_guessed():
    assert refusal(table(), send("pink", "squealing baby piglet")).code == "not_in_play"
    at_the_guess = play(table(), *round_of_three("red", "red")[:2])
    assert refusal(at_the_guess, guess("pink")).code == "not_in_play"


def test_the_picker_is_a_seat():
    with pytest.raises(tablefolk.BadSetup, match="0 to 2"):
        tablefolk.start(GAME, players=3, options={"picker": 3})


@pytest.mark.parametrize(
    ("clue", "message"),
    [
        ("", "Add 3 more"),
        ("ripe banana", "Add one more"),
        ("ripe - banana !", "Add one more"),
        ("sun-ripened banana", "Add one more"),
        ("a ripe banana peel", "“peel” is the fourth"),
        ("ripe banana " + "l" * 41, "40 letters"),
        ("ripe banana peel" + "!" * 130, "130 characters"),
    ],
)
def test_a_clue_is_exactly_three_words_within_the_limits(clue, message):
    assert message in str(refusal(table(), send("yellow", clue)))


#: Other languages' names for colours, which the bots' tables hold so as to read them.
LOANS = {"amarillo", "azul", "bluey", "morado", "naranja", "rojo", "rosa", "rot", "verde"}
COLOUR_NAMES = {
    "en": "red Reddish REDS redder reddest sky-blue blueish bluer orange oranges yel-low gray "
    "greenish blueberry crimson whitened pinkish blood-red red's ｒｅｄ gréen lilac lilacs "
    "fuchsia navy aqua burgundy khaki teal ultramarine auburn tan salmon-coloured rosecolored",
    "de": "rot Rotes knallrot rötlich grünes GRUEN grasgrün himmelblaue bläulich Gelbe weiß "
    "schneeweiss Orange orangefarbene lila Blaubeere türkis graue rosa-rot "
    "khaki azur ultramarin anthrazit lachsfarben cremefarbene Sandfarbig oliv grauen GRAUEN mint",
    "es": "rojo ROJAS rojizo rojito verdes verdoso verdecito azulado azulito azules amarillenta "
    "naranja naranjas anaranjado morado violeta rosa rosita rosado marrón marrones grisáceo grises "
    "negra negruzco blanquito blanquecino blanquísima rojiblanco pelirroja azul-marino verdeoscuro "
    "lila púrpura celeste carmesí rubia enrojecido turquesa",
    "fr": "rouge Rouges rougeâtre rougir verte verdâtre bleues bleuté bleu-vert jaunâtre jauni "
    "orangé d'orange violette violacé rose rosé marron brune grise grisâtre noirci "
    "blanche blanchâtre bleuciel infrarouge mauve pourpre écarlate rousse blonde kaki turquoise",
}
INNOCENT = {
    "en": "bored tired hundred ready credit reduce blur blush stingray orangutan olive gold rot "
    "brownies "
    "salmon lavender tank dune number colourful multicoloured watercolours aquarium",
    "de": "Brot Brote Karotte Schrott Protest Kröte Schweiß grausam Gründe Hocker türkischer "
    "Prosa Olive Gold trotzdem red Grauen Morgengrauen Lachs Farben einfarbig Oliven Aquarium "
    "abgründig beigeben Aquamarin",
    "es": "verdad verdades verdura verdugo azulejo rosal rosario rosca roce oliva salmón café oro "
    "naranjo moral mora grisú negocio rubí rubíes anillo cerrojo petirrojo leopardo red pared",
    "fr": "vertige ouvert couverture vertu verdure grisou marronnier citron saumon olive rosée "
    "roseau rosier bleuet rougeole oranger violon violent manoir baignoire d'or d'un taupe",
}


@pytest.mark.parametrize("language", COLOUR_NAMES)
def test_a_colour_name_is_refused_in_any_form_and_named(language):
    for word in COLOUR_NAMES[language].split():
        refused = refusal(table(language=language), send("red", f"a {word} b"))
        assert refused.code == "colour_name"
        assert word in refused.message(language)


@pytest.mark.parametrize("language", COLOUR_NAMES)
def test_a_word_that_only_holds_the_letters_is_fine(language):
    for word in INNOCENT[language].split():
        assert play(table(language=language), send("red", f"a {word} b")).to_act == (1,)


@pytest.mark.parametrize(
    ("language", "refused", "fine"),
    [
        ("en", "rot knallrot Grün gelbes WEISS lila", "parrot carrot rotten rote"),
        ("de", "red Yellow sky-blue greenish", "Redner Mandelblüte Butterblümchen"),
        ("en", "rojo Azul amarillos verde", "rose roses noir convert morass"),
        ("es", "rouge noires gelb", "verte red redes rota rotos tan"),
        ("fr", "red rojo greenish", "rot rôti d'un puce tante lilas"),
    ],
)
def test_in_a_room_the_swatches_names_are_refused_in_every_language(language, refused, fine):
    match = table(**ROOM.options_for({}, Seating(3, (), language)))
    for word in refused.split():
        assert refusal(match, send("red", f"a {word} b")).code == "colour_name"
    for word in fine.split():
        assert play(match, send("red", f"a {word} b")).to_act == (1,)


def test_a_screen_that_shows_an_everyday_word_on_a_swatch_has_it_refused():
    assert "en" not in swatch_languages("es", ["es", "fr"])
    match = table(language="es", swatches=swatch_languages("es", ["en"]))
    assert refusal(match, send("red", "una red rota")).code == "colour_name"
    assert play(match, send("red", "las redes rotas")).to_act == (1,)


@pytest.mark.parametrize("language", RULES.info.word_languages)
def test_foreign_swatches_refuse_none_of_the_words_that_a_language_plays_with(language):
    swatches = swatch_languages(language, [])
    refused = {
        word
        for word in words_of(language)
        if names_a_colour(word, language, swatches) and not names_a_colour(word, language)
    }
    assert refused <= LOANS


def test_swatches_are_in_languages_that_exist():
    with pytest.raises(tablefolk.BadSetup, match="swatches"):
        table(swatches=["xx"])


def test_an_elided_article_hides_no_repeated_word():
    match = play(table(language="fr"), send("blue", "l'eau d'un lac"))
    assert refusal(match, rewrite("des eaux calmes")).code == "word_alike"
    assert play(match, rewrite("l'océan d'une île")).to_act == (2,)


def test_a_rewrite_has_no_plural_or_singular_of_a_word_in_the_clue():
    match = play(table(), send("yellow", "mice like ice-cream"))
    for word in ("mouse", "likes", "icecream"):
        assert refusal(match, rewrite(f"a {word} b")).code == "word_alike"
    match = play(table(language="de"), send("blue", "Eis im Tal"))
    assert play(match, rewrite("Eisen und Taler")).to_act == (2,)


def test_a_fault_in_a_word_is_told_before_the_clue_is_finished():
    assert refusal(table(), send("red", "reddish")).code == "colour_name"


def test_a_rewrite_shares_no_word_with_the_clue_that_its_writer_sees():
    match = play(table(4), send("yellow", "ripe banana peel"))
    assert "“Banana” is in the clue" in str(refusal(match, rewrite("one Banana, please")))


def test_a_rewrite_is_never_checked_against_earlier_clues():
    match = play(table(4), send("yellow", "ripe banana peel"), rewrite("monkey's jungle snack"))
    assert play(match, rewrite("ripe banana peel")).to_act == (3,)


@pytest.mark.parametrize("again", ["cafe", "CAFÉ", "cafe\u0301", "“café”", "ca\u200bfé", "it's"])
def test_words_are_normalised_before_they_are_counted_or_compared(again):
    match = play(table(), send("red", " café\u00a0 it’s  hot "))
    assert match.view(1)["table"]["clue"] == "café it's hot"
    assert refusal(match, rewrite(f"{again} and more")).code == "word_reused"


def test_a_courier_sees_only_the_last_clue_and_only_in_turn():
    match = play(table(4), send("yellow", "ripe banana peel"), rewrite("monkey's jungle snack"))

    def seeing(word):
        return {seat for seat in (0, 1, 2, 3, None) if word in json.dumps(match.view(seat))}

    assert seeing("banana") == {0}
    assert seeing("jungle") == {1, 2}
    own = [match.view(seat)["table"]["own_colour"] for seat in (0, 1, 2, 3, None)]
    assert own == ["yellow", None, None, None, None]


def test_after_the_guess_the_whole_chain_is_shown():
    assert play(table(), *round_of_three("yellow", "green")).view(None)["table"]["chains"] == [
        {
            "route": [0, 1, 2],
            "colour": "yellow",
            "clues": ["ripe banana peel", "monkey's jungle snack"],
            "guess": "green",
            "delivered": False,
        }
    ]


def test_together_all_chains_travel_at_once_and_open_at_the_end():
    match = table(together=True)
    assert match.to_act == (0, 1, 2)
    match = play(match, send("red", "a b c"), send("green", "d e f"))
    assert match.to_act == (2,)
    assert match.view(1)["table"]["clue"] is None
    match = play(match, send("blue", "g h i"))
    assert [match.view(seat)["table"]["clue"] for seat in range(3)] == ["g h i", "a b c", "d e f"]
    match = play(match, *[rewrite("x y z")] * 3, guess("green"), guess("blue"))
    assert (match.view(0)["table"]["chains"], match.view(0)["table"]["score"]) == ([], 0)
    assert play(match, guess("purple")).result.scores == (2, 2, 2)


def test_clues_written_at_once_do_not_outdate_each_other():
    moments = [ROOM.moment(state_of(match := table(together=True)))]
    for _ in range(3):
        moments.append(ROOM.moment(state_of(match := play(match, send("red", "a b c")))))
    assert moments[0] == moments[1] == moments[2] != moments[3]


def test_a_clue_that_has_arrived_or_a_guess_is_not_taken_back():
    sent = play(table(), send("red", "a b c"))
    rewritten = play(sent, rewrite("d e f"))
    assert not ROOM.can_undo(state_of(sent), Rewrite("d e f"), state_of(rewritten))
    guessed = play(rewritten, guess("red"))
    assert not ROOM.can_undo(state_of(rewritten), Guess("red"), state_of(guessed))


def test_chat_is_off_while_a_clue_travels():
    assert ROOM.chat_allowed(state_of(table()))
    assert not ROOM.chat_allowed(state_of(play(table(), send("red", "a b c"))))
    assert ROOM.chat_allowed(state_of(play(table(), *round_of_three("red", "red"))))
