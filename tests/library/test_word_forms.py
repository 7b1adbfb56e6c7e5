"""Base forms, and which words are a noun and its plural."""

import subprocess
import sys

import pytest

from tablefolk.engine.deck import Deck
from tablefolk.engine.word_forms import (
    base_form,
    base_forms,
    new_nouns,
    plurals,
    same_noun,
    singulars,
)


def pairs(language, text):
    return [(language, *pair.replace("_", " ").split("/")) for pair in text.split()]


PLURALS = pairs("en", """
    cat/cats horse/horses box/boxes glass/glasses bus/buses beach/beaches berry/berries day/days
    cookie/cookies potato/potatoes piano/pianos leaf/leaves knife/knives wolf/wolves roof/roofs
    quiz/quizzes Café/cafes mouse/mice goose/geese foot/feet tooth/teeth child/children ox/oxen
    woman/women fireman/firemen person/people cactus/cacti die/dice sky/skies life/lives
    ice-cream/icecreams icecream/ice-creams ice_cream/ice_creams field-mouse/field-mice blorf/blorfs
    wife/wives housewife/housewives loaf/loaves thief/thieves granny/grannies veggie/veggies
    cross/crosses lens/lenses grandma/grandmas kiwi/kiwis mother-in-law/mothers-in-law
""") + pairs("de", """
    Hund/Hunde Blume/Blumen Frau/Frauen Kind/Kinder Auto/Autos Baum/Bäume Baum/Baeume Haus/Häuser
    Apfel/Aepfel Mutter/Muetter Garten/Gaerten Fuß/Füße Fuss/Fuesse Ei/Eier Gabel/Gabeln Bus/Busse
    Zeugnis/Zeugnisse Lehrerin/Lehrerinnen Saal/Säle See/Seen Kinderbuch/Kinderbuecher Kuh/Kühe
    Museum/Museen Pizza/Pizzen Vogel/Voegel Bär/Bären Hexe/Hexen Drache/Drachen Bett/Betten
    Tal/Täler Ball/Bälle wein/WEINE Motor/Motoren Kaktus/Kakteen Strasse/Straßen Maus/mäuse
    Student/Studenten Insekt/Insekten Job/Jobs Grille/Grillen Weste/Westen Fall/Fälle Plan/Pläne
""") + pairs("es", """
    luz/luces canción/canciones cancion/canciones lápiz/lápices lapiz/lapices árbol/arboles
    flor/flores ratón/ratones sal/sales gata/gatas rey/reyes mes/meses país/países joven/jóvenes
    rubí/rubíes pie/pies sofá/sofás robot/robots pingüino/pinguinos autobús/autobuses niño/ninos
    estrella_de_mar/estrellas_de_mar
""") + pairs("fr", """
    cheval/chevaux œil/yeux oeil/yeux bijou/bijoux arc-en-ciel/arcs-en-ciel élève/eleves œuf/oeufs
    l'eau/eaux arbre/d’arbres pomme_de_terre/pommes_de_terre chou-fleur/choux-fleurs ciel/cieux
    travail/travaux gâteau/gateaux pneu/pneus chatte/chattes chef-d'œuvre/chefs-d'oeuvre
""")  # fmt: skip
LOOK_ALIKES = pairs("en", """
    new/news car/cares prince/princess to/toes cafe/caves bee/beer hi/his plan/planes i/is ha/has
    hop/hopes water/watery run/ran run/running good/better leaf/leave doe/does Mar/Mars
""") + pairs("de", """
    Eis/Eisen Dach/Dachs Ball/Ballen Tal/Taler Wein/weinen Ei/Eis Reis/Reise Reis/Reisen Mai/Mais
    Küche/Kuchen Fisch/Fischer Bau/Bauer Kohl/Kohle Gas/Gasse Spiel/Spieler Schule/Schüler
    Arm/Armee Rind/Rinde Schal/Schale Deck/Decke Not/Noten Hund/Hundes Floß/Flosse Esse/Essen
    Abend/abends klein/kleine Fall/Falle Grill/Grille Schrank/Schranke Tablett/Tablette Sekt/Sekte
    Heck/Hecke Watt/Watte Laub/Laube Plan/Plane Mus/Muse
""") + pairs("es", """
    me/mes to/tos do/dos pi/pies dio/dios gato/gata ingle/inglés luna/lunes casa/caso
""") + pairs("fr", """
    poi/pois cour/cours foi/fois moi/mois mai/maïs fil/fils ver/vers chat/chatte d'or/d'argent
    hui/aujourd'hui
""")  # fmt: skip


@pytest.mark.parametrize(("language", "one", "many"), PLURALS)
def test_a_noun_and_its_plural_are_the_same(language, one, many):
    assert same_noun(one, many, language)
    assert same_noun(many, one, language)


@pytest.mark.parametrize(("language", "one", "other"), LOOK_ALIKES)
def test_words_that_only_look_like_a_noun_and_its_plural_differ(language, one, other):
    assert not same_noun(one, other, language)
    assert not same_noun(other, one, language)


def test_a_noun_gives_its_plurals_and_a_plural_its_noun():
    assert plurals("mouse", "en") >= {"mice"}
    assert plurals("Haus", "de") >= {"haeuser"}
    assert "eisen" not in plurals("Eis", "de")
    assert singulars("Mäuse", "de") == {"maus"}
    assert singulars("Eisen", "de") == set()


def test_a_base_form_is_found_in_any_case_and_spelling():
    assert base_form("Ran", "en") == "run"
    assert base_form("Baeume", "de") == "Baum"
    assert base_forms("grauen", "de") == ("grau", "Grauen")
    assert base_form("blorfs", "en") == "blorfs"
    assert base_forms("blorfs", "en") == ()


def test_a_language_without_a_file_has_no_plurals_and_no_dictionary():
    assert same_noun("Árbol", "arbol", "xx")
    assert not same_noun("cat", "cats", "xx")
    assert base_forms("cats", "xx") == ()


def test_a_deck_deals_no_other_form_of_a_noun_that_is_taken():
    assert new_nouns(
        Deck(["œufs", "l'eau", "chevaux", "pois"]), ["oeuf", "eau", "cheval"], "fr"
    ) == ["pois"]
    assert new_nouns(Deck(["plátanos", "luz", "mes"]), ["plátano", "luces", "me"], "es") == ["mes"]


def test_the_dictionary_is_loaded_only_when_it_is_asked():
    script = """if True:
        import sys
        from tablefolk.engine import word_forms
        assert not word_forms.same_noun("cat", "dog", "en") and "simplemma" not in sys.modules
        word_forms.warm_up("fr")
        assert word_forms._dictionary.cache_info().currsize == 1
        assert "simplemma" in sys.modules
    """
    subprocess.run([sys.executable, "-c", script], check=True)
