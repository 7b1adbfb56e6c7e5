"""Checks that a reveal is staged, by the order of what a page shows and not by the clock."""

from itertools import pairwise

_WATCH = """element => {
  const texts = [element.textContent];
  new MutationObserver(() => texts.push(element.textContent))
    .observe(element, {subtree: true, childList: true, characterData: true});
  return texts;
}"""


def watch(device, selector):
    """Gives a function that lists each text that the element has held from now on."""
    return device.page.locator(selector).evaluate_handle(_WATCH).json_value


def comes_in_order(texts, parts):
    """Whether each part first shows later than the one before it."""
    firsts = [next(at for at, text in enumerate(texts) if part in text) for part in parts]
    return all(earlier < later for earlier, later in pairwise(firsts))
