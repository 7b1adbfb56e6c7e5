"""A game with the parts that the examples lack: two taps, a text, pawns, hands and a button."""

from msgspec.structs import replace

from tablefolk import author as tf

TEXT = {
    "name": "Medley <b>",
    "tagline": "A little of everything.",
    "how_to": [{"title": "Play", "text": "Lay a card, name it, and knock."}],
    "refusals": {"too_long": "At most twelve letters."},
}


class Lay(tf.Action, tag="lay"):
    card: int
    cell: tuple[int, int]


class Name(tf.Action, tag="name"):
    word: str


class Knock(tf.Action, tag="knock"):
    times: int


class State(tf.Frozen):
    step: int = 0
    laid: tuple[Lay, ...] = ()
    word: str = ""


class Medley(tf.Rules):
    info = tf.GameInfo(
        id="medley", min_players=2, max_players=2, minutes=1, kind="words", colour="#54479b"
    )
    board_type, move_type = State, Lay | Name | Knock

    def setup(self, players, options):
        return State()

    def awaited(self, state):
        return (state.step % 2,) if state.step < 4 else ()

    def moves(self, state, seat):
        if seat not in self.awaited(state):
            return []
        if state.step < 2:
            free = {(r, c) for r in range(2) for c in range(4)} - {lay.cell for lay in state.laid}
            return [Lay(card, cell) for card in (7, 8, 9) for cell in sorted(free)]
        return [Name("pebble")] if state.step == 2 else [Knock(1), Knock(2)]

    def open_moves(self, state, seat):
        return ("name",) if (state.step, seat) == (2, 0) else ()

    def check(self, state, seat, move):
        if isinstance(move, Name) and len(move.word) > 12:
            raise tf.Refusal("too_long")

    def apply(self, state, seat, move):
        laid = (*state.laid, move) if isinstance(move, Lay) else state.laid
        return replace(
            state, step=state.step + 1, laid=laid, word=getattr(move, "word", state.word)
        )

    def board(self, state, seat):
        return state

    def result(self, state):
        return None if state.step < 4 else tf.highest_wins([lay.card for lay in state.laid])

    def layout(self, view, say):
        state, lays = view.table, [move for move in view.legal_moves if isinstance(move, Lay)]
        laid = {lay.cell: tf.Piece(lay.card, seat) for seat, lay in enumerate(state.laid)}
        rows = [
            [
                laid.get((r, c)) or tf.Piece(move=[lay for lay in lays if lay.cell == (r, c)])
                for c in range(4)
            ]
            for r in range(2)
        ]
        hand = [tf.Piece(n, move=[lay for lay in lays if lay.card == n]) for n in (7, 8, 9)]
        parts = [
            tf.Track("Steps", [tf.Piece()] * 7, [state.step, 2]),
            tf.Grid("Table", rows),
            tf.Cards("Hand", [*hand, tf.Piece("ace of spades", face_down=True)]),
            tf.Entry("Name it", Name),
        ]
        return tf.Layout(parts, news=state.word and f"{tf.player(0)} calls it {state.word}")


RULES = Medley()
