"""A game's built-in pack is the same things in each of its languages."""

import pytest

from tablefolk.engine.deck import WordRules
from tablefolk.engine.shelf import games, rules_of
from tablefolk.engine.word_forms import keys_of, singulars

RULES = [rules for info in games() if isinstance(rules := rules_of(info.id), WordRules)]
PACKS = [
    pytest.param(rules.built_in, language, id=f"{rules.info.id}-{language}")
    for rules in RULES
    for language in rules.built_in.languages
]


@pytest.mark.parametrize(("pack", "language"), PACKS)
def test_a_pack_has_the_same_things_in_every_language(pack, language):
    assert set(pack.entries(language)) == set(pack.entries("en"))


@pytest.mark.parametrize(("pack", "language"), PACKS)
def test_no_two_things_have_the_same_word_or_a_noun_and_its_plural(pack, language):
    things, twins = {}, set()
    for thing, (word, *_) in pack.entries(language).items():
        for key in keys_of(word, language) | singulars(word, language):
            if things.setdefault(key, thing) != thing:
                twins.add((things[key], thing))
    assert not twins
