"""Last Seat's best replies, tournaments and timings: `python -m benchmarks.games.last_seat`."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from math import prod

from benchmarks.levels import one_against, thinking
from tablefolk.games.last_seat.bots import mix
from tablefolk.games.last_seat.rules import CARDS, Cards
from tablefolk.games.last_seat.views import Outlook

GAME = "last-seat"
GAMES = 3000

Policy = Callable[[Outlook], Sequence[float]]


def expert(seen: Outlook) -> Sequence[float]:
    return mix("expert", seen)


def at_random(seen: Outlook) -> Sequence[float]:
    return [1 / len(seen.hand)] * len(seen.hand)


def best_reply(players: int, seat: int, policy: Policy, cards: Cards = CARDS) -> float:
    """The most that a seat can win if the others follow the policy, by plain recursion."""

    @cache
    def share(hands: tuple[Cards, ...], scores: tuple[int, ...], neighbour: int | None) -> float:
        if not hands[0]:
            return (scores[seat] == max(scores)) / scores.count(max(scores))
        chair = len(CARDS) + 1 - len(hands[0])
        choices = []
        for bidder, hand in enumerate(hands):
            seen = Outlook(bidder, chair, hands, scores, neighbour)
            chances = [1.0] * len(hand) if bidder == seat or len(hand) == 1 else policy(seen)
            choices.append([bid for bid in zip(hand, chances, strict=True) if bid[1]])
        worth = dict.fromkeys(hands[seat], 0.0)
        for bids in product(*choices):
            cards = [card for card, _ in bids]
            highest = max((card for card in cards if cards.count(card) == 1), default=None)
            owner = None if highest is None else cards.index(highest)
            points = list(scores)
            if owner is not None:
                points[owner] += chair + 2 * (owner == neighbour)
            left = tuple(map(_without, hands, cards))
            later = share(left, tuple(points), owner)
            worth[cards[seat]] += prod(chance for _, chance in bids) * later
        return max(worth.values())

    return share((cards,) * players, (0,) * players, None)


@cache
def _without(hand: Cards, played: int) -> Cards:
    return tuple(card for card in hand if card != played)


def main() -> None:
    print(f"best reply to two random players: {best_reply(3, 0, at_random):.4f}")
    print(f"best reply to two experts: {best_reply(3, 0, expert):.4f}")
    for players in (3, 4, 5):
        print(f"{players} players: a fair share is {1 / players:.3f}")
        for stronger, weaker in (("expert", "medium"), ("medium", "easy")):
            one_against(GAME, stronger, weaker, players, GAMES, {})
        thinking(GAME, players, 100, {})


if __name__ == "__main__":
    main()
