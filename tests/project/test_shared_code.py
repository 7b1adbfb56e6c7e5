"""Games are discovered, so nothing shared names one."""

import re

from tests.support.kits import GAMES
from tools.bootstrap import ROOT


def test_shared_code_names_no_game():
    any_game = re.compile("|".join(game.replace("-", "[-_]") for game in GAMES))
    files = [*ROOT.glob("src/tablefolk/**/*.py"), *ROOT.glob("web/src/**/*.[tc]s*")]
    shared = [file for file in files if "games" not in file.relative_to(ROOT).parent.parts]
    shared = [file for file in shared if not file.name.endswith(".gen.ts")]
    assert len(shared) > 100
    assert [file.name for file in shared if any_game.search(file.read_text("utf-8"))] == []
