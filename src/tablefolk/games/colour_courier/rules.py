"""Colour Courier: a colour goes round the table as a three-word clue, reworded by each hand."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, structs

from tablefolk.engine.catalogues import LANGUAGES, Language, languages_with
from tablefolk.engine.errors import Refusal
from tablefolk.engine.rules import (
    Action,
    Frozen,
    GameInfo,
    Options,
    Result,
    Rules,
    View,
    group_result,
    with_item,
)
from tablefolk.engine.word_forms import same_noun
from tablefolk.engine.words import LONGEST_WORD, same_word, tidy, words_in
from tablefolk.games.colour_courier.colour_names import names_a_colour
from tablefolk.games.colour_courier.palette import COLOURS_IN_PLAY, PALETTE, RAINBOW, Colour

CLUE_WORDS = 3
LONGEST_CLUE = 130

Task = Literal["pick", "send", "rewrite", "guess"]


class CourierOptions(Options, frozen=True):
    together: bool = False
    language: Language = "en"
    #: The seat that enters the table's colours. A room gives that job to a person.
    picker: Annotated[int, Meta(ge=0)] = 0
    #: The languages in which screens may name the swatches. A clue has none of those names.
    swatches: Annotated[tuple[Language, ...], Meta(max_length=len(LANGUAGES))] = ()

    def __post_init__(self) -> None:
        if not set(self.swatches) <= set(LANGUAGES):
            raise ValueError(f"its `swatches` are among {', '.join(LANGUAGES)}")


class Pick(Action, frozen=True, tag="pick"):
    colours: tuple[Colour, ...]


class Send(Action, frozen=True, tag="send"):
    colour: Colour
    clue: str


class Rewrite(Action, frozen=True, tag="rewrite"):
    clue: str


class Guess(Action, frozen=True, tag="guess"):
    colour: Colour


Move = Pick | Send | Rewrite | Guess


class Parcel(Frozen, frozen=True):
    """One round: a colour on its way."""

    #: The couriers in order. The first writes, the last guesses, and the others rewrite.
    route: tuple[int, ...]
    colour: Colour | None = None
    clues: tuple[str, ...] = ()
    guess: Colour | None = None

    @property
    def step(self) -> int:
        """How many couriers have done their part."""
        return len(self.clues) + (self.guess is not None)


class State(Frozen, frozen=True):
    options: CourierOptions
    colours: tuple[Colour, ...]
    #: One for each seat to start.
    parcels: tuple[Parcel, ...]


class Journey(Frozen, frozen=True):
    """Where a parcel is, and nothing of what is in it."""

    route: tuple[int, ...]
    step: int


class Chain(Frozen, frozen=True):
    """A parcel that has been opened for all to see."""

    route: tuple[int, ...]
    colour: Colour
    clues: tuple[str, ...]
    guess: Colour
    delivered: bool


class Board(Frozen, frozen=True):
    palette: tuple[Colour, ...]
    #: The six in play. Empty until they are picked.
    colours: tuple[Colour, ...]
    journeys: tuple[Journey, ...]
    chains: tuple[Chain, ...]
    score: int
    #: What this seat is asked to do, and the one clue that it gets to do it.
    task: Task | None
    clue: str | None
    #: What this seat last passed on in a chain that is still hidden.
    own_clue: str | None
    own_colour: Colour | None


Seen = View[Board, Move, CourierOptions]


def under_way(state: State) -> tuple[Parcel, ...]:
    """The parcels of this round: the next one, or with `together` all of them."""
    unopened = tuple(parcel for parcel in state.parcels if parcel.guess is None)
    if not state.colours or not unopened:
        return ()
    return state.parcels if state.options.together else unopened[:1]


def holders(state: State) -> dict[int, Parcel]:
    """The seats that have a parcel to work on. Parcels that travel together move on together."""
    parcels = under_way(state)
    step = min((parcel.step for parcel in parcels), default=0)
    return {parcel.route[step]: parcel for parcel in parcels if parcel.step == step}


def task_of(state: State, seat: int) -> Task | None:
    if not state.colours:
        return "pick" if seat == state.options.picker else None
    if (parcel := holders(state).get(seat)) is None:
        return None
    return "send" if seat == parcel.route[0] else "guess" if seat == parcel.route[-1] else "rewrite"


def chains(state: State) -> tuple[Chain, ...]:
    hidden = under_way(state)
    return tuple(
        Chain(each.route, each.colour, each.clues, each.guess, each.guess == each.colour)
        for each in state.parcels
        if each.colour and each.guess and each not in hidden
    )


def score(state: State) -> int:
    return sum(chain.delivered for chain in chains(state))


def look_up_clue(clue: str, options: CourierOptions, received: str = "") -> None:
    """No word names a colour, and none is a word of the last clue, nor its plural or singular."""
    for word in words_in(clue):
        if names_a_colour(word, options.language, options.swatches):
            raise Refusal("colour_name", word=word)
        for old in words_in(received):
            if same_noun(word, old, options.language):
                raise Refusal("word_alike", word=word, other=old)


class ColourCourier(Rules[State, Board, Move, CourierOptions]):
    info = GameInfo(
        id="colour-courier",
        min_players=3,
        max_players=6,
        minutes=20,
        kind="words",
        rulebook="Gremulaxi",
        cooperative=True,
        colour="#6b3fa0",
        word_languages=languages_with(__package__, "tables/clues-{}.txt"),
        bot_languages=languages_with(__package__, "tables/clues-{}.txt"),
    )
    options_type: ClassVar[Any] = CourierOptions
    board_type = Board
    move_type = Move
    has_secrets = True
    version = 2

    def setup(self, players: int, options: CourierOptions) -> State:
        if options.picker >= players:
            raise Refusal("no_such_picker", last=players - 1)
        seats = tuple(range(players))
        return State(options, (), tuple(Parcel(seats[first:] + seats[:first]) for first in seats))

    def awaited(self, state: State) -> tuple[int, ...]:
        return tuple(sorted(holders(state))) if state.colours else (state.options.picker,)

    def moves(self, state: State, seat: int) -> list[Move]:
        task = task_of(state, seat)
        if task == "pick":  # the other 923 ways to pick are open, not listed
            return [Pick(RAINBOW)]
        return [Guess(colour) for colour in state.colours] if task == "guess" else []

    def open_moves(self, state: State, seat: int) -> tuple[str, ...]:
        task = task_of(state, seat)
        return () if task is None or task == "guess" else (task,)

    def check(self, state: State, seat: int, move: Move) -> None:
        match task_of(state, seat), move:
            case "pick", Pick(colours):
                if not len(colours) == len(set(colours)) == COLOURS_IN_PLAY:
                    raise Refusal("six_colours")
            case ("send", Send(colour)) | ("guess", Guess(colour)) if colour not in state.colours:
                raise Refusal("not_in_play")
            case "send", Send(_, clue):
                self.check_clue(clue, state.options)
            case "rewrite", Rewrite(clue):
                # Never against earlier clues: a refusal would give them away.
                self.check_clue(clue, state.options, holders(state)[seat].clues[-1])

    def check_clue(self, clue: str, options: CourierOptions, received: str = "") -> None:
        if len(clue) > LONGEST_CLUE:
            raise Refusal("clue_too_long", most=LONGEST_CLUE)
        words = words_in(clue)
        for word in words:
            if len(word) > LONGEST_WORD:
                raise Refusal("word_too_long", word=word[:20], most=LONGEST_WORD)
            if any(same_word(word, old) for old in words_in(received)):
                raise Refusal("word_reused", word=word)
        if len(words) != CLUE_WORDS:
            # It is refused either way, and a writer hears of a fault in a word while typing.
            look_up_clue(clue, options, received)
        if len(words) < CLUE_WORDS:
            raise Refusal("too_few_words", count=CLUE_WORDS - len(words))
        if len(words) > CLUE_WORDS:
            raise Refusal("too_many_words", word=words[CLUE_WORDS])

    def look_up(self, state: State, seat: int, move: Move) -> None:
        if isinstance(move, Send | Rewrite):
            look_up_clue(move.clue, state.options, *holders(state)[seat].clues[-1:])

    def apply(self, state: State, seat: int, move: Move) -> State:
        if isinstance(move, Pick):
            return structs.replace(state, colours=tuple(sorted(move.colours, key=PALETTE.index)))
        parcel = holders(state)[seat]
        if isinstance(move, Guess):
            parcel = structs.replace(parcel, guess=move.colour)
        else:
            colour = move.colour if isinstance(move, Send) else parcel.colour
            parcel = Parcel(parcel.route, colour, (*parcel.clues, tidy(move.clue)))
        return structs.replace(state, parcels=with_item(state.parcels, parcel.route[0], parcel))

    def board(self, state: State, seat: int | None) -> Board:
        held = None if seat is None else holders(state).get(seat)
        written = [
            (step, clue, parcel.colour if step == 0 else None)
            for parcel in under_way(state)
            for step, clue in enumerate(parcel.clues)
            if parcel.route[step] == seat
        ]
        _, own_clue, own_colour = max(written, default=(0, None, None))
        return Board(
            palette=PALETTE,
            colours=state.colours,
            journeys=tuple(Journey(parcel.route, parcel.step) for parcel in under_way(state)),
            chains=chains(state),
            score=score(state),
            task=None if seat is None else task_of(state, seat),
            clue=held.clues[-1] if held and held.clues else None,
            own_clue=own_clue,
            own_colour=own_colour,
        )

    def result(self, state: State) -> Result | None:
        if self.awaited(state):
            return None
        return group_result(len(state.parcels), score(state), won=score(state) > 0)


RULES = ColourCourier()
