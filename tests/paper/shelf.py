from tablefolk.engine.deck import WordOptions
from tablefolk.engine.shelf import has_part, rules_of
from tests.support.kits import GAMES

PRINTED = [game for game in GAMES if has_part(game, "sheet")]
WITH_WORDS = [game for game in PRINTED if issubclass(rules_of(game).options_type, WordOptions)]
