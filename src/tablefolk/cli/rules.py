"""`tablefolk rules`."""

import json
from typing import Any

from tablefolk.cli.arguments import AsJson, Game, Lang
from tablefolk.cli.games import box_of, kind_of, seats
from tablefolk.cli.output import Output, print_json
from tablefolk.engine.catalogues import Language, catalogue
from tablefolk.engine.rules import AnyRules, package_of
from tablefolk.engine.shelf import rules_of, translator_of


def rules(game: Game, lang: Lang = "en", as_json: AsJson = False) -> None:
    """Show a game's rules and house variations."""
    found = rules_of(game)
    if not as_json:
        show_rules(found, Output(lang))
        return
    text = catalogue(package_of(game), lang)
    print_json(
        {
            **box_of(found.info, lang),
            "materials": text.get("materials", ""),
            "how_to": text["how_to"],
            "rules": text.get("rules", []),
            "example": text.get("example", {}).get("text", ""),
            "options": variations(found, lang),
        }
    )


def show_rules(game: AnyRules, out: Output) -> None:
    info = game.info
    say = translator_of(info.id, out.language)
    out.line(say("name"), "bold")
    out.paragraph(say("tagline"))
    box = out.say("rules.box", seats=seats(info), minutes=info.minutes, kind=kind_of(info, out))
    out.paragraph(box, style="dim")
    written = catalogue(say.package, out.language)
    sections = [(rule["title"], rule["text"]) for rule in written.get("rules") or written["how_to"]]
    if "example" in written:
        sections.append((out.say("rules.example"), written["example"]["text"]))
    for name, option in variations(game, out.language).items():
        title = out.say("rules.variation", label=option["label"])
        flag = f"--option {name}={_values(option)}"
        usage = out.say("rules.usage", flag=flag, default=json.dumps(option["default"]).strip('"'))
        sections.append((title, f"{option['help']}\n{usage}"))
    for title, text in sections:
        out.line()
        out.line(title, "bold")
        for paragraph in text.splitlines():
            out.paragraph(paragraph, indent=2)


def variations(game: AnyRules, language: Language) -> dict[str, dict[str, Any]]:
    """The options that a table may agree on: their texts, and their types as JSON Schema."""
    from msgspec.json import schema_components

    _, schemas = schema_components([game.options_type])
    fields = schemas[game.options_type.__name__]["properties"]
    texts = catalogue(package_of(game.info.id), language).get("options", {})
    return {name: {**text, **fields[name]} for name, text in texts.items()}


def _values(option: dict[str, Any]) -> str:
    if "enum" in option:
        return "|".join(map(str, option["enum"]))
    if option.get("type") == "boolean":
        return "true|false"
    return f"{option.get('minimum', '')}..{option.get('maximum', '')}"
