"""Night Market: pitch your stall in secret, and split the crowd with whoever had the same idea."""

from msgspec.structs import replace

from tablefolk import author as tf

STALLS = ("🍜", "🍢", "🍡")
#: Each night's crowd at the three stalls.
CROWDS = ((6, 4, 2), (3, 8, 4), (5, 3, 6), (8, 6, 3), (4, 5, 9))
LANTERNS = 3

TEXT = {
    "name": "Night Market",
    "tagline": "A big crowd is best when you have it to yourself.",
    "how_to": [
        {"title": "Pick a stall in secret", "text": "Its number is tonight's crowd."},
        {"title": "Share the crowd", "text": "Those at one stall split it, rounded down."},
        {"title": "Bet on night five", "text": "Each lantern wins 1 if you are alone, or costs 1."},
    ],
    "moves": {"pitch": "Pitch my stall here"},
    "refusals": {"too_many": "You have only {most} lanterns."},
}


class Pitch(tf.Action, tag="pitch"):
    stall: int


class Light(tf.Action, tag="light"):
    lanterns: int


class Board(tf.Frozen):
    scores: tuple[int, ...]
    night: int = 0
    #: Everyone's stall last night, and their lanterns once those are lit.
    stalls: tuple[int, ...] = ()
    lanterns: tuple[int, ...] = ()
    own: Pitch | Light | None = None


class State(tf.Frozen):
    board: Board
    choices: tf.Secret[Pitch | Light]


def after_night(board, stalls):
    scores = list(board.scores)
    for seat, stall in enumerate(stalls):
        sharers, bet = stalls.count(stall), board.lanterns[seat] if board.lanterns else 0
        scores[seat] += CROWDS[board.night][stall - 1] // sharers + (bet if sharers == 1 else -bet)
    return Board(tuple(scores), board.night + 1, stalls, board.lanterns)


class NightMarket(tf.Rules):
    info = tf.GameInfo(
        id="night-market",
        min_players=2,
        max_players=5,
        minutes=5,
        kind="strategy",
        colour="#8c2f55",
    )
    board_type, move_type, has_secrets = Board, Pitch | Light, True

    def setup(self, players, options):
        return State(Board((0,) * players), tf.Secret.among(players))

    def awaited(self, state):
        return state.choices.waiting if state.board.night < len(CROWDS) else ()

    def moves(self, state, seat):
        if seat not in self.awaited(state):
            return []
        if state.board.night == len(CROWDS) - 1 and not state.board.lanterns:
            return [Light(lanterns) for lanterns in range(LANTERNS + 1)]
        return [Pitch(stall) for stall in (1, 2, 3)]

    def check(self, state, seat, move):
        if isinstance(move, Light) and move.lanterns > LANTERNS:
            raise tf.Refusal("too_many", most=LANTERNS)

    def apply(self, state, seat, move):
        board, choices = state.board, state.choices.choose(seat, move)
        if (made := choices.revealed) is None:
            return State(board, choices)
        if isinstance(move, Light):
            board = replace(board, lanterns=tuple(each.lanterns for each in made))
        else:
            board = after_night(board, tuple(each.stall for each in made))
        return State(board, tf.Secret.among(len(made)))

    def board(self, state, seat):
        return replace(state.board, own=state.choices.own(seat))

    def result(self, state):
        return None if self.awaited(state) else tf.highest_wins(state.board.scores)

    def layout(self, view, say):
        board, night = view.table, view.table.night
        stalls = [tf.Piece(STALLS[n - 1], marked=board.stalls.count(n) == 1) for n in board.stalls]
        parts = [
            tf.Track("Night", [tf.Piece(n + 1, marked=n == night) for n in range(len(CROWDS))]),
            tf.Reveal("Last night", night, stalls),
            tf.Entry("Lanterns to bet", Light),
        ]
        if bets := [f"{tf.player(seat)} {count}" for seat, count in enumerate(board.lanterns)]:
            parts.append(tf.Note(f"Lanterns: {', '.join(bets)}"))
        if not view.result:
            offers = [(f"{STALLS[n]} {size}", Pitch(n + 1)) for n, size in enumerate(CROWDS[night])]
            cards = [tf.Piece(text, move=move, marked=move == board.own) for text, move in offers]
            parts.append(tf.Cards("Tonight's crowds", cards))
        alone = [tf.player(seat) for seat, piece in enumerate(stalls) if piece.marked]
        news = f"Alone at a stall: {', '.join(alone) or 'nobody'}." if stalls else ""
        prompt = "Pick a stall" if Pitch(1) in view.legal_moves else "Will you be alone tonight?"
        return tf.Layout(parts, prompt, news, board.scores)


RULES = NightMarket()
