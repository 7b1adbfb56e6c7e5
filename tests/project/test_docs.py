import doctest
import re

from tools.bootstrap import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_within_the_manual_leads_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to #{anchor}"


def test_every_listed_fault_has_a_test():
    listed = re.findall(r"^\| (\d+) ", (ROOT / "docs/faults.md").read_text("utf-8"), re.MULTILINE)
    code = "".join(file.read_text("utf-8") for file in ROOT.glob("tests/**/test_*.py"))
    assert set(listed) == set(re.findall(r"row_(\d+)_", code))


def test_the_readmes_example_holds():
    outcome = doctest.testfile(str(PAGES[0]), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed
