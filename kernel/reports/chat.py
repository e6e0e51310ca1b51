"""An episode as a chat in OpenAI's message form, whatever API the agent used, if any."""

from collections.abc import Iterator, Sequence
from itertools import count

import orjson

from lifekernel.agents_sandbox.adapters.loop import result_text
from lifekernel.kernel.store.database import Database
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Entry


def chat_rows(db: Database) -> Iterator[JsonObject]:
    """One for each scored episode."""
    for row in [row for row in db.rows() if row.outcome.scored]:
        ticket, outcome = row.ticket, row.outcome
        place = {"scenario": ticket.scenario.id, "seed": ticket.seed, "repeat": ticket.repeat}
        yield place | {"passed": outcome.passed, "score": outcome.score} | as_chat(db.trace(ticket.number))


def as_chat(trace: Sequence[Entry]) -> JsonObject:
    """`messages` and `tools`. It holds only what passed between the agent and the kernel."""
    messages: list[JsonObject] = []
    tools: list[JsonObject] = []
    # An agent may use an id twice, and OpenAI's API refuses that.
    ids = (f"call_{number}" for number in count(1))
    waiting: list[str] = []
    for entry in trace:
        match entry.sender, entry.message:
            case "kernel", {"type": "start", "brief": brief, "tools": offered} if not messages:
                messages.append({"role": "system", "content": brief})
                tools = [{"type": "function", "function": tool} for tool in offered]
            case "kernel", {"type": "observation", "text": text}:
                messages.append({"role": "user", "content": text})
            case "agent", {"type": "reply", "text": text}:
                messages.append({"role": "assistant", "content": text})
            case "agent", {"type": "calls", "calls": calls} if calls:
                waiting = [next(ids) for _ in calls]
                made = list(map(_call, waiting, calls))
                messages.append({"role": "assistant", "content": None, "tool_calls": made})
            case "kernel", {"type": "results", "results": results}:
                messages += map(_answer, waiting, map(result_text, results))
                waiting = []
            case "kernel", {"type": "end", "reason": reason}:
                # The API also refuses a call with no answer, and a life's last call gets none.
                messages += (_answer(id, f"(no result: {reason})") for id in waiting)
                waiting = []
    return {"messages": messages, "tools": tools}


def _call(id: str, call: JsonObject) -> JsonObject:
    function = {"name": call["name"], "arguments": orjson.dumps(call["arguments"]).decode()}
    return {"id": id, "type": "function", "function": function}


def _answer(id: str, text: str) -> JsonObject:
    return {"role": "tool", "tool_call_id": id, "content": text}
