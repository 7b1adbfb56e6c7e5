import json
import subprocess
from io import BytesIO
from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from tablefolk.engine.catalogues import ENGINE, LANGUAGES, catalogue
from tablefolk.engine.folk import BOTS, COLOURS, MOODS, PEOPLE, portrait
from tablefolk.rooms.names import checked_name
from tools.bootstrap import ROOT
from tools.web_build import NODE

ART = ROOT / "src/tablefolk/engine/folk_art"
EVERYONE = PEOPLE + BOTS
SIDE = 64


@pytest.fixture(scope="module")
def pixels(chromium):
    """Each character in each mood, as Chromium draws it: rows of red, green, blue and alpha."""
    browser = chromium()
    page = browser.new_page(viewport={"width": SIDE * len(MOODS), "height": SIDE * len(EVERYONE)})
    pictures = "".join(portrait(who, mood) for who, mood in product(EVERYONE, MOODS))
    page.set_content(f"<style>body{{margin:0}}svg{{float:left;width:{SIDE}px}}</style>{pictures}")
    sheet = np.array(Image.open(BytesIO(page.screenshot(omit_background=True))), dtype=int)
    browser.close()
    return {
        who: dict(zip(MOODS, np.hsplit(row, len(MOODS)), strict=True))
        for who, row in zip(EVERYONE, np.vsplit(sheet, len(EVERYONE)), strict=True)
    }


def test_every_character_has_a_drawing_and_a_colour_of_its_own():
    assert (len(PEOPLE), len(BOTS)) == (30, 6)
    assert sorted(file.stem for file in ART.glob("figures/*")) == sorted(EVERYONE)
    assert len(set(COLOURS.values())) == len(EVERYONE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_a_name_of_its_own(language):
    names = catalogue(ENGINE, language)["folk"]
    assert set(names) == set(EVERYONE)
    assert len({checked_name(name) for name in names.values()}) == len(EVERYONE)


def test_a_portrait_stands_alone_and_wears_its_colour():
    for who, mood in product(EVERYONE, MOODS):
        picture = portrait(who, mood)
        used = {
            name for element in ElementTree.fromstring(picture).iter() for name in element.attrib
        }
        assert not used & {"id", "href", "style", "class"}
        assert f'fill="{COLOURS[who]}"' in picture


def test_every_mood_changes_the_face(pixels):
    middle = np.s_[SIDE // 5 : -SIDE // 4, SIDE // 6 : -SIDE // 4]  # clear of bubble and badge
    for who, (one, other) in product(EVERYONE, combinations(MOODS, 2)):
        change = abs(pixels[who][one] - pixels[who][other]).max(axis=2)[middle]
        assert (change > 64).sum() > 30, (who, one, other)


def test_outlines_differ(pixels):
    outlines = {who: pixels[who]["waiting"][..., 3] > 127 for who in EVERYONE}
    for (one, first), (other, second) in combinations(outlines.items(), 2):
        assert (first & second).sum() / (first | second).sum() < 0.85, (one, other)


def test_no_figure_is_cut_off_by_its_box(pixels):
    for who, mood in product(EVERYONE, MOODS):
        alpha = pixels[who][mood][..., 3]
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 255, (who, mood)


def test_the_web_client_draws_the_same_portraits():
    script = """
        import { readFileSync } from "node:fs";
        import { portrait } from "./web/src/folk/portrait.ts";
        const art = (name) => readFileSync(`${process.argv[1]}/${name}.svg`, "utf8");
        const wanted = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify(wanted.map((each) => portrait(art, ...each))));
    """
    wanted = [(who, mood, COLOURS[who]) for who, mood in product(EVERYONE, MOODS)]
    command = [NODE, "--input-type=module", "--eval", script, ART]
    drawn = subprocess.check_output(command, cwd=ROOT, input=json.dumps(wanted), text=True)
    assert json.loads(drawn) == [portrait(who, mood) for who, mood, _ in wanted]


@pytest.mark.parametrize(
    ("who", "mood", "complaint"),
    [("dodo", "waiting", "no character 'dodo'"), ("fox", "cross", "no mood 'cross'")],
)
def test_an_unknown_character_or_mood_is_named(who, mood, complaint):
    with pytest.raises(ValueError, match=complaint):
        portrait(who, mood)
