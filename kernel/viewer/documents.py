"""The JSON documents that the page reads. static/types.js describes them from the other side."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lifekernel.kernel.store.database import Database, Row
from lifekernel.protocol import codec
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Entry, Outcome
from lifekernel.scenarios.lifetime.scenery import scenery

LIFETIME = "lifetime"


def heading(folder: Path, settings: JsonObject, rows: Sequence[Row]) -> JsonObject:
    return {
        "folder": str(folder),
        "suite": settings["suite"],
        "agent": settings["agent"],
        "model": settings["models"].get("agent"),
        "privileged": settings["privileged"],
        "planned": len(rows),
        "scored": sum(row.outcome.scored for row in rows),
        "passed": sum(bool(row.outcome.passed) for row in rows),
    }


def line(row: Row) -> JsonObject:
    """An episode as a list shows it. The seed is text, because JavaScript's numbers lose its last digits."""
    ticket, outcome = row.ticket, row.outcome
    return {
        "number": ticket.number,
        "scenario": ticket.scenario.id,
        "seed": str(ticket.seed),
        "repeat": ticket.repeat,
        "passed": outcome.passed,
        "score": outcome.score,
        "why": _why(outcome),
    }


def episode(db: Database, row: Row, suite: str) -> JsonObject:
    ticket = row.ticket
    entries = db.trace(ticket.number)
    if not row.outcome.scored and (saved := db.journal.restore(ticket.number)):
        entries = max(entries, saved[1], key=len)
    document = line(row) | {
        "about": ticket.scenario.about,
        "mode": ticket.scenario.mode,
        "outcome": codec.unstructure(row.outcome),
        "trace": [{"from": entry.sender, "message": _without_schemas(entry)} for entry in entries],
    }
    if suite == LIFETIME:
        source = next(source for source in db.sources() if source.name == ticket.source)
        document["town"] = scenery(source, ticket.seed)
    return document


def _why(outcome: Outcome) -> str:
    if outcome.fault:
        return f"{outcome.fault} fault: {outcome.terminated_reason}"
    return next((check.name for check in outcome.checks if not check.passed), "")


def _without_schemas(entry: Entry) -> JsonObject:
    """Tools are left as their names, since their schemas are most of a trace."""
    message = entry.message
    if message["type"] == "start":
        return _with_tool_names(message)
    if message["type"] == "model_call":
        request = message["request"]
        return message | {"request": request | {"body": _with_tool_names(request["body"])}}
    return message


def _with_tool_names(holder: JsonObject) -> JsonObject:
    tools = holder.get("tools")
    return holder | {"tools": list(map(_name, tools))} if isinstance(tools, list) else holder


def _name(tool: Any) -> Any:
    match tool:
        case {"name": name} | {"function": {"name": name}}:
            return name
    return tool
