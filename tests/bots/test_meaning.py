"""The optional word model, with its real weights."""

import shutil
import subprocess
import sys

import numpy as np
import pytest

from tablefolk.bots import meaning
from tests.support.word_model import model_folder, turn_on


@pytest.fixture
def model(monkeypatch):
    return turn_on(monkeypatch)


def test_close_meanings_have_close_vectors(model):
    puppy, dog, invoice = model.embed(["puppy", "dog", "invoice"])
    assert puppy @ dog > 0.7 > 0.3 > puppy @ invoice


@pytest.mark.parametrize("text", ["", "🙂", "猫", "x" * 5000, "word " * 2000, "\ud800", "[PAD]"])
def test_any_text_has_a_unit_vector(model, text):
    assert np.linalg.norm(model.embed([text])[0]) == pytest.approx(1, abs=1e-4)


def test_no_texts_have_no_rows(model):
    assert model.embed([]).shape == (0, model.embed(["dog"]).shape[1])


def test_a_vector_does_not_depend_on_the_other_texts(model):
    assert (model.embed(["dog"])[0] == model.embed(["a very long sentence", "dog"])[1]).all()


def test_the_model_is_off_until_the_host_names_its_folder(model, monkeypatch):
    assert meaning.word_model() is model
    monkeypatch.delenv(meaning.FOLDER_VARIABLE)
    assert meaning.word_model() is None


def test_a_folder_may_hold_the_two_files_side_by_side(model, tmp_path):
    for name in (meaning.WEIGHTS, meaning.VOCABULARY):
        shutil.copy(model_folder() / name, tmp_path)
    assert (meaning.WordModel(tmp_path).embed(["dog"]) == model.embed(["dog"])).all()


def test_a_folder_without_the_model_names_the_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"model_quantized\.onnx"):
        meaning.WordModel(tmp_path)


def test_a_damaged_model_is_reported_once_and_stays_off(tmp_path, monkeypatch, caplog):
    (tmp_path / "model_quantized.onnx").write_bytes(b"half a download")
    shutil.copy(model_folder() / meaning.VOCABULARY, tmp_path)
    monkeypatch.setenv(meaning.FOLDER_VARIABLE, str(tmp_path))
    assert meaning.word_model() is None
    assert meaning.word_model() is None
    assert caplog.text.count("The word model did not load") == 1


def test_without_the_extra_the_model_stays_off(tmp_path, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setenv(meaning.FOLDER_VARIABLE, str(tmp_path))
    assert meaning.word_model() is None
    assert "onnxruntime" in caplog.text


def test_importing_it_loads_no_library():
    code = "import sys, tablefolk.bots.meaning; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "onnxruntime", "tokenizers", "huggingface_hub"} & set(loaded)
