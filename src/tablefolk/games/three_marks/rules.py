"""Three Marks: one player draws one of four nouns in three strokes, and the other finds it."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablefolk.engine.catalogues import Language
from tablefolk.engine.deck import Deck, WordRules
from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.rules import Frozen, GameInfo, Result, group_result, with_item
from tablefolk.engine.word_forms import new_nouns, same_noun
from tablefolk.engine.words import LONGEST_WORD, fold, tidy
from tablefolk.games.three_marks.board import (
    BANK,
    FACE_UP,
    TURNS,
    Board,
    Limits,
    Phase,
    Turn,
    Variations,
)
from tablefolk.games.three_marks.drawing import (
    Strokes,
    check_clue,
)
from tablefolk.games.three_marks.moves import (
    Add,
    Choose,
    Fill,
    Foul,
    Guess,
    Move,
    Ready,
    Remove,
    Reveal,
    Send,
)
from tablefolk.games.three_marks.nouns import NOUNS
from tablefolk.games.three_marks.pictures import picture_deck, pictures_of

#: What tidying removes does not count towards a noun's length, but it has a limit too.
LONGEST_TYPED = 4 * LONGEST_WORD
#: No entry of a pack grows longer when it is tidied.
_LONGEST_DRAWN = 6 * LONGEST_WORD


class State(Frozen, frozen=True):
    deck: Deck
    language: Language
    #: The seats that are still writing the bank.
    writing: tuple[int, ...]
    bank: tuple[str, ...] = ()
    #: The four places on the table. An empty one waits for a card.
    cards: tuple[str, ...] = ("",) * FACE_UP
    turns: tuple[Turn, ...] = ()
    word: str | None = None
    clue: Strokes = ()
    #: The last clue that was called a foul in this turn.
    fouled: Strokes = ()
    pictures: bool = False


def phase(state: State) -> Phase:
    if state.writing:
        return "bank"
    if len(state.turns) == TURNS:
        return "over"
    return "guess" if state.clue else "draw" if state.word else "choose"


def sender(state: State) -> int:
    return len(state.turns) % 2


def reader(state: State) -> int:
    return 1 - sender(state)


def score(state: State) -> int:
    return sum(turn.right for turn in state.turns)


def face_up_so_far(state: State) -> list[str]:
    return [*(turn.word for turn in state.turns), *state.cards]


def face_down(state: State) -> list[str]:
    turned = face_up_so_far(state)
    return [word for word in state.bank if word not in turned]


def is_new(word: str, bank: Sequence[str]) -> bool:
    return fold(word) not in map(fold, bank)


def check_noun(word: str, bank: Sequence[str]) -> None:
    if len(bank) == BANK:
        raise Refusal("bank_full")
    if not fold(word):
        raise Refusal("no_noun")
    if len(word) > LONGEST_WORD:
        raise Refusal("noun_too_long", most=LONGEST_WORD)
    if not is_new(word, bank):
        raise Refusal("noun_twice", word=word)


def after_guess(state: State, guess: str) -> State:
    """The sender's card leaves the table, whatever the reader chose."""
    assert state.word is not None
    turn = Turn(sender(state), state.cards, state.word, guess, guess == state.word, state.clue)
    cards = with_item(state.cards, state.cards.index(state.word), "")
    return replace(state, cards=cards, turns=(*state.turns, turn), word=None, clue=(), fouled=())


class ThreeMarks(WordRules[State, Board, Move, Variations]):
    built_in = NOUNS
    info = GameInfo(
        id="three-marks",
        min_players=2,
        max_players=2,
        minutes=20,
        kind="drawing",
        rulebook="Brenuloki",
        cooperative=True,
        colour="#3b4a5e",
        needs_reading=False,
        word_languages=NOUNS.languages,
        bot_languages=NOUNS.languages,
    )
    options_type = Variations
    board_type = Board
    move_type = Move
    chance_type = Fill | Reveal
    has_secrets = True
    version = 2

    def setup(self, players: int, options: Variations) -> State:
        language = options.language
        words = options.words or self.pack(language)
        if options.pictures:
            return State(picture_deck(words, options.stale, language), language, (), pictures=True)
        deck = Deck(words, options.stale)
        if len(deck) < BANK:
            raise Refusal("pack_too_short", found=len(deck))
        return State(deck, language, tuple(range(players)) if options.own_nouns else ())

    def awaited(self, state: State) -> tuple[int, ...]:
        if state.writing or not all(state.cards):
            return state.writing
        return (reader(state) if state.clue else sender(state),)

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        if seat not in self.awaited(state):
            return []
        if state.writing:
            return [Ready(), *map(Remove, state.bank)]
        if state.clue:
            return [*map(Guess, state.cards), Foul()]
        # The sender may think again, until the reader has seen a clue.
        return [] if state.fouled else [Choose(card) for card in state.cards if card != state.word]

    def open_moves(self, state: State, seat: int) -> tuple[str, ...]:
        if seat in state.writing and len(state.bank) < BANK:
            return ("add",)
        return ("send",) if seat == sender(state) and phase(state) == "draw" else ()

    def check(self, state: State, seat: int, move: Move) -> None:
        match move, phase(state):
            case Add(word), "bank":
                self.check_typed(word)
                check_noun(tidy(word), state.bank)
            case Remove(word), "bank":
                raise Refusal("not_in_bank", word=shown(word))
            case Choose(word) | Guess(word), "choose" | "draw" | "guess" if word not in state.cards:
                raise Refusal("not_face_up", word=shown(word))
            case Choose(), "draw" if state.fouled:
                raise Refusal("word_stays")
            case Send(), "choose":
                raise Refusal("choose_first")
            case Send(strokes), "draw":
                check_clue(strokes)

    def check_typed(self, text: str) -> None:
        if len(text) > LONGEST_TYPED:
            raise Refusal("noun_too_long", most=LONGEST_WORD)

    def look_up(self, state: State, seat: int, move: Move) -> None:
        """A noun and its plural are not different."""
        if isinstance(move, Add):
            for other in state.bank:
                if same_noun(move.word, other, state.language):
                    raise Refusal("noun_alike", word=tidy(move.word), other=other)

    def apply(self, state: State, seat: int, move: Move) -> State:
        match move:
            case Add(word):
                return replace(state, bank=(*state.bank, tidy(word)))
            case Remove(word):
                return replace(state, bank=tuple(noun for noun in state.bank if noun != word))
            case Ready():
                return replace(state, writing=tuple(each for each in state.writing if each != seat))
            case Choose(word):
                return replace(state, word=word)
            case Send(strokes):
                return replace(state, clue=strokes)
            case Foul():
                return replace(state, clue=(), fouled=state.clue)
            case Guess(word):
                return after_guess(state, word)

    def chances(self, state: State) -> Sequence[tuple[Fill | Reveal, int]]:
        if self.awaited(state) or phase(state) == "over":
            return []
        if len(state.bank) < BANK:
            return [(Fill(word), 1) for word in self.fillers(state)]
        return [(Reveal(word), 1) for word in face_down(state)]

    def fillers(self, state: State) -> list[str]:
        """The pack's nouns that are new in any form, or else those of the game's own pack."""
        bank, language = state.bank, state.language
        nouns = new_nouns(state.deck, bank, language)
        return nouns or new_nouns(Deck(self.pack(language)), bank, language)

    def can_happen(self, state: State, outcome: Fill | Reveal) -> bool:
        if len(state.bank) == BANK:
            return super().can_happen(state, outcome)
        # Any new noun will do, so that a record outlives a change to the pack.
        word = outcome.word
        is_noun = len(word) <= _LONGEST_DRAWN and word == tidy(word)
        return isinstance(outcome, Fill) and is_noun and is_new(word, ("", *state.bank))

    def resolve(self, state: State, outcome: Fill | Reveal) -> State:
        if isinstance(outcome, Fill):
            return replace(state, bank=(*state.bank, outcome.word))
        return replace(state, cards=with_item(state.cards, state.cards.index(""), outcome.word))

    def board(self, state: State, seat: int | None) -> Board:
        turns = state.turns
        if phase(state) != "over":
            turns = (*(replace(turn, strokes=()) for turn in turns[:-1]), *turns[-1:])
        return Board(
            phase=phase(state),
            typed=state.bank if state.writing else (),
            cards=tuple(filter(None, state.cards)),
            sender=sender(state),
            reader=reader(state),
            own_word=state.word if seat == sender(state) else None,
            clue=state.clue,
            fouled=state.fouled,
            turns=turns,
            pictures=pictures_of(face_up_so_far(state), state.language) if state.pictures else {},
            score=score(state),
            limits=Limits(),
        )

    def result(self, state: State) -> Result | None:
        return group_result(2, score(state)) if phase(state) == "over" else None

    def words_used(self, state: State) -> Sequence[str]:
        return state.bank


RULES = ThreeMarks()
