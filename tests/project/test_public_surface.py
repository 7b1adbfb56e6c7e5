"""Everything in `public.txt` is a promise. Add lines to it; never change or remove one."""

import inspect
from pathlib import Path

import typer

import tablefolk
from tablefolk import author
from tablefolk.cli.main import build
from tablefolk.server import api, app, wire

FOR_BUILT_IN_GAMES = {author.Rules: {"look_up", "can_happen"}, author.Refusal: {"package"}}


def python_names():
    things = {name: getattr(tablefolk, name) for name in tablefolk.__all__}
    for name in tablefolk.pettingzoo.__all__:
        things[f"pettingzoo.{name}"] = getattr(tablefolk.pettingzoo, name)
    things |= {f"author.{name}": getattr(author, name) for name in author.__all__}
    for name, thing in things.items():
        yield f"tablefolk.{name}{_signature(thing)}"
        for member in _members(thing) if inspect.isclass(thing) else ():
            yield f"tablefolk.{name}.{member}{_signature(getattr(thing, member, None))}"


def _members(kind):
    names = {name for name in [*vars(kind), *inspect.get_annotations(kind)] if name[0] != "_"}
    return names - FOR_BUILT_IN_GAMES.get(kind, set())


def _signature(thing):
    if not inspect.isfunction(thing):
        return ""
    parameters = inspect.signature(thing).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))


def flags(command, path="tablefolk"):
    yield path
    for parameter in command.params:
        variable = f" ${parameter.envvar}" if parameter.envvar else ""
        yield from (f"{path} {name}{variable}" for name in parameter.opts)
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")


def routes():
    for prefix, some in (("", app.ROUTES), ("/api", api.ROUTES)):
        for route in some:
            yield f"{min(getattr(route, 'methods', ['MOUNT']))} {prefix}{route.path}"


def messages():
    for direction, union in (("in", wire.Incoming), ("out", wire.Outgoing)):
        for kind in union.__args__:
            yield f"socket {direction} {kind.__struct_config__.tag}"
            for field in kind.__struct_fields__:
                yield f"socket {direction} {kind.__struct_config__.tag}.{field}"


def options():
    for info in tablefolk.games():
        yield f"game {info.id}"
        for name in tablefolk.start(info.id).view(None)["options"]:
            yield f"game {info.id} option {name}"


def surface():
    commands = flags(typer.main.get_command(build()))
    return {*python_names(), *commands, *routes(), *messages(), *options()}


def test_the_public_names_flags_routes_and_messages_are_those_that_were_promised():
    promised = set(Path(__file__).with_name("public.txt").read_text("utf-8").splitlines())
    assert promised - surface() == set(), "a promise is broken"
    unlisted = {line for line in surface() - promised if not line.startswith("game ")}
    assert unlisted == set(), "list these in public.txt, or make them private"
