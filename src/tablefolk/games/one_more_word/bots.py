"""Bots that tell stories. Like a person, a bot repeats the sentence from what it has heard."""

from random import Random

from tablefolk.engine.catalogues import ENGLISH, Language
from tablefolk.engine.parts.bots import Level, Strategy
from tablefolk.engine.word_forms import warm_up
from tablefolk.engine.words import bare, words_in
from tablefolk.games.one_more_word import moves
from tablefolk.games.one_more_word.board import Seen
from tablefolk.games.one_more_word.moves import Move
from tablefolk.games.one_more_word.rules import RULES
from tablefolk.games.one_more_word.sentences import letters
from tablefolk.games.one_more_word.teller.listener import Heard, listener_for
from tablefolk.games.one_more_word.teller.speaker import Line, Speaker, Style
from tablefolk.games.one_more_word.teller.themes import subject_of

STYLES: dict[Level, Style] = {
    "easy": Style(lengths=(4, 7), silliness=1.0, alliteration=1.0),
    "medium": Style(lengths=(6, 11), silliness=2.5, alliteration=2.0),
    "expert": Style(lengths=(8, 14), silliness=4.0, alliteration=6.0),
}
FAVOURITES = 2


class Storyteller(Strategy[Seen, Move]):
    def __init__(self, level: Level, rng: Random) -> None:
        super().__init__(level, rng)
        # Once in a process, so that no word has to wait for a dictionary or a table.
        warm_up()
        for language in RULES.info.bot_languages:
            listener_for(language)
        self._stories_told = 0
        self._heard: list[Heard] = []
        #: Words that someone has had replaced. The bot does not bring them up again.
        self._unwanted: set[str] = set()

    def observe(self, view: Seen) -> None:
        table = view.table
        heard = self._heard if len(table.stories) == self._stories_told else []
        heard = [*heard, *[None] * len(table.sentence)]
        self._heard = [tile.text or old for tile, old in zip(table.sentence, heard, strict=False)]
        self._stories_told = len(table.stories)
        if table.replacing and table.sentence:
            withdrawn, self._heard[-1] = self._heard[-1], None
            self._unwanted.add(letters(withdrawn or ""))
        if table.replacing and table.replacing.word:
            self._unwanted.add(letters(table.replacing.word))

    def choose(self, view: Seen) -> Move:
        self.observe(view)
        table = view.table
        match view.open_moves:
            case ("theme",):
                return moves.Theme(self._theme(view))
            case ("replace",):
                return moves.Replace(self._replacement(view))
            case ("repeat",):
                return self._repetition(view)
            case ("add",):
                return moves.Add(*self._next_word(view, self._heard))
            case ("hint",):
                return self._hint(view)
        if moves.Done() in view.legal_moves:
            unmarked = [n for n in self._favourites(view) if n not in table.own_favourites]
            enough = len(table.own_favourites) >= FAVOURITES
            return moves.Done() if enough else moves.Mark(unmarked[0])
        return view.legal_moves[0]

    def _theme(self, view: Seen) -> str:
        offers = view.table.offers
        familiar = [each for each in offers if subject_of(each, _spoken(view)).topics]
        return self.rng.choice(familiar or offers)

    def _next_word(self, view: Seen, sentence: list[Heard], *, ends: bool | None = None) -> Line:
        table = view.table
        told = [word for story in table.stories for word in story.text.split()]
        style = STYLES[self.level]
        speaker = Speaker(_spoken(view), table.theme or "", sentence, told, style, self.rng)
        return speaker.next_word(ends=ends, avoid=self._unwanted)

    def _replacement(self, view: Seen) -> str:
        if view.table.sentence:
            return self._next_word(view, self._heard[:-1], ends=False).word
        story: list[Heard] = [*view.table.stories[-1].text.split()]
        return self._next_word(view, story[:-1], ends=True).word

    def _repetition(self, view: Seen) -> Move:
        """A bot that has missed words asks for a hint. If that is not enough, it passes."""
        table = view.table
        hinted = words_in(table.hint.text) if table.hint else []
        if None in self._heard and len(hinted) == len(self._heard):
            self._heard = [own or word for own, word in zip(self._heard, hinted, strict=True)]
        if None not in self._heard and not table.tries:
            return moves.Repeat(" ".join(filter(None, self._heard)))
        return moves.AskHint() if moves.AskHint() in view.legal_moves else moves.Pass()

    def _hint(self, view: Seen) -> Move:
        """One word, or the whole sentence once a pass has shown that the table is stuck."""
        table = view.table
        hidden = [move.place for move in view.legal_moves if isinstance(move, moves.Show)]
        if not hidden:
            return moves.Hint(bare(self._next_word(view, self._heard).word))
        if table.passed and table.must_repeat:
            return moves.Hint(" ".join(filter(None, self._heard)))
        if table.slip is not None and table.slip in hidden:
            return moves.Show(table.slip)
        return moves.Show(max(hidden, key=lambda place: len(self._heard[place] or "")))

    def _favourites(self, view: Seen) -> list[int]:
        """The stories with most funny or new words come first. Each seat has its own whims."""
        listener, stories = listener_for(_spoken(view)), view.table.stories

        def charm(number: int) -> float:
            known = map(listener.known, stories[number].text.split())
            surprises = sum(not forms or forms[0].funny for forms in known)
            return surprises + 2 * self.rng.random()

        return sorted(range(len(stories)), key=charm, reverse=True)


def _spoken(view: Seen) -> Language:
    """No game starts with a bot that lacks its language, but one may take a leaver's seat."""
    return view.options.language if view.options.language in RULES.info.bot_languages else ENGLISH


BOTS = Storyteller
