"""The Shared Map: one route, drawn in turns, past everyone's landmark to the destination."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tablefolk.engine.errors import Refusal
from tablefolk.engine.grid import Cell, on_grid
from tablefolk.engine.rules import (
    Action,
    Frozen,
    GameInfo,
    Options,
    Result,
    Rules,
    View,
    group_result,
    type_of,
)
from tablefolk.games.shared_map import routes
from tablefolk.games.shared_map.routes import AROUND, CELLS, CENTRE, EDGE, SIZE

PRINTED_LIMIT = 18
EDGE_CELLS = tuple(cell for cell in CELLS if cell in EDGE)

Phase = Literal["landmark", "start", "destination", "route", "over"]


class Variations(Options, frozen=True):
    limit: Annotated[int, Meta(ge=6, le=36)] = PRINTED_LIMIT


class Landmark(Action, frozen=True, tag="landmark"):
    cell: Cell


class Start(Action, frozen=True, tag="start"):
    cell: Cell


class Destination(Action, frozen=True, tag="destination"):
    cell: Cell


class Step(Action, frozen=True, tag="step"):
    cell: Cell


class Plan(Action, frozen=True, tag="plan"):
    cells: tuple[Cell, Cell, Cell]


Move = Landmark | Start | Destination | Step | Plan


class Pencilled(Frozen, frozen=True):
    """The steps of the latest plan that still lie ahead. Leaving them rubs them out."""

    seat: int
    cells: tuple[Cell, ...]


class State(Frozen, frozen=True):
    players: int
    limit: int
    phase: Phase = "landmark"
    turn: int = 0
    landmarks: tuple[Cell, ...] = ()
    destination: Cell | None = None
    #: The start, then the square that each segment led to.
    route: tuple[Cell, ...] = ()
    drawn_by: tuple[int, ...] = ()
    plan: Pencilled | None = None


class Board(Frozen, frozen=True):
    phase: Phase
    #: Each seat's landmark, and whether the route has visited it.
    landmarks: tuple[Cell, ...]
    visited: tuple[bool, ...]
    destination: Cell | None
    #: The start, then the square that each segment led to.
    route: tuple[Cell, ...]
    #: The seat that drew each segment.
    drawn_by: tuple[int, ...]
    segments_left: int
    plan: Pencilled | None
    #: False once no way of completing the set-up gives a map that can be finished.
    possible: bool
    #: The shortest length. It is told at the end, or as soon as a complete map is impossible.
    shortest: int | None
    #: A route of that length, at the end.
    best_route: tuple[Cell, ...]


Seen = View[Board, Move, Variations]


def has_arrived(route: Sequence[Cell], landmarks: Sequence[Cell], destination: Cell | None) -> bool:
    return route[-1] == destination and all(landmark in route for landmark in landmarks)


def is_possible(state: State) -> bool:
    """Whether the map, as far as it is set up, can be finished within the limit."""
    if state.destination:
        return routes.shortest(state.route[0], state.landmarks, state.destination) <= state.limit
    starts = state.route or CENTRE
    return routes.can_be_completed(frozenset(state.landmarks), starts, state.players, state.limit)


@cache
def turns_from(end: Cell) -> tuple[Move, ...]:
    """Every step from the route's end, and every plan of three."""
    return (
        *(Step(cell) for cell in AROUND[end]),
        *(
            Plan((first, second, third))
            for first in AROUND[end]
            for second in AROUND[first]
            for third in AROUND[second]
        ),
    )


def after_step(state: State, seat: int, cell: Cell) -> State:
    route, drawn_by, plan = (*state.route, cell), (*state.drawn_by, seat), state.plan
    over = has_arrived(route, state.landmarks, state.destination) or len(drawn_by) == state.limit
    if plan:
        goes_on = plan.cells[0] == cell and len(plan.cells) > 1 and not over
        plan = Pencilled(plan.seat, plan.cells[1:]) if goes_on else None
    return replace(
        state,
        phase="over" if over else "route",
        turn=(seat + 1) % state.players,
        route=route,
        drawn_by=drawn_by,
        plan=plan,
    )


class SharedMap(Rules[State, Board, Move, Variations]):
    info = GameInfo(
        id="shared-map",
        min_players=2,
        max_players=6,
        minutes=30,
        kind="strategy",
        rulebook="Gremulaxi",
        colour="#1b5e46",
        needs_reading=False,
        cooperative=True,
    )
    options_type = Variations
    board_type = Board
    move_type = Move

    def setup(self, players: int, options: Variations) -> State:
        return State(players, options.limit)

    def awaited(self, state: State) -> tuple[int, ...]:
        return () if state.phase == "over" else (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        if seat not in self.awaited(state):
            return ()
        if state.phase == "route":
            return turns_from(state.route[-1])
        if state.phase == "start":
            return [Start(cell) for cell in CENTRE]
        mark = Landmark if state.phase == "landmark" else Destination
        return [mark(cell) for cell in EDGE_CELLS if cell not in state.landmarks]

    def check(self, state: State, seat: int, move: Move) -> None:
        drawing = isinstance(move, Step | Plan)
        if state.phase != ("route" if drawing else type_of(move)):
            raise Refusal(f"{state.phase}_is_due")
        path = move.cells if isinstance(move, Plan) else (move.cell,)
        if not all(on_grid(cell, SIZE) for cell in path):
            raise Refusal("off_the_map")
        if drawing:
            raise Refusal("broken_plan") if isinstance(move, Plan) else Refusal("not_adjacent")
        if isinstance(move, Start):
            raise Refusal("not_central")
        raise Refusal("has_landmark") if path[0] in EDGE else Refusal("not_on_edge")

    def apply(self, state: State, seat: int, move: Move) -> State:
        following = (seat + 1) % state.players
        match move:
            case Step(cell):
                return after_step(state, seat, cell)
            case Plan(cells):
                return replace(state, turn=following, plan=Pencilled(seat, cells))
            case Landmark(cell):
                phase = "landmark" if following else "start"
                landmarks = (*state.landmarks, cell)
                return replace(state, phase=phase, turn=following, landmarks=landmarks)
            case Start(cell):
                return replace(state, phase="destination", route=(cell,))
            case Destination(cell):
                return replace(state, phase="route", destination=cell)

    def board(self, state: State, seat: int | None) -> Board:
        possible, over = is_possible(state), state.phase == "over"
        best: tuple[Cell, ...] = ()
        if state.destination and (over or not possible):
            best = routes.best_route(state.route[0], frozenset(state.landmarks), state.destination)
        return Board(
            phase=state.phase,
            landmarks=state.landmarks,
            visited=tuple([landmark in state.route for landmark in state.landmarks]),
            destination=state.destination,
            route=state.route,
            drawn_by=state.drawn_by,
            segments_left=state.limit - len(state.drawn_by),
            plan=state.plan,
            possible=possible,
            shortest=len(best) - 1 if best else None,
            best_route=best if over else (),
        )

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        arrived = has_arrived(state.route, state.landmarks, state.destination)
        return group_result(state.players, len(state.drawn_by), won=arrived)


RULES = SharedMap()
