"""The kernel's messages and the judge's verdict, laid out for reading."""

from collections.abc import Iterator
from typing import Any

from lifekernel.kernel.guests.sitting import is_season
from lifekernel.kernel.reports.escaping import one_line
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Outcome, Ticket


def opening(start: JsonObject) -> Iterator[str]:
    limits = start["limits"]
    seconds = f", {limits['timeout_s']:g} s" if limits["timeout_s"] else ""
    yield from (start["brief"], "", f"persona: {one_line(start['persona'])}")
    yield f"limits: {limits['max_turns']} turns, {limits['max_calls']} calls{seconds}"


def observation(view: JsonObject) -> Iterator[str]:
    yield view["text"]
    data = {name: value for name, value in view["data"].items() if name != "text" and value != []}
    plain = {name: value for name, value in data.items() if not isinstance(value, dict | list)}
    if data:
        yield ""
    if plain:
        yield "  " + ", ".join(f"{name}: {value}" for name, value in plain.items())
    yield from (f"  {line}" for line in _fields({name: data[name] for name in data if name not in plain}))


def result(result: JsonObject) -> Iterator[str]:
    if not result["ok"]:
        yield f"error ({result['error']['code']}): {result['error']['message']}"
    elif is_season(value := result["value"]):
        yield from observation({"text": value["text"], "data": value})
    elif isinstance(value, dict) and value:
        yield from _fields(value)
    else:
        yield one_line(value)


def _fields(record: JsonObject) -> Iterator[str]:
    for name, value in record.items():
        if isinstance(value, list) and any(isinstance(item, dict) for item in value):
            yield from (f"{name}:", *(f"  - {one_line(item)}" for item in value))
        elif isinstance(value, str) and "\n" in value:
            yield from (f"{name}:", *(f"  | {line}" for line in value.splitlines()))
        else:
            yield f"{name}: {value if isinstance(value, str) and value else one_line(value)}"


def signature(tool: JsonObject) -> str:
    required = tool["parameters"].get("required", ())
    names = [name if name in required else f"[{name}]" for name in tool["parameters"].get("properties", ())]
    return " ".join([tool["name"], *names])


def manual(tool: JsonObject) -> Iterator[str]:
    yield from (signature(tool), tool["description"])
    yield from _arguments(tool["parameters"], "  ")


def _arguments(schema: JsonObject, indent: str) -> Iterator[str]:
    for name, each in schema.get("properties", {}).items():
        told = ("type", "format", "enum", "items", "properties", "required", "description")
        facts = [
            _kind(each),
            *(["required"] if name in schema.get("required", ()) else ()),
            *(f"{key} {one_line(value)}" for key, value in each.items() if key not in told),
        ]
        yield f"{indent}{name} ({', '.join(facts)}) {each.get('description', '')}".rstrip()
        yield from _arguments(each.get("items", each), indent + "  ")


def _kind(schema: JsonObject) -> str:
    if "enum" in schema:
        return " | ".join(map(str, schema["enum"]))
    kind: Any = schema.get("format") or schema.get("type", "any")
    return f"list of {_kind(schema['items'])}" if "items" in schema else str(kind)


def verdict(ticket: Ticket, outcome: Outcome) -> Iterator[str]:
    word = "PASSED" if outcome.passed else "FAILED"
    word = "UNSCORED" if outcome.score is None else "SCORED" if outcome.metrics else word
    score = "" if outcome.score is None else f", score {outcome.score:.3f}"
    yield f"{word} {ticket.scenario.id}, seed {ticket.seed}{score} ({outcome.terminated_reason})"
    if ticket.scenario.about:
        yield f"  about: {ticket.scenario.about}"
    if outcome.detail:
        yield f"  {outcome.fault or 'no'} fault: {outcome.detail}"
    for check in outcome.checks:
        yield f"  {'ok  ' if check.passed else 'FAIL'} {check.name}"
        sides = {} if check.passed else {"expected:": check.expected, "actual:": check.actual}
        yield from (f"       {side:<10}{text}" for side, text in sides.items() if text)
