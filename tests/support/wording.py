"""Finds English, and text that is cut off, on a phone that is in another language."""

import re
from functools import cache
from pathlib import Path

import tablefolk
from tablefolk.engine.catalogues import catalogue
from tablefolk.engine.deck import WordRules
from tablefolk.engine.shelf import rules_of

_SOURCE = Path(tablefolk.__file__).parent
PACKAGES = sorted(
    ".".join(path.parent.relative_to(_SOURCE.parent).parts)
    for path in _SOURCE.rglob("en.toml")
    if path.with_name("__init__.py").exists()
)
_LEGIBLE = Path(__file__).with_name("legible.js").read_text("utf-8")
_ALL_TEXT = """() => [...document.querySelectorAll("body :not(script, style, noscript, [hidden])")]
  .filter(each => !each.matches("option[lang]"))
  .flatMap(each => [
    ...[...each.childNodes].map(node => node.nodeType === Node.TEXT_NODE ? node.data : ""),
    ...["aria-label", "title", "alt", "placeholder"].map(name => each.getAttribute(name) ?? ""),
  ]).join(" ")"""


def words_of(value):
    """Those of a text, or of all the texts in a table or a list, without the gaps."""
    if isinstance(value, str):
        return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+\}", " ", value).lower()))
    parts = value.values() if isinstance(value, dict) else value
    return set().union(*map(words_of, parts)) if isinstance(value, dict | list | tuple) else set()


def english_on(device, game, language):
    """The words that only the English catalogues and pack have."""
    return words_of(device.page.evaluate(_ALL_TEXT)) & _only_english(game, language)


def cut_off(device):
    if not device.page.evaluate("'illegibleText' in window"):
        device.page.evaluate(_LEGIBLE + ";null")
    return device.page.evaluate("nextFrame().then(() => illegibleText({ scrolls: true }))")


@cache
def _only_english(game, language):
    return _vocabulary(game, "en") - _vocabulary(game, language)


def _vocabulary(game, language):
    rules = rules_of(game)
    pack = rules.pack(language) if isinstance(rules, WordRules) else ()
    return words_of([pack, *(catalogue(package, language) for package in PACKAGES)])
