"""Follows the guide to translating, in a copy of the package, with a made-up language."""

import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.support.audit import audit
from tools.bootstrap import ROOT

#: It has Arabic's direction, lists and six plural forms, and hardly any words.
FILES = {
    "engine/qaa.toml": """
        [language]
        name = "لغة"
        locale = "ar"
        [refusals]
        unknown_game = "{spiel} has a gap that English lacks"
        """,
    "server/screens/qaa.toml": """
        [shell]
        doorTitle = "تفضل بالجلوس"
        join = "انضم"
        [plan]
        playing = "يلعب {names}."
        bots = { one = "آلي", two = "آليان", other = "{count} آليين" }
        """,
    "games/last_seat/qaa.toml": '\ufeffname = "المقعد الأخير"',
    "cli/qaa.toml": """
        [outcome]
        waiting = "الدور على {names}"
        """,
}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translated")
    shutil.copytree(ROOT / "src/tablefolk", folder / "tablefolk")
    for path, text in FILES.items():
        (folder / "tablefolk" / path).write_text(text, "utf-8")
    return folder


@pytest.fixture(autouse=True)
def translated(copy, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(copy))


def python(*arguments, **details):
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", **details)
    return done.stdout + done.stderr


@pytest.mark.needs_more
def test_the_terminal_speaks_it_and_falls_back_to_english():
    record = '{"format": 1, "game": "last-seat", "players": 3, "events": []}'
    shown = python("tablefolk", "replay", "-", "--lang=qaa", input=record)
    assert "المقعد الأخير" in shown
    assert "الدور على Player 1 وPlayer 2 وPlayer 3" in shown
    assert "There is no game called" in python("tablefolk", "rules", "chess", "--lang=qaa")


@pytest.mark.needs_more
def test_a_translators_slips_are_named_and_cost_no_page(copy, launch, tmp_path, monkeypatch):
    package = shutil.copytree(copy / "tablefolk", tmp_path / "slips/tablefolk")
    (package / "engine/qab.toml").write_text('[language]\nlocale = "italian"')
    (package / "games/last_seat/qab.toml").write_text('name = "Ultimo')
    (package / "server/screens/qab.toml").write_text('[shell]\njoin = "Sì"', "cp1252")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    server = launch()
    for path in ("api/text?lang=qab", "api/games?lang=qab"):
        with build_opener(ProxyHandler({})).open(f"{server.url}/{path}") as page:
            assert page.status == 200
    for folder in ("engine", "games/last_seat", "server/screens"):
        assert f"tablefolk/{folder}/qab.toml has a fault" in server.log.read_text()


@pytest.mark.needs_more
def test_a_test_reports_what_it_lacks():
    report = python(
        "pytest", "-p", "no:cacheprovider", "tests/every_game/test_text.py", "-k", "qaa"
    )
    assert "1 failed" in report
    assert "engine/qaa.toml: refusals.unknown_game" in report
    assert "games/last_seat/qaa.toml: tagline" in report
    assert "qaa.toml: shell.join\n" not in report


def test_a_phone_plays_in_it_from_right_to_left_and_downloads_no_other(launch, party_on):
    party, responses = party_on(launch()), []
    phone = party.open("healthz", locale="de")
    phone.page.goto(f"{party.url}/r/{party.code}")
    phone.control("language").select_option("qaa")
    phone.sees("تفضل بالجلوس")
    phone.page.on("response", lambda response: responses.append(response))
    phone.page.reload()
    expect(phone.page.locator("html")).to_have_attribute("dir", "rtl")
    audit(phone, "right-to-left-door")
    phone.write("name", "Ann")
    phone.press("join")
    party.devices.append(phone)
    assert phone.sync()["room"]["language"] == "en"
    audit(phone, "right-to-left-lobby")

    party.plan("last-seat")
    phone.sees("آليان")
    assert "\u2068Ann\u2069 و" in phone.page.locator(".plan-foot").text_content()
    audit(phone, "right-to-left-plan")
    back, menu = (phone.control(each).bounding_box()["x"] for each in ("back", "menu"))
    assert back > menu
    phone.press("back")
    party.start("three-marks")
    seat, move = next(party.moves())
    party.move(seat, move)
    audit(phone, "right-to-left-game", one_screen=True)

    loaded = "".join(each.text() for each in responses if "font" not in each.request.resource_type)
    assert "Your name" in loaded
    assert "Dein Name" not in loaded
    phone.page.evaluate("""heard.sockets.at(-1).send('{"type": "start", "id": "again"}')""")
    phone.page.wait_for_function("() => heard.refusals.length")
    assert list(phone.page.evaluate("heard.refusals[0].text")) == ["qaa"]
