"""Grimaffen: each turn adds a tile to the row, and whoever cannot perform the row is out."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablefolk.engine.errors import Refusal
from tablefolk.engine.messages import Phrase
from tablefolk.engine.rules import GameInfo, Result, Rules
from tablefolk.games.grimaffen.model import (
    Attempt,
    Board,
    Choose,
    Draw,
    GrimaffenOptions,
    Look,
    Move,
    Peek,
    Perform,
    Recall,
    Roll,
    Stack,
    State,
    Verdict,
)
from tablefolk.games.grimaffen.pieces import (
    COLOUR_OF,
    COLOURS,
    FACES,
    TILES,
    TILES_OF,
    Colour,
    Tile,
)

#: One to perform and one to judge.
PEOPLE_FOR_LIVE = 2

# Always all six of a colour, in one order: a shorter list would tell what lies face down.
_RECALLS = {colour: tuple(map(Recall, tiles)) for colour, tiles in TILES_OF.items()}
_PERFORMANCES = {colour: tuple(map(Perform, tiles)) for colour, tiles in TILES_OF.items()}
_VERDICTS = (Verdict(True), Verdict(False))
_PEEKS = tuple(map(Peek, range(len(TILES))))


def stack(state: State, colour: Colour) -> list[Tile]:
    return [tile for tile in TILES_OF[colour] if tile not in state.row]


def face_down(state: State) -> int:
    return len(state.row) - (state.phase == "perform")


def still_in(state: State) -> list[int]:
    """The players left, in the order of their next turns."""
    out = {slip.seat for slip in state.slips}
    seats = ((state.performer + step) % state.players for step in range(1, state.players + 1))
    return [seat for seat in seats if seat not in out]


def end_turn(state: State, attempt: Attempt) -> State:
    state = replace(state, done=0, last=attempt, looks=())
    if not attempt.correct:  # the tile stays face up for the next player
        state = replace(state, slips=(*state.slips, attempt))
    elif state.phase == "final":
        state = replace(state, finishers=(*state.finishers, attempt.seat))
    else:
        state = replace(state, phase="roll" if len(state.row) < len(TILES) else "final")
    left = still_in(state)
    if len(left) in (1, len(state.finishers)):
        return replace(state, phase="over")
    return replace(state, performer=left[0])


class Grimaffen(Rules[State, Board, Move, GrimaffenOptions]):
    info = GameInfo(
        id="grimaffen",
        min_players=2,
        max_players=8,
        minutes=15,
        kind="memory",
        rulebook="Grimaffen",
        colour="#8a4b14",
        needs_reading=False,
    )
    options_type = GrimaffenOptions
    board_type = Board
    move_type = Move
    chance_type = Roll | Draw
    has_secrets = True

    def setup(self, players: int, options: GrimaffenOptions) -> State:
        return State(players, live=options.mode == "live")

    def chances(self, state: State) -> list[tuple[Roll | Draw, int]]:
        if state.phase == "roll":
            return [(Roll(face), 1) for face in FACES]
        if state.phase == "draw" and state.colour:
            return [(Draw(tile), 1) for tile in stack(state, state.colour)]
        return []

    def resolve(self, state: State, outcome: Roll | Draw) -> State:
        if isinstance(outcome, Draw):
            return replace(state, phase="perform", colour=None, row=(*state.row, outcome.tile))
        if outcome.face == "banana" or not stack(state, outcome.face):
            return replace(state, phase="choose", die=outcome.face)
        return replace(state, phase="draw", die=outcome.face, colour=outcome.face)

    def awaited(self, state: State) -> tuple[int, ...]:
        return (state.performer,) if state.phase in ("perform", "choose", "final") else ()

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        if state.phase == "choose" and seat == state.performer:
            return [Choose(colour) for colour in COLOURS if stack(state, colour)]
        if state.phase not in ("perform", "final"):
            return ()
        if seat == state.performer:
            return (_PERFORMANCES if state.live else _RECALLS)[COLOUR_OF[state.row[state.done]]]
        # Everyone else judges, those who are out too.
        return _VERDICTS + _PEEKS[: face_down(state)] if state.live else ()

    def check(self, state: State, seat: int, move: Move) -> None:
        if state.phase == "choose":
            raise Refusal("stack_empty") if isinstance(move, Choose) else Refusal("choose_first")
        if isinstance(move, Choose):
            raise Refusal("no_free_choice")
        if isinstance(move, Recall) == state.live:
            raise Refusal("tap_only") if state.live else Refusal("live_only")
        if isinstance(move, Peek | Verdict):
            raise Refusal("own_turn") if seat == state.performer else Refusal("not_face_down")
        if seat != state.performer:
            raise Refusal("not_your_turn")
        colour = Phrase(f"screen.colours.{COLOUR_OF[state.row[state.done]]}.name")
        raise Refusal("wrong_colour", number=state.done + 1, colour=colour)

    def apply(self, state: State, seat: int, move: Move) -> State:
        length = len(state.row)
        if isinstance(move, Recall | Perform):
            attempt = Attempt(
                seat, move.tile == state.row[state.done], length, state.done, move.tile
            )
            if attempt.correct and state.done + 1 < length:
                return replace(state, done=state.done + 1, last=attempt, looks=())
            return end_turn(state, attempt)
        if isinstance(move, Verdict):
            return end_turn(state, Attempt(state.performer, move.correct, length))
        if isinstance(move, Peek):
            others = (look for look in state.looks if look.seat != seat)
            return replace(state, last=None, looks=(*others, Look(seat, move.position)))
        return replace(state, phase="draw", colour=move.colour, last=None)

    def board(self, state: State, seat: int | None) -> Board:
        over = state.phase == "over"
        row = tuple([COLOUR_OF[tile] for tile in state.row])
        peeked = [state.row[look.position] for look in state.looks if look.seat == seat]
        return Board(
            phase=state.phase,
            performer=None if over else state.performer,
            die=state.die,
            stacks=tuple([Stack(each, len(TILES_OF[each]) - row.count(each)) for each in COLOURS]),
            row=row,
            face_up=state.row[-1] if state.phase == "perform" else None,
            done=state.done,
            slips=state.slips if over else tuple(replace(slip, tile=None) for slip in state.slips),
            finishers=state.finishers,
            last=state.last,
            looks=state.looks,
            peeked=peeked[0] if peeked else None,
            revealed=state.row if over else (),
        )

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        winners = tuple(sorted(still_in(state)))
        return Result(tuple(int(seat in winners) for seat in range(state.players)), winners)


RULES = Grimaffen()
