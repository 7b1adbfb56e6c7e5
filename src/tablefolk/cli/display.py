"""Shows a game as text, for `play`, `replay` and `review`."""

from collections.abc import Mapping, Sequence
from typing import Any

from tablefolk.cli.output import Output
from tablefolk.engine.panel_text import terminal_of
from tablefolk.engine.position import Position
from tablefolk.engine.records import names_in
from tablefolk.engine.rules import AnyView
from tablefolk.engine.shelf import translator_of


class Display:
    def __init__(self, game: str, names: Sequence[str], out: Output, version: int) -> None:
        self.names = names
        self.out = out
        self.say = translator_of(game, out.language)
        self.terminal = terminal_of(game, version)
        self._on_show = ""

    @classmethod
    def of_record(cls, record: Mapping[str, Any], out: Output) -> "Display":
        numbered = [out.say("player", number=seat + 1) for seat in range(record["players"])]
        return cls(record["game"], names_in(record) or numbered, out, record.get("rules", 1))

    def title(self) -> None:
        self.out.line(f"{self.say('name')}: {', '.join(self.names)}", "bold")

    def draw(self, view: AnyView) -> None:
        """Draws the table, unless it looks as it did the last time."""
        drawing = self.terminal.draw(view, self.names, self.say)
        if drawing != self._on_show:
            self.out.gap()
            self.out.drawing(drawing, self.terminal.colours)
            self.out.gap()
        self._on_show = drawing

    def forget(self) -> None:
        """The last drawing is out of sight, so the next one is shown whatever it holds."""
        self._on_show = ""

    def written(self, move: Any) -> str:
        return self.terminal.write(move)

    def outcome(self, position: Position) -> None:
        out, names, result = self.out, self.names, position.result
        if result is None:
            waiting = [names[seat] for seat in position.awaited]
            out.line(
                out.say("outcome.waiting", names=waiting) if waiting else out.say("outcome.open")
            )
        elif position.rules.info.cooperative:
            key = "outcome.together" if result.winners else "outcome.failed"
            out.line(out.say(key, score=result.scores[0]), "bold")
        else:
            scores = (f"{name} {score}" for name, score in zip(names, result.scores, strict=True))
            winners = [names[seat] for seat in result.winners]
            out.line(out.say("outcome.scores", scores=", ".join(scores)))
            out.line(out.say("outcome.won", names=winners, count=len(result.winners)), "bold")
