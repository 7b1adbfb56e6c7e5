"""Last Seat as numbers."""

from tablefolk.engine.parts.encoding import Encoding, one_hot, seats_from
from tablefolk.engine.rules import Options
from tablefolk.games.last_seat.rules import CARDS, CHAIRS, PAIR_BONUS, Bid, Seen

_MOST_POINTS = sum(CHAIRS) + PAIR_BONUS * (len(CHAIRS) - 1)


class SeatEncoding(Encoding[Seen, Bid, Options]):
    simultaneous = True

    def actions(self, players: int, options: Options) -> list[Bid]:
        return [Bid(card) for card in CARDS]

    def longest(self, players: int, options: Options) -> int:
        return players * len(CHAIRS)

    def features(self, view: Seen) -> list[float]:
        """The chair on offer and the own hidden bid; then each seat's hand, chairs and score."""
        table = view.table
        owners = dict(enumerate((each.owner for each in table.rounds), start=1))
        features = one_hot(len(table.rounds), len(CHAIRS))
        features += [float(card == table.own_bid) for card in CARDS]
        for seat in seats_from(view.seat, view.players):
            features += [float(card in table.hands[seat]) for card in CARDS]
            features += [float(owners.get(chair) == seat) for chair in CHAIRS]
            features.append(table.scores[seat] / _MOST_POINTS)
        return features


ENCODING = SeatEncoding()
