"""The lists of coarse words, which must catch no language's everyday ones."""

import re

import pytest

from tablefolk.engine.catalogues import LANGUAGES, catalogue
from tablefolk.rooms.coarse import is_coarse
from tests.games.shipped_words import words_of
from tests.support.sampling import sample
from tests.support.wording import PACKAGES

COARSE = """
    mierda ¡Joder! coño COÑO con\u0303o c0ño cabrón gilipollas HijoDePuta puuuuta maricón
    merde Putain l'enculé connard ÉnormeConnard s.a.l.o.p.e pédé d'emmerdeur
"""
EVERYDAY = """
    negro concha chatte pédale computadora dispute cono año
    pique-nique cul-de-sac salopette baiser coger vergüenza follaje cálculo cojín peine penne
    Concha Conchita Connie Conner Pénélope Nick Marica Dominique
"""


@pytest.mark.parametrize("word", COARSE.split())
def test_spanish_and_french_coarse_words_are_known(word):
    assert is_coarse(word)


@pytest.mark.parametrize(
    ("word", "coarse_in"), [("Ass", "en"), ("retard", "en"), ("con", "fr"), ("Pute", "fr")]
)
def test_a_word_that_is_everyday_elsewhere_is_coarse_in_its_own_languages_rooms(word, coarse_in):
    assert [language for language in LANGUAGES if is_coarse(word, language)] == [coarse_in]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_word_or_a_name_that_is_everyday_in_one_language_passes(language):
    assert [word for word in EVERYDAY.split() if is_coarse(word, language)] == []


@pytest.mark.parametrize("language", sample(LANGUAGES, quick=["en"]))
def test_nothing_that_the_games_say_is_coarse(language):
    said = str([catalogue(package, language) for package in PACKAGES])
    words = words_of(language).union(re.findall(r"[^\W\d_]+", said))
    # Colour Courier's bots know the colour of this one, and never say it.
    assert [word for word in words - {"kacke"} if is_coarse(word, language)] == []
