"""`tablefolk review`."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tablefolk.bots import review as coach
from tablefolk.cli.arguments import AsJson, Lang, RecordFile
from tablefolk.cli.display import Display
from tablefolk.cli.files import read_record
from tablefolk.cli.output import Output, print_json
from tablefolk.engine.records import positions
from tablefolk.engine.rules import AnyView

_HEIGHTS = "▁▂▃▄▅▆▇█"
_STYLES = {"mistake": "bold red", "slip": "bold yellow", "unlucky": "bold", "lucky": "bold green"}
_LONGEST_MIX = 5
_GRAPH_WIDTH = 40


def review(file: RecordFile, lang: Lang = "en", as_json: AsJson = False) -> None:
    """Show the coach's review of a record."""
    record = read_record(file)
    found = coach.review(record)
    if as_json:
        print_json(found)
        return
    out, steps = Output(lang), list(positions(record))
    display = Display.of_record(record, out)
    display.title()
    display.outcome(steps[-1])
    if not found.decisions:
        return
    # A co-operative game is the group's: no move is laid at one person's door.
    together = steps[-1].rules.info.cooperative
    names = [out.say("review.group")] * len(display.names) if together else display.names
    if together:
        found.decisions = [replace(each, seat=0) for each in found.decisions]
    _graphs(found, names, out)
    _every_move(found.decisions, names, out)
    numbered = [
        pair for pair in enumerate(found.decisions, 1) if pair[1].verdict in coach.TURNING_POINTS
    ]
    out.line(out.say("review.turning_points" if numbered else "review.flawless"), "bold")
    for number, decision in numbered:
        view = steps[decision.event].view(None if together else decision.seat)
        _turning_point(f"{number}. {names[decision.seat]}", decision, view, display)


def show_hint(hint: coach.Hint, out: Output, key: str, **gaps: Any) -> None:
    """The expert's move, the reason for it and, where choices are secret, the whole mix."""
    language, best = out.language, hint.best
    advice = out.say(
        key, move=best.name[language], chance=_chance(best.value, best.exact, out), **gaps
    )
    out.paragraph(f"{advice} {hint.reason[language]}")
    if len(hint.mix) > 1:
        mix = [f"{each.name[language]} ({out.say.percent(each.probability)})" for each in hint.mix]
        more = ["…"] if len(mix) > _LONGEST_MIX else []
        out.paragraph(out.say("review.mix", mix="; ".join(mix[:_LONGEST_MIX] + more)))


def _graphs(found: coach.Review, names: Sequence[str], out: Output) -> None:
    rows = []
    for seat, name in enumerate(names):
        if chances := _chances_of(seat, found.decisions):
            width = max(1, _GRAPH_WIDTH // len(chances))
            graph = "".join(_HEIGHTS[round(each * (len(_HEIGHTS) - 1))] * width for each in chances)
            rows.append([name, out.say.percent(chances[0]), graph, out.say.percent(chances[-1])])
    out.line()
    out.table(out.say.entry("review.graph_heading"), rows, "<><>")


def _chances_of(seat: int, decisions: Sequence[coach.Decision]) -> list[float]:
    """At the start, with each move of anyone and at the end, so that all graphs line up."""
    own = [each for each in decisions if each.seat == seat]
    if not own:
        return []
    chances = [ahead := own[0].before]
    for each in decisions:
        chances.append(each.played.value if each.seat == seat else ahead)
        ahead = each.after if each.seat == seat else ahead
    return [*chances, ahead]


def _every_move(decisions: Sequence[coach.Decision], names: Sequence[str], out: Output) -> None:
    rows = [
        [
            str(number),
            names[each.seat],
            each.played.name[out.language],
            _chance(each.before, each.exact, out),
            _chance(each.played.value, each.played.exact, out),
            "" if each.verdict == "good" else out.say(f"review.verdicts.{each.verdict}"),
        ]
        for number, each in enumerate(decisions, 1)
    ]
    out.gap()
    out.table(out.say.entry("review.moves_heading"), rows, "><<>><")
    out.gap()
    proven = all(each.exact for each in decisions)
    out.paragraph(out.say("review.all_proven" if proven else "review.some_estimated"), style="dim")
    out.gap()


def _turning_point(mover: str, decision: coach.Decision, view: AnyView, display: Display) -> None:
    out, verdict = display.out, decision.verdict
    played = f"{mover}: {decision.played.name[out.language]}"
    out.gap()
    out.line(f"{played} ({out.say(f'review.verdicts.{verdict}')})", _STYLES[verdict])
    chance = _chance(decision.played.value, decision.played.exact, out)
    if verdict in ("lucky", "unlucky"):
        out.paragraph(
            out.say(f"review.{verdict}", chance=chance, after=out.say.percent(decision.after))
        )
        return
    display.forget()
    display.draw(view)
    costly = chance != _chance(decision.hint.best.value, decision.hint.best.exact, out)
    show_hint(decision.hint, out, "review.better" if costly else "review.tidier", played=chance)


def _chance(value: float, exact: bool, out: Output) -> str:
    value = min(value, 0.99) if value < 1 else value  # rounding must not promise a win
    return out.say.percent(value) if exact else f"~{out.say.percent(value)}"
