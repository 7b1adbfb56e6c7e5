"""How a room runs Three Marks."""

from collections.abc import Sequence
from typing import Any

from tablefolk.engine.catalogues import Language
from tablefolk.engine.errors import Refusal
from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.room import Choice, Question, RoomPolicy, Seating
from tablefolk.games.three_marks.board import (
    BANK,
    Seen,
    Variations,
)
from tablefolk.games.three_marks.moves import (
    Guess,
    Move,
    Send,
)
from tablefolk.games.three_marks.nouns import key_of, known_as
from tablefolk.games.three_marks.pictures import pictured
from tablefolk.games.three_marks.rules import State


class ThreeMarksRoom(RoomPolicy[State, Move, Variations]):
    best_of = "people"

    def options_for(self, chosen: dict[str, Any], seating: Seating) -> dict[str, Any]:
        """Nobody types nouns that a bot might not know, or that might have no picture."""
        options = {"pictures": True, **chosen} if seating.without_reading else chosen
        pictures, pack = options.get("pictures"), options.get("words")
        if pictures and pack and (count := len(pictured(pack, seating.language))) < BANK:
            raise Refusal("pack_without_pictures", found=count)
        return {**options, "own_nouns": False} if seating.bots or pictures else options

    def playable_words(
        self, pack: Sequence[str], language: Language, *, with_bots: bool
    ) -> Sequence[str]:
        """Next to a bot, the bank holds only nouns that it knows."""
        if not with_bots:
            return pack
        known = [word for word in pack if known_as(word, language)]
        if (count := len(set(map(key_of, known)))) < BANK:
            raise Refusal("pack_unknown_to_bots", known=count)
        return known

    def moment(self, state: State) -> str | None:
        return "bank" if state.writing else None

    def can_undo(self, before: State, move: Move, after: State) -> bool:
        return not isinstance(move, Send | Guess)

    def chat_allowed(self, state: State) -> bool:
        return state.word is None

    def bot_pace(self, state: State) -> float:
        """A clue replays on every screen before the bot answers it."""
        return 2.0 if state.clue else 1.0

    def question(self, view: Seen, moves: int) -> Question | None:
        table = view.table
        if not table.clue:
            return None
        cards = tuple(
            Choice(str(place), word=card, art=table.pictures.get(card))
            for place, card in enumerate(table.cards)
        )
        return Question(str(len(table.turns)), Phrase("questions.drawing"), cards)

    def answer(self, view: Seen, question: str) -> tuple[str, ...] | None:
        if int(question) >= len(view.table.turns):
            return None
        turn = view.table.turns[int(question)]
        return (str(turn.cards.index(turn.word)),)


ROOM = ThreeMarksRoom()
