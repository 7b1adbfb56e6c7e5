"""How a room runs Colour Courier."""

from typing import Any

from tablefolk.engine.messages import Phrase
from tablefolk.engine.parts.room import Choice, Question, RoomPolicy, Seating
from tablefolk.games.colour_courier.colour_names import swatch_languages
from tablefolk.games.colour_courier.rules import (
    CourierOptions,
    Move,
    Pick,
    Seen,
    State,
    chains,
    under_way,
)


class ColourCourierRoom(RoomPolicy[State, Move, CourierOptions]):
    best_of = "head count"

    def options_for(self, chosen: dict[str, Any], seating: Seating) -> dict[str, Any]:
        people = (seat for seat in range(seating.players) if seat not in seating.bots)
        swatches = swatch_languages(seating.language, seating.screen_languages)
        fixed = {"language": seating.language, "picker": next(people, 0), "swatches": swatches}
        return {**chosen, **fixed}

    def moment(self, state: State) -> str:
        step = min((parcel.step for parcel in under_way(state)), default=None)
        return f"round {len(chains(state))}, step {step}"

    def can_undo(self, before: State, move: Move, after: State) -> bool:
        return isinstance(move, Pick) or self.moment(before) == self.moment(after)

    def chat_allowed(self, state: State) -> bool:
        return not any(parcel.clues for parcel in under_way(state))

    def question(self, view: Seen, moves: int) -> Question | None:
        """Watchers see no clue, so they guess at the journey's end and not at the colour."""
        if not view.table.journeys:
            return None
        if view.options.together:
            counts = tuple(
                Choice(str(count), label=Phrase("questions.parcels", count=count))
                for count in range(view.players + 1)
            )
            return Question("all", Phrase("questions.how_many"), counts)
        number = len(view.table.chains)
        ends = tuple(Choice(end, label=Phrase(f"questions.{end}")) for end in ("arrives", "lost"))
        return Question(str(number), Phrase("questions.parcel", number=number + 1), ends)

    def answer(self, view: Seen, question: str) -> tuple[str, ...] | None:
        table = view.table
        if question == "all":
            return (str(table.score),) if view.result else None
        if int(question) >= len(table.chains):
            return None
        return ("arrives" if table.chains[int(question)].delivered else "lost",)


ROOM = ColourCourierRoom()
