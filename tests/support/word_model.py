"""Turns the real word model on for a test. It is downloaded once, into the Hugging Face cache."""

from functools import cache

from tablefolk.bots import meaning

model_folder = cache(meaning.download)


def turn_on(monkeypatch):
    monkeypatch.setenv(meaning.FOLDER_VARIABLE, str(model_folder()))
    return meaning.word_model()
