"""Measures Common Ground's bots: `python -m benchmarks.games.common_ground [LINKS.jsonl ...]`.

With `TABLEFOLK_WORD_MODEL` set to the model's folder, they use it.
"""

import json
import sys
import time
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean

import tablefolk
from tablefolk.bots.meaning import word_model
from tablefolk.bots.simulation import play_game
from tablefolk.engine.catalogues import Language
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.games.common_ground.associations import Associations, associations
from tablefolk.games.common_ground.bots import ranked_links
from tablefolk.games.common_ground.matching import WordSet, same
from tablefolk.games.common_ground.rules import RULES

GAME = RULES.info.id
SEEDS = 5
Row = tuple[Sequence[str], WordSet]


def link_for(
    prompts: Sequence[str],
    level: str,
    seed: int,
    language: Language = "en",
    bots: Sequence[int] = (),
) -> str:
    """Seat 0's link. `bots` are the seats that share the links out, the first with the best."""
    view = tablefolk.start(GAME, options={"language": language, "bots": list(bots)}).view(0)
    view["open_moves"] = ["link"]
    view["table"] |= {"phase": "links", "prompts": list(prompts)}
    return str(tablefolk.bot(GAME, level, seed).choose(view)["word"])


def timings() -> None:
    started = time.process_time()
    tablefolk.bot(GAME, "expert", 0)
    print(f"the first bot of a process is made in {1000 * (time.process_time() - started):.0f} ms")
    for language in RULES.info.bot_languages:
        rng, seconds = Random(0), []
        for seed in range(300):
            unknown = "".join(rng.choices("aeinrstlu", k=rng.randint(4, 12)))
            prompts = rng.choice(RULES.pack(language)), unknown
            started = time.process_time()
            link_for(prompts, "expert", seed, language)
            seconds.append(time.process_time() - started)
        first, *later = (1000 * each for each in seconds)
        print(f"{language}: first link {first:.0f} ms, then at most {max(later):.0f} ms")


def company() -> None:
    for level in LEVELS:
        pairs = [
            pair
            for seed in range(100)
            for pair in play_game(GAME, [level] * 3, {}, seed).state.pairs
        ]
        alike = fmean(
            same(one, other, "en")
            for pair in pairs
            for one, other in combinations([w for group in pair.groups for w in group.words], 2)
        )
        score = 6 * fmean(pair.matched for pair in pairs)
        print(f"{level}: two bots agree on {alike:.0%} of pairs; three score {score:.1f} of 6")


def against_people(rows: Sequence[Row]) -> None:
    table = associations("en")
    nouns = {noun for prompts, _ in rows for noun in prompts}
    covered = sum(table.vocabulary.known(noun) in table.rows for noun in nouns)
    print(f"{len(rows)} pairs; the table has a row for {covered} of their {len(nouns)} nouns")
    for level in LEVELS:
        share = fmean(
            link_for(prompts, level, SEEDS * index + seed) in human
            for index, (prompts, human) in enumerate(rows)
            for seed in range(SEEDS)
        )
        print(f"{level}: a human link for {share:.1%}")
    print(f"first choice: {fmean(best_is_human(row, table) for row in rows):.1%}")
    as_two_bots(rows)


def as_two_bots(rows: Sequence[Row]) -> None:
    """Beside a person, only one of two bots can have the best link."""
    for level in LEVELS:
        hits = [
            [link_for(prompts, level, seed, bots=bots) in human for bots in ((0, 1), (1, 0))]
            for seed, (prompts, human) in enumerate(rows)
        ]
        each, either = fmean(map(fmean, hits)), fmean(map(any, hits))
        print(f"two {level} bots: a human link for {each:.1%} each, {either:.1%} between them")


def best_is_human(row: Row, table: Associations) -> bool:
    prompts, human = row
    return next(iter(ranked_links(prompts, table))) in human


def fit() -> None:
    """A game's pairs are random, and often have no link that fits both prompts."""
    for language in RULES.info.bot_languages:
        table, rng = associations(language), Random(0)
        pairs = [rng.sample(RULES.pack(language), 2) for _ in range(1000)]
        firsts = ((pair, next(iter(ranked_links(pair, table)))) for pair in pairs)
        share = fmean(all(link in table.ties(noun) for noun in pair) for pair, link in firsts)
        print(f"{language}: {len(table.rows)} rows tie the first choice to both nouns: {share:.0%}")


def main() -> None:
    started = time.process_time()
    if word_model():
        print(f"the model loads in {1000 * (time.process_time() - started):.0f} ms")
    timings()
    fit()
    company()
    for path in sys.argv[1:]:
        lines = map(json.loads, Path(path).read_text("utf-8").splitlines())
        against_people([(line["prompts"], WordSet(line["links"], "en")) for line in lines])


if __name__ == "__main__":
    main()
