"""What every screen must pass. With SCREENSHOTS naming a folder, each is also saved there."""

import os
from pathlib import Path

from tests.support.device import PHONE, SMALL_PHONE, TV

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_VIOLATIONS = """async (options) =>
  (await axe.run({...options, resultTypes: ["violations"]})).violations
  .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`)"""
_OVERFLOW = """() => [document.querySelector("dialog") ?? document.documentElement]
  .map(root => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight])[0]"""
_SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button:enabled:not([aria-disabled=true]), a, select")]
  .filter(each => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map(each => `${each.outerHTML.slice(0, 100)} is ${each.offsetWidth}×${each.offsetHeight}`)"""
_STICKING_OUT = """() => [...document.querySelectorAll("body :not(svg *, .unseen, .unseen *)")]
  .filter(each => each.getBoundingClientRect().left + each.scrollWidth > innerWidth)
  .slice(-3).map(each => each.outerHTML.slice(0, 70))"""
_TEXT_SIZE = """size => {
  document.documentElement.style.fontSize = size;
  return nextFrame();  // boards are fitted a frame later
}"""


def audit(device, name, *, one_screen=False):
    """Checks axe in light and dark, the touch targets, and 200% text at 320 px.

    With `one_screen`, the page must not scroll. A TV never may. What is found fails the test
    when it ends, so that one run shows all of it.
    """
    page = device.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8") + ";null")
    shoot(device, name)
    problems = page.evaluate(_VIOLATIONS, {})
    page.emulate_media(color_scheme="dark")
    shoot(device, f"{name}-dark")
    problems += [
        f"dark {each}" for each in page.evaluate(_VIOLATIONS, {"runOnly": ["color-contrast"]})
    ]
    page.emulate_media(color_scheme="light")
    wider, taller = page.evaluate(_OVERFLOW)
    if wider or (taller and (one_screen or device.size == TV)):
        problems.append(f"it scrolls: {wider} px sideways, {taller} px down")
    if device.size == PHONE:
        problems += page.evaluate(_SMALL_TARGETS)
        problems += _at_large_text(device, name)
    device.faults += [f"{name}: {problem}" for problem in problems]


def shoot(device, name):
    if folder := os.environ.get("SCREENSHOTS"):
        device.page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)


def _at_large_text(device, name):
    page = device.page
    resize(page, SMALL_PHONE, "200%")
    shoot(device, f"{name}-large")
    wider, _ = page.evaluate(_OVERFLOW)
    culprits = wider and page.evaluate(_STICKING_OUT)
    resize(page, PHONE, "")
    return [f"at 320 px and 200% it scrolls {wider} px sideways: {culprits}"] if wider else []


def resize(page, size, text_size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(_TEXT_SIZE, text_size)
