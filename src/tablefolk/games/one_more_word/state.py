"""All that there is to know about a game of One More Word."""

from typing import Literal

from tablefolk.engine.deck import Deck
from tablefolk.engine.rules import Frozen
from tablefolk.games.one_more_word.moves import StoryOptions

COUNTERS = 10
THEMES_OFFERED = 3

Phase = Literal["theme", "words", "favourites", "over"]


class Word(Frozen, frozen=True):
    author: int
    text: str


Sentence = tuple[Word, ...]


class GivenHint(Frozen, frozen=True):
    seat: int
    text: str
    #: The place of the word that was turned face up, if the hint was that.
    place: int | None


class Turn(Frozen, frozen=True):
    #: The seat that repeats the sentence and adds to it.
    teller: int = 0
    #: The seats that have passed since the last word, the latest last.
    passed: tuple[int, ...] = ()
    hint_asked: bool = False
    hint: GivenHint | None = None
    #: In typed mode: how often the sentence was typed, and how far the last try was right.
    tries: int = 0
    right: int = 0


class State(Frozen, frozen=True):
    players: int
    options: StoryOptions
    deck: Deck
    favourites: tuple[frozenset[int], ...]
    drawn: tuple[str, ...] = ()
    draws_due: int = THEMES_OFFERED
    theme: str | None = None
    stories: tuple[Sentence, ...] = ()
    sentence: Sentence = ()
    turn: Turn = Turn()
    replacing: bool = False
    #: Counts words, replacements and passes: whatever outdates a move that is on its way.
    beat: int = 0
    done: frozenset[int] = frozenset()

    @property
    def phase(self) -> Phase:
        if self.theme is None:
            return "theme"
        if len(self.stories) < COUNTERS:
            return "words"
        return "over" if len(self.done) == self.players else "favourites"

    @property
    def last_word(self) -> Word | None:
        """The word that may be replaced. It may have ended a sentence."""
        latest = self.sentence or (self.stories[-1] if self.stories else ())
        return latest[-1] if latest else None

    @property
    def must_repeat(self) -> bool:
        return self.options.mode == "typed" and self.turn.right < len(self.sentence)

    def is_face_up(self, place: int) -> bool:
        """The teller sees an echoed word, a hinted one, and those typed right."""
        echoed = len(self.sentence) - 1 if self.options.echo else None
        hinted = self.turn.hint.place if self.turn.hint else None
        return place in (echoed, hinted) or place < self.turn.right
