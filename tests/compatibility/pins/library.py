"""The Python library: its names, signatures, results and error codes."""

import inspect
import re
from pathlib import Path
from random import Random

from msgspec import Struct

import tablee
import tablee.env

# The attributes that docs/ offers.
GAME = "name players rules moves to_act chance is_over ending winners"
GAME_METHODS = "legal_moves draw_chance apply view rewound summary"
SIMULATION = "games endings wins rounds flips scores arrays summary record longest"


def names_and_signatures():
    for name in tablee.__all__:
        yield from _describe(name, getattr(tablee, name))
    for name, thing in vars(tablee.events).items():
        if inspect.isclass(thing) and issubclass(thing, tablee.events.Event):
            yield from _describe(f"events.{name}", thing)
    yield from _describe("env.barbu_env", tablee.env.barbu_env)
    yield from _describe("simulation.simulate", tablee.simulation.simulate)
    for game in (tablee.Barbu(), tablee.Bataille(), tablee.Egyptienne()):
        yield from _attributes(type(game).__name__, game, f"{GAME} {GAME_METHODS}")
    yield from _attributes("Barbu", tablee.Barbu(), "scores")
    record = tablee.Record(tablee.Bataille(), ["A", "B"])
    yield from _attributes("Record", record, "game players extra to_json from_json")
    yield from _attributes("TableeError", tablee.TableeError("game_over"), "code")
    yield from _attributes("RecordError", tablee.RecordError("game_over"), "code move")
    for bot in ("random", "baseline", "casual", "strong", "expert"):
        yield from _attributes(f"make_bot({bot!r})", tablee.make_bot(bot), "choose")


def _describe(name, thing):
    yield name
    if inspect.isclass(thing):
        for base in thing.__mro__[1:]:
            if base.__name__ in (*tablee.__all__, "Event", "ValueError"):
                yield f"{name} is a {base.__name__}"
        if issubclass(thing, Struct):
            yield from (f"{name}.{field}" for field in thing.__struct_fields__)
        # Programs are handed these, and do not make them.
        if name.endswith(("View", "Error")) or name in ("Bot", "Simulation"):
            return
    if inspect.isclass(thing) or inspect.isfunction(thing):
        yield from _signature(name, thing)


def _signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    required = [p.name for p in parameters if p.default is p.empty]
    yield f"{name}() requires {', '.join(required) or 'nothing'}"
    for place, parameter in enumerate(parameters):
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD and parameter.name not in required:
            # A release may have required it: to give an argument a default breaks no call.
            yield f"{name}() requires {', '.join(p.name for p in list(parameters)[: place + 1])}"
            yield f"{name}() argument {place}: {parameter.name}"
        where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"argument {place}"
        default = "" if parameter.default is parameter.empty else f" = {_shown(parameter.default)}"
        yield f"{name}() {where}: {parameter.name}{default}"


def _shown(default):
    """Only plain values are written out: an object may gain fields."""
    return repr(default) if isinstance(default, str | int | tuple | None) else "…"


def _attributes(name, thing, attributes):
    for attribute in attributes.split():
        if hasattr(thing, attribute):
            yield f"{name}.{attribute}"
            if callable(method := getattr(thing, attribute)):
                yield from _signature(f"{name}.{attribute}", method)


def result_objects():
    rules = tablee.BarbuRules(contracts=("tricks", "domino"), deck=32)
    game, rng = tablee.Barbu(4, rules), Random(1)
    while not game.is_over:
        game.apply(game.draw_chance(rng) or game.legal_moves()[0])
    view = game.rewound(1).view(0)
    advice, review = tablee.hint(view, rng), tablee.review_deal(game, 0, 0, rng)
    results = {
        "a hint": advice,
        "an estimate": advice.estimates[0],
        "a reason": advice.reason,
        "a review": review,
        "a decision": review.decisions[0],
        "view.tricks": view.tricks,
        "view.domino": game.rewound(len(game.moves) - 1).view(0).domino,
    }
    for name, result in results.items():
        yield from (f"{name}: {field}" for field in result.__struct_fields__)

    for table in (tablee.Bataille(), tablee.Barbu()):
        found = tablee.simulate(table, 2, seed=1, keep=True)
        yield from _attributes("Simulation", found, SIMULATION)
        spread = found.scores[0] if found.scores else found.rounds
        yield from _attributes("a spread", spread, "values counts quantile")
        for key, array in found.arrays.items():
            yield f"Simulation.arrays of {table.name}: {key} has shape {array.shape}"


def error_codes():
    """From the reference page, which another test holds equal to the code."""
    page = Path(tablee.__file__).parents[2] / "docs" / "errors.md"
    return re.findall(r"^\| `(\w+)` \|", page.read_text("utf-8"), re.MULTILINE)
