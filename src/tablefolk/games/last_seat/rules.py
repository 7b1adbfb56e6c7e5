"""Last Seat: five seats in a row, each claimed by the highest card that nobody else showed."""

from itertools import pairwise

from tablefolk.engine.errors import Refusal
from tablefolk.engine.rules import (
    Action,
    Frozen,
    GameInfo,
    Options,
    Result,
    Rules,
    View,
    highest_wins,
)
from tablefolk.engine.secret import Secret

CARDS = (1, 2, 3, 4, 5)
#: The seats of the row, by their printed numbers. Here they are chairs: a seat is a player's.
CHAIRS = (1, 2, 3, 4, 5)
PAIR_BONUS = 2

Cards = tuple[int, ...]


class Bid(Action, frozen=True, tag="bid"):
    card: int


class State(Frozen, frozen=True):
    players: int
    #: For each chair so far, the card that each seat showed.
    shown: tuple[Cards, ...]
    bids: Secret[int]


class Round(Frozen, frozen=True):
    cards: Cards
    owner: int | None
    #: Everyone's score once this chair was settled.
    scores: tuple[int, ...]


class Board(Frozen, frozen=True):
    rounds: tuple[Round, ...]
    #: Every hand is known, because every card played was shown. A hidden bid is still in it.
    hands: tuple[Cards, ...]
    scores: tuple[int, ...]
    #: The chairs that make a pair with the next one.
    pairs: tuple[int, ...]
    own_bid: int | None


Seen = View[Board, Bid, Options]


def claimant(cards: Cards) -> int | None:
    """The seat with the highest card that exactly one player showed."""
    unique = [card for card in cards if cards.count(card) == 1]
    return cards.index(max(unique)) if unique else None


def paired_chairs(owners: tuple[int | None, ...]) -> tuple[int, ...]:
    return tuple(
        chair
        for chair, (owner, neighbour) in enumerate(pairwise(owners), start=1)
        if owner is not None and owner == neighbour
    )


def scores(owners: tuple[int | None, ...], players: int) -> tuple[int, ...]:
    """Each chair scores its number, and each adjacent pair two more."""
    pairs = paired_chairs(owners)
    points = [0] * players
    for chair, owner in enumerate(owners, start=1):
        if owner is not None:
            points[owner] += chair + (PAIR_BONUS if chair in pairs else 0)
    return tuple(points)


def hand(state: State, seat: int) -> Cards:
    played = {cards[seat] for cards in state.shown}
    return tuple(card for card in CARDS if card not in played)


class LastSeat(Rules[State, Board, Bid, Options]):
    info = GameInfo(
        id="last-seat",
        min_players=3,
        max_players=5,
        minutes=20,
        kind="strategy",
        rulebook="Gremulaxi",
        colour="#a2382f",
        needs_reading=False,
    )
    board_type = Board
    move_type = Bid
    has_secrets = True

    def setup(self, players: int, options: Options) -> State:
        return State(players, (), Secret.among(players))

    def awaited(self, state: State) -> tuple[int, ...]:
        return state.bids.waiting if len(state.shown) < len(CHAIRS) else ()

    def moves(self, state: State, seat: int) -> list[Bid]:
        return [Bid(card) for card in hand(state, seat)] if seat in self.awaited(state) else []

    def check(self, state: State, seat: int, move: Bid) -> None:
        raise Refusal("card_spent", card=move.card) if move.card in CARDS else Refusal("no_card")

    def apply(self, state: State, seat: int, move: Bid) -> State:
        bids = state.bids.choose(seat, move.card)
        if cards := bids.revealed:
            return State(state.players, (*state.shown, cards), Secret.among(state.players))
        return State(state.players, state.shown, bids)

    def board(self, state: State, seat: int | None) -> Board:
        owners = tuple(map(claimant, state.shown))
        return Board(
            rounds=tuple(
                Round(cards, owners[index], scores(owners[: index + 1], state.players))
                for index, cards in enumerate(state.shown)
            ),
            hands=tuple(hand(state, holder) for holder in range(state.players)),
            scores=scores(owners, state.players),
            pairs=paired_chairs(owners),
            own_bid=state.bids.own(seat),
        )

    def result(self, state: State) -> Result | None:
        if len(state.shown) < len(CHAIRS):
            return None
        return highest_wins(scores(tuple(map(claimant, state.shown)), state.players))


RULES = LastSeat()
