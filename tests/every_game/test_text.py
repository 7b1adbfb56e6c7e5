"""Every catalogue is complete in every language."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

import tablefolk
from tablefolk.engine.catalogues import ENGINE, LANGUAGES, catalogue, lacking
from tablefolk.engine.rules import package_of
from tests.support.kits import GAMES
from tests.support.wording import PACKAGES


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_every_message_with_the_same_gaps(language):
    gaps = [
        f"{package.replace('.', '/')}/{language}.toml: {key}"
        for package in PACKAGES
        for key in lacking(package, language)
    ]
    assert not gaps, "These are shown in English:\n" + "\n".join(gaps)


@pytest.mark.parametrize("package", PACKAGES)
def test_every_refusal_in_the_code_has_a_message(package):
    code = "".join(path.read_text("utf-8") for path in Path(str(files(package))).rglob("*.py"))
    known = {*catalogue(package, "en").get("refusals", ()), *catalogue(ENGINE, "en")["refusals"]}
    if package == "tablefolk.server":
        known |= {*catalogue("tablefolk.rooms", "en")["refusals"]}
    assert set(re.findall(r'Refusal\(\s*"(\w+)"', code)) <= known


@pytest.mark.parametrize("game", GAMES)
def test_a_game_introduces_itself(game):
    text = catalogue(package_of(game), "en")
    assert all(text[key] for key in ("name", "tagline", "materials", "rules", "example"))
    assert len(text["how_to"]) == 3
    art = {path.name for path in (files(package_of(game)) / "art").iterdir()}
    assert art >= {"emblem.svg", "how-1.svg", "how-2.svg", "how-3.svg"}


def test_every_game_has_a_colour_of_its_own():
    assert len({info.colour for info in tablefolk.games()}) == len(GAMES)
