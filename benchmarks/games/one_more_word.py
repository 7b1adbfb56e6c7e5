"""Measures One More Word's bots: `python -m benchmarks.games.one_more_word`.

It also prints thirty sentences in each language, to be read.
"""

import time
from random import Random
from statistics import fmean

from tablefolk.bots.player import strategy
from tablefolk.bots.simulation import play_game
from tablefolk.engine.catalogues import Language
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.engine.position import Position, opening
from tablefolk.games.one_more_word.board import Board
from tablefolk.games.one_more_word.moves import Add, Theme
from tablefolk.games.one_more_word.rules import RULES
from tablefolk.games.one_more_word.sentences import MOST_WORDS
from tablefolk.games.one_more_word.teller.lexicon import HEARD
from tablefolk.games.one_more_word.teller.listener import listener_for
from tablefolk.games.one_more_word.teller.themes import subject_of

GAME = RULES.info.id
GAMES = 20


def begun(language: Language) -> Position:
    position = opening(GAME, 4, {"language": language}, 1).with_chance_settled()
    return position.play(0, Theme(RULES.pack(language)[0]))


def timed_move(position: Position, seed: int) -> tuple[Position, float]:
    """A new bot's move, after it has seen the sentence as the last player does."""
    seat, started = position.awaited[0], time.process_time()
    bot = strategy(GAME, "expert", seed)
    bot.observe(position.view((seat - 1) % 4))
    move = bot.choose(position.view(seat))
    return position.play(seat, move), 1000 * (time.process_time() - started)


def timings(language: Language) -> None:
    times: list[float] = []
    while len(times) < 1000:
        position = begun(language)
        while position.state.phase == "words":
            position, took = timed_move(position, len(times))
            times.append(took)
    first, later = times[0], sorted(times[1:])
    position, rng = begun(language), Random(0)
    for _ in range(MOST_WORDS - 2):
        word = "".join(rng.choices("aeinrstlu", k=6))
        position = position.play(position.awaited[0], Add(word))
    print(
        f"{language}: first word {first:.0f} ms; then median {later[len(later) // 2]:.1f} ms,"
        f" at most {later[-1]:.0f} ms; after 48 nonsense words {timed_move(position, 0)[1]:.0f} ms"
    )


def table_size(language: Language) -> None:
    forms = [form for each in listener_for(language).lexicon.forms.values() for form in each]
    spoken = {form.lemma for form in forms if form.topic != HEARD}
    heard = {form.lemma for form in forms} - spoken
    print(f"{language}: {len(spoken)} words to say, and {len(heard)} more to understand")


def stories(language: Language) -> None:
    listener = listener_for(language)
    for number, level in enumerate(LEVELS):
        seeds = range(number * GAMES, (number + 1) * GAMES)
        games = (play_game(GAME, [level] * 4, {"language": language}, seed) for seed in seeds)
        tables: list[Board] = [game.view(None).table for game in games]
        lengths = [len(story.authors) for table in tables for story in table.stories]
        on_theme = [
            any(
                form.topic in subject_of(table.theme or "", language).topics
                for word in story.text.split()
                for form in listener.known(word)
            )
            for table in tables
            for story in table.stories
        ]
        print(f"\n{language} {level}: {fmean(lengths):.1f} words, {fmean(on_theme):.0%} on theme")
        for table in tables[-10:]:
            print(f"  {table.theme}: {table.stories[0].text}")


if __name__ == "__main__":
    for measure in (timings, table_size, stories):
        for each_language in RULES.info.bot_languages:
            measure(each_language)
