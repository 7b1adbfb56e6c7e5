"""One game in the terminal: whose turn it is, and who may see the screen."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random

from tablefolk.bots.player import remembers, strategy
from tablefolk.bots.review import hint
from tablefolk.bots.simulation import after_move_of, player_of
from tablefolk.cli import files, keyboard
from tablefolk.cli.display import Display
from tablefolk.cli.output import Output
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.cli.review import show_hint
from tablefolk.cli.rules import show_rules
from tablefolk.cli.seating import Seat, with_seats
from tablefolk.engine.errors import Refusal, shown
from tablefolk.engine.position import Position, opening
from tablefolk.engine.rules import AnyView
from tablefolk.engine.shelf import has_part, policy_of

#: The seconds for which a bot's move stays on a terminal, at a game's usual pace.
PAUSE = 0.8
_COMMANDS = ("help", "?", "hint", "rules", "board", "save", "new", "quit", "exit")


class _QuitError(Exception):
    """A person leaves the game."""


class Sitting:
    def __init__(
        self,
        steps: Sequence[Position],
        seats: Sequence[Seat],
        out: Output,
        *,
        seed: int | None,
        file: Path | None,
    ) -> None:
        """`steps` are the positions so far, from the opening on."""
        self.rules = steps[0].rules
        self.seats, self.out, self.file = seats, out, file
        self.people_moved = False
        self._game = self.rules.info.id
        self._display = Display(self._game, [seat.name for seat in seats], out, self.rules.version)
        self._terminal = self._display.terminal
        self._people = [number for number, seat in enumerate(seats) if not seat.level]
        self._rng = Random(seed)
        #: The seat whose secret is on the screen.
        self._secret_of: int | None = None
        self._begin(steps)
        self._opened_at = len(self.position.events)

    def play(self) -> None:
        """Until the game is over, someone quits or the input ends."""
        if self.file:
            self.save(self.file)
        self._display.title()
        if self._people:
            self.out.paragraph(self.out.say("play.welcome", slash=self._slash), style="dim")
        try:
            while awaited := self.position.awaited:
                # Bots choose first, so that a reveal follows a person's move at once.
                seat = min(awaited, key=lambda seat: seat in self._people)
                if seat in self._people:
                    self._person_moves(seat)
                else:
                    self._bot_moves(seat)
                self._autosave()
        except (_QuitError, EOFError):
            return
        finally:
            if self._secret_of is not None and len(self._people) > 1:
                self.out.wipe()
            if self.position.awaited:
                self.out.line()  # the prompt's line may still be open
        self._secret_of = None
        self._show(self._onlooker)
        self._display.outcome(self.position)

    def save(self, file: Path) -> None:
        files.write_record(file, with_seats(self.position.record(), self.seats))

    @property
    def _onlooker(self) -> int | None:
        """Whose view everyone at this screen may see."""
        return self._people[0] if len(self._people) == 1 else None

    @property
    def _slash(self) -> str:
        """Where `hint` or `rules` could be someone's word, a command begins with a slash."""
        return "/" if self.rules.info.kind == "words" else ""

    def _begin(self, steps: Sequence[Position]) -> None:
        self._bots = {
            number: player_of(self._game, seat.level, self._rng.getrandbits(64))
            for number, seat in enumerate(self.seats)
            if seat.level
        }
        for step in [*steps, steps[-1].with_chance_settled()]:
            self._arrive(step)

    def _arrive(self, position: Position) -> None:
        self.position = position
        for seat, bot in self._bots.items():
            if position.awaited and remembers(bot):
                bot.observe(position.view(seat))

    def _autosave(self) -> None:
        try:
            if self.file:
                self.save(self.file)
        except Refusal as refusal:  # the game goes on, and can be saved somewhere else
            self.out.paragraph(self.out.say.phrase(refusal.phrase), style="yellow")
            self.file = None

    def _bot_moves(self, seat: int) -> None:
        position = self.position
        if self.rules.has_secrets and position.awaited == (seat,):
            self._show(self._onlooker)
            if self.out.is_terminal and keyboard.has_person():
                time.sleep(PAUSE * policy_of(self._game).bot_pace(position.state))
        self._arrive(after_move_of(self._bots[seat], position, seat))
        _, move = self.position.events[len(position.events)]
        if not self.rules.has_secrets:
            self.out.line(f"{self.seats[seat].name}: {self._display.written(move)}", "cyan")

    def _person_moves(self, seat: int) -> None:
        position, name, out = self.position, self.seats[seat].name, self.out
        view = position.view(seat)
        hidden = len(self._people) > 1 and self._terminal.is_secret(view)
        if hidden and self._secret_of != seat and keyboard.has_person():
            self._show(None)
            keyboard.read_line(out.say("play.cover", name=name), hidden=True)
        self._show(seat)
        prompt = out.say("play.hidden_prompt" if hidden else "play.prompt", name=name)
        while self.position is position:
            out.paragraph(self._terminal.ask(view, self._display.say), style="dim")
            text = keyboard.read_line(prompt, hidden=hidden)
            try:
                self._answer(text, seat, view)
            except Refusal as refusal:
                if text:  # a bare Enter that means nothing here just asks again
                    out.paragraph(self._display.say.phrase(refusal.phrase), style="yellow")
        self.people_moved = True

    def _show(self, seat: int | None) -> None:
        """Draws a view, after wiping whatever its reader must not see or has to remember."""
        view = self.position.view(seat)
        secret_of = seat if seat is not None and self._terminal.is_secret(view) else None
        by_heart = self.rules.info.kind == "memory" and len(self.position.events) > self._opened_at
        if by_heart or self._secret_of not in (None, secret_of):
            self.out.wipe()
            self._display.forget()
        self._secret_of = secret_of
        self._display.draw(view)

    def _answer(self, text: str, seat: int, view: AnyView) -> None:
        word, _, rest = text.removeprefix("/").partition(" ")
        word = word.lower()
        if word in _COMMANDS and text.startswith(self._slash) and not self._is_move(text, view):
            try:
                self._obey(word, rest.strip(), view)
            except Refusal as refusal:
                self.out.paragraph(self.out.say.phrase(refusal.phrase), style="yellow")
        else:
            self._arrive(self.position.play(seat, self._terminal.parse(text, view)))

    def _is_move(self, text: str, view: AnyView) -> bool:
        """A game's own word for one of its listed moves goes before a command."""
        try:
            return self._terminal.parse(text, view) in view.legal_moves
        except Refusal:
            return False

    def _obey(self, command: str, rest: str, view: AnyView) -> None:
        out = self.out
        if command in ("quit", "exit"):
            raise _QuitError
        if command == "hint":
            self._hint(view)
        elif command == "rules":
            show_rules(self.rules, out)
            out.line()
        elif command == "board":
            self._display.forget()
            self._display.draw(view)
        elif command == "save":
            named = os.path.expanduser(rest.strip("\"'"))  # noqa: PTH111 - never raises
            file = Path(named) if named else self.file or files.unused_name(Path(), self._game)
            self.save(file)
            self.file = file
            out.line(out.say("play.saved", path=file))
        elif command == "new":
            self._set_up_anew(rest)
        else:
            out.line(out.say("play.help", slash=self._slash))
            if setups := policy_of(self._game).fresh_setups(self.position.state):
                out.line(out.say("play.help_new", slash=self._slash, setups="|".join(setups)))

    def _hint(self, view: AnyView) -> None:
        if has_part(self._game, "coach"):
            show_hint(hint(view), self.out, "play.hint")
        elif self.rules.info.kind == "memory":
            raise CommandRefusal("no_hint")
        else:
            move = strategy(self._game, "expert", self._rng.getrandbits(64)).choose(view)
            self.out.paragraph(self.out.say("play.idea", move=self._display.written(move)))

    def _set_up_anew(self, name: str) -> None:
        setups, setup = policy_of(self._game).fresh_setups(self.position.state), self.position.setup
        if not setups:
            raise CommandRefusal("no_fresh_setup")
        if name and name not in setups:
            raise CommandRefusal("unknown_setup", name=shown(name), setups=", ".join(setups))
        options = self.position.record()["options"]
        steps = [
            opening(
                self._game, setup.players, options, setup.seed, setup.rules.version
            ).with_chance_settled()
        ]
        moves = policy_of(self._game).fresh_setup(
            name or setups[0], setup.players, setup.options, self._rng
        )
        for seat, move in moves:
            steps.append(steps[-1].play(seat, move))
        self._begin(steps)
