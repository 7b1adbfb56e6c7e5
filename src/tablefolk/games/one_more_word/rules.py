"""One More Word: repeat the sentence so far and add a word, until ten stories are told."""

from typing import Any

from msgspec.structs import replace

from tablefolk.engine.built_in_pack import BuiltInPack
from tablefolk.engine.catalogues import languages_with
from tablefolk.engine.deck import Deck, WordRules
from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.rules import GameInfo, Result, group_result, with_item
from tablefolk.engine.words import tidy
from tablefolk.games.one_more_word import sentences
from tablefolk.games.one_more_word.board import Board, table_for
from tablefolk.games.one_more_word.moves import (
    Add,
    AskHint,
    AskReplacement,
    Done,
    Draw,
    Hint,
    Mark,
    Move,
    Pass,
    Redraw,
    Repeat,
    Replace,
    Show,
    StoryOptions,
    Theme,
)
from tablefolk.games.one_more_word.repeating import words_right
from tablefolk.games.one_more_word.state import (
    COUNTERS,
    THEMES_OFFERED,
    GivenHint,
    State,
    Turn,
    Word,
)


def with_turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def next_turn(state: State, passed: tuple[int, ...] = ()) -> State:
    turn = Turn((state.turn.teller + 1) % state.players, passed[-state.players :])
    return replace(state, turn=turn, beat=state.beat + 1)


def with_word(state: State, word: Word, *, ends: bool) -> State:
    """A word that ends the sentence takes a counter. Either way, the next player goes on."""
    sentence = (*state.sentence, word)
    if ends:
        return next_turn(replace(state, sentence=(), stories=(*state.stories, sentence)))
    return next_turn(replace(state, sentence=sentence))


def with_replacement(state: State, word: Word) -> State:
    """The new word takes the old one's place. A sentence that had ended stays ended."""
    state = replace(state, replacing=False, beat=state.beat + 1)
    if state.sentence:
        return replace(state, sentence=(*state.sentence[:-1], word))
    *earlier, story = state.stories
    return replace(state, stories=(*earlier, (*story[:-1], word)))


class OneMoreWord(WordRules[State, Board, Move, StoryOptions]):
    built_in = BuiltInPack(__package__, "words/themes-{}.txt")
    info = GameInfo(
        id="one-more-word",
        min_players=4,
        max_players=8,
        minutes=15,
        kind="words",
        rulebook="Gremulaxi",
        cooperative=True,
        colour="#a3316f",
        word_languages=built_in.languages,
        bot_languages=languages_with(__package__, "words/grammar-{}.txt"),
    )
    options_type = StoryOptions
    board_type = Board
    move_type = Move
    chance_type = Draw
    has_secrets = True
    version = 2

    def setup(self, players: int, options: StoryOptions) -> State:
        deck = Deck(options.words or self.pack(options.language), options.stale)
        if len(deck) < THEMES_OFFERED:
            raise Refusal("too_few_themes", fewest=THEMES_OFFERED)
        if not 0 <= options.chooser < players:
            raise Refusal("no_such_seat", seat=shown(options.chooser), last=players - 1)
        return State(players, options, deck, favourites=(frozenset(),) * players)

    def chances(self, state: State) -> list[tuple[Draw, int]]:
        if not state.draws_due:
            return []
        # Once the pack is through, the theme that was drawn longest ago comes round again.
        themes = state.deck.drawable(state.drawn[1 - len(state.deck) :])
        return [(Draw(theme), 1) for theme in themes]

    def can_happen(self, state: State, outcome: Draw) -> bool:
        return 0 < len(outcome.theme) <= sentences.LONGEST_THEME

    def resolve(self, state: State, outcome: Draw) -> State:
        drawn = (*state.drawn, tidy(outcome.theme))
        return replace(state, drawn=drawn, draws_due=state.draws_due - 1)

    def awaited(self, state: State) -> tuple[int, ...]:
        turn = state.turn
        if state.phase == "theme":
            return () if state.draws_due else (state.options.chooser,)
        if state.replacing and state.last_word:
            return (state.last_word.author,)
        if state.phase == "words":
            return ((turn.teller - 1) % state.players if turn.hint_asked else turn.teller,)
        return tuple(seat for seat in range(state.players) if seat not in state.done)

    def moves(self, state: State, seat: int) -> list[Move]:
        if state.phase == "theme":
            return [Redraw()] if seat == state.options.chooser else []
        if state.replacing:
            return []
        moves: list[Move] = []
        turn = state.turn
        if state.phase == "favourites":
            if seat not in state.done:
                marked = state.favourites[seat]
                moves = [*(Mark(story, story not in marked) for story in range(COUNTERS)), Done()]
        elif seat == turn.teller:
            moves = [Pass()] if turn.hint or turn.hint_asked else [Pass(), AskHint()]
        elif not turn.hint:
            places = range(len(state.sentence))
            moves = [Show(place) for place in places if not state.is_face_up(place)]
        return [*moves, AskReplacement()] if state.last_word else moves

    def open_moves(self, state: State, seat: int) -> tuple[str, ...]:
        if state.phase == "theme":
            return ("theme",) if seat == state.options.chooser else ()
        if state.replacing:
            return ("replace",) if seat in self.awaited(state) else ()
        if state.phase != "words":
            return ()
        if seat == state.turn.teller:
            return ("repeat",) if state.must_repeat else ("add",)
        return () if state.turn.hint else ("hint",)

    def check(self, state: State, seat: int, move: Move) -> None:
        telling, length = seat == state.turn.teller, len(state.sentence) + 1
        match move:
            case Theme(text):
                sentences.check_text(text, sentences.LONGEST_THEME)
            case Add() | Repeat() | Pass() | AskHint() if not telling:
                raise Refusal("not_your_turn")
            case Add() if state.must_repeat:
                raise Refusal("repeat_first")
            case Add(word, ends):
                sentences.check_word(word)
                if ends and length < sentences.FEWEST_WORDS:
                    raise Refusal("too_early_to_end")
                if not ends and length == sentences.MOST_WORDS:
                    raise Refusal("must_end", most=sentences.MOST_WORDS)
            case Hint() | Show() | AskHint() if state.turn.hint:
                raise Refusal("one_hint")
            case Hint() | Show() if telling:
                raise Refusal("own_hint")
            case Repeat(text) | Hint(text):
                sentences.check_text(text, sentences.LONGEST_TEXT)
            case Replace(word) if state.replacing and state.last_word:
                sentences.check_word(word)
                if sentences.letters(word) == sentences.letters(state.last_word.text):
                    raise Refusal("same_word")

    def apply(self, state: State, seat: int, move: Move) -> State:
        match move:
            case Redraw():
                return replace(state, draws_due=THEMES_OFFERED)
            case Theme(text):
                return replace(state, theme=tidy(text))
            case Repeat(text):
                right = words_right(text, [word.text for word in state.sentence], state.turn.right)
                return with_turn(state, right=right, tries=state.turn.tries + 1)
            case Add(word, ends):
                return with_word(state, Word(seat, sentences.as_word(word)), ends=ends)
            case Pass():
                return next_turn(state, (*state.turn.passed, seat))
            case AskHint():
                return with_turn(state, hint_asked=True)
            case Hint(text):
                return with_turn(state, hint=GivenHint(seat, tidy(text), None), hint_asked=False)
            case Show(place):
                hint = GivenHint(seat, state.sentence[place].text, place)
                return with_turn(state, hint=hint, hint_asked=False)
            case AskReplacement():
                return replace(state, replacing=True)
            case Replace(word):
                return with_replacement(state, Word(seat, sentences.as_word(word)))
            case Mark(story):
                marked = state.favourites[seat] ^ {story}
                return replace(state, favourites=with_item(state.favourites, seat, marked))
            case Done():
                return replace(state, done=state.done | {seat})

    def board(self, state: State, seat: int | None) -> Board:
        return table_for(state, seat)

    def result(self, state: State) -> Result | None:
        return group_result(state.players, COUNTERS) if state.phase == "over" else None

    def words_used(self, state: State) -> tuple[str, ...]:
        return state.drawn


RULES = OneMoreWord()
