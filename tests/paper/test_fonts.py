"""Packs in scripts that the kit's own font lacks."""

import subprocess
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

import tablefolk
from tablefolk.cli.main import build
from tablefolk.paper.fonts import hosts_font, width_of
from tablefolk.paper.kit import print_kit

ARABIC = "قطة كلب شمس قمر بيت شجرة سمكة كتاب تفاحة سيارة مفتاح زهرة".split()  # noqa: SIM905


def installed(script):
    found = subprocess.check_output(["fc-match", "-f", "%{file}", f"Noto Sans {script}"])
    return Path(found.decode())


def refusal(**order):
    with pytest.raises(tablefolk.BadSetup) as refused:
        print_kit(["three-marks"], **order)
    return refused.value


def test_without_a_font_the_message_says_how_to_name_one():
    assert "--font" in str(refusal(words=ARABIC))


@pytest.mark.needs_more
def test_the_hosts_font_prints_a_pack_and_the_rules_keep_the_kits_own():
    pdf = PdfReader(BytesIO(print_kit(["three-marks"], words=ARABIC, font=installed("Arabic"))))
    text = "".join(page.extract_text() for page in pdf.pages)
    assert "Three Marks" in text
    assert set("".join(ARABIC)) <= set(text)


@pytest.mark.needs_more
@pytest.mark.parametrize(("script", "word"), [("Arabic", "سمسم"), ("Devanagari", "क्ष")])
def test_letters_join_as_their_script_has_them(script, word):
    with hosts_font(installed(script)):
        assert width_of(word, 12) < 0.9 * sum(width_of(letter, 12) for letter in word)


@pytest.mark.needs_more
def test_a_font_that_lacks_a_word_too_is_named_with_it():
    refused = refusal(words=[*ARABIC, "猫"], font=installed("Arabic"))
    assert refused.code == "not_in_font"
    assert "猫" in str(refused)


def test_a_file_that_is_no_font_is_refused(tmp_path):
    (file := tmp_path / "list.ttf").write_text("apple")
    assert refusal(font=file).code == "bad_font"
    serve = ["serve", "--font", str(file), "--data", str(tmp_path), "--host", "127.0.0.1"]
    assert "list.ttf" in CliRunner().invoke(build(), serve).stderr
