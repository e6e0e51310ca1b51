"""What the loopback provider's model says, written in each API, whole or as a stream."""

import json
import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve, frozen

from support.provider_requests import Json, Request


@frozen
class Counts:
    fresh: int
    output: int
    cache_read: int = 0
    cache_write: int = 0


@frozen
class Say:
    text: str = ""
    calls: Sequence[tuple[str, Json | str]] = ()
    """Names and arguments. Arguments that are a string go out as they are."""
    thinking: str = ""
    counts: Counts | None = None
    """What to report and charge, in place of a token for every four characters."""


def reply(request: Request, said: Say, *, with_usage: bool) -> tuple[str, Counts]:
    counts, limit = said.counts or _count(request, said), request.output_limit
    cut = limit is not None and counts.output > limit
    if limit is not None and cut:
        said, counts = evolve(said, text=said.text[: 4 * limit]), evolve(counts, output=limit)
    build, events = _FORMATS[request.api]
    whole = {"id": f"r_{secrets.token_hex(8)}", "model": request.body["model"]} | build(request, said, cut)
    if with_usage:
        whole["usage"] = _usage(request.api, counts)
    if not request.streams:
        return json.dumps(whole), counts
    return "".join(map(_event, events(request, whole))), counts


def _count(request: Request, said: Say) -> Counts:
    """Part of each prompt counts as cached, so that every tariff is in play."""
    if request.api == "embeddings":
        return Counts(request.tokens, 0)
    read = request.tokens // 4
    written = read if "cache_control" in json.dumps(request.body) else 0
    output = 1 + len(said.text + said.thinking + json.dumps(said.calls)) // 4
    return Counts(request.tokens - read - written, output, read, written)


def _usage(api: str, counts: Counts) -> Json:
    if api == "messages":
        cached = {"cache_read_input_tokens": counts.cache_read}
        cached |= {"cache_creation_input_tokens": counts.cache_write}
        return {"input_tokens": counts.fresh, "output_tokens": counts.output, **cached}
    into, out = ("input", "output") if api == "responses" else ("prompt", "completion")
    prompt = counts.fresh + counts.cache_read + counts.cache_write
    return {
        f"{into}_tokens": prompt,
        f"{out}_tokens": counts.output,
        "total_tokens": prompt + counts.output,
        f"{into}_tokens_details": {
            "cached_tokens": counts.cache_read,
            "cache_write_tokens": counts.cache_write,
        },
        f"{out}_tokens_details": {"reasoning_tokens": counts.output // 2} if api == "responses" else None,
    }


def _event(event: Json | str) -> str:
    if isinstance(event, str):
        return f"data: {event}\n\n"
    return (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"


def _calls(said: Say) -> Iterator[tuple[str, str, str]]:
    for name, arguments in said.calls:
        written = arguments if isinstance(arguments, str) else json.dumps(arguments)
        yield f"call_{secrets.token_hex(6)}", name, written


def _halves(text: str) -> list[str]:
    return [text[: len(text) // 2], text[len(text) // 2 :]]


def _chat(request: Request, said: Say, cut: bool) -> Json:
    message: Json = {"role": "assistant", "content": said.text or None}
    if said.thinking:
        message["reasoning_content"] = said.thinking
    if said.calls:
        message["tool_calls"] = [
            {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
            for id, name, arguments in _calls(said)
        ]
    reason = "length" if cut else "tool_calls" if said.calls else "stop"
    choice = {"index": 0, "message": message, "finish_reason": reason}
    return {"object": "chat.completion", "created": 1, "choices": [choice]}


def _chat_events(request: Request, whole: Json) -> Iterator[Json | str]:
    head = {"id": whole["id"], "model": whole["model"], "object": "chat.completion.chunk", "created": 1}
    choice = whole["choices"][0]
    deltas: list[Json] = [{"role": "assistant"}]
    deltas += [{"content": half} for half in _halves(choice["message"]["content"] or "") if half]
    for index, call in enumerate(choice["message"].get("tool_calls", [])):
        first, rest = _halves(call["function"]["arguments"])
        opening = call | {"index": index, "function": call["function"] | {"arguments": first}}
        deltas += [
            {"tool_calls": [opening]},
            {"tool_calls": [{"index": index, "function": {"arguments": rest}}]},
        ]
    for delta in [*deltas, {}]:
        reason = None if delta else choice["finish_reason"]
        yield head | {"choices": [{"index": 0, "delta": delta, "finish_reason": reason}]}
    if "usage" in whole and (request.body.get("stream_options") or {}).get("include_usage"):
        yield head | {"choices": [], "usage": whole["usage"]}
    yield "[DONE]"


def _message(request: Request, said: Say, cut: bool) -> Json:
    content: list[Json] = []
    if said.thinking:
        content.append({"type": "thinking", "thinking": said.thinking, "signature": "signed"})
    if said.text:
        content.append({"type": "text", "text": said.text})
    for id, name, arguments in _calls(said):
        content.append({"type": "tool_use", "id": id, "name": name, "input": json.loads(arguments)})
    reason = "max_tokens" if cut else "tool_use" if said.calls else "end_turn"
    head = {"type": "message", "role": "assistant", "stop_sequence": None}
    return head | {"content": content, "stop_reason": reason}


def _message_events(request: Request, whole: Json) -> Iterator[Json | str]:
    early = {"usage": whole["usage"] | {"output_tokens": 1}} if "usage" in whole else {}
    late = {"usage": {"output_tokens": whole["usage"]["output_tokens"]}} if "usage" in whole else {}
    yield {"type": "message_start", "message": whole | {"content": [], "stop_reason": None} | early}
    for index, block in enumerate(whole["content"]):
        kind, empty = block["type"], dict[str, Any]()
        if kind == "tool_use":
            empty["input"] = {}
            deltas = [
                {"type": "input_json_delta", "partial_json": h} for h in _halves(json.dumps(block["input"]))
            ]
        else:
            empty[kind] = ""
            deltas = [{"type": f"{kind}_delta", kind: half} for half in _halves(block[kind])]
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": whole["stop_reason"], "stop_sequence": None},
    } | late
    yield {"type": "message_stop"}


def _response(request: Request, said: Say, cut: bool) -> Json:
    part = {"type": "output_text", "text": said.text, "annotations": []}
    output: list[Json] = []
    if said.text:
        output.append({"type": "message", "id": "msg_1", "role": "assistant", "content": [part]})
    for id, name, arguments in _calls(said):
        output.append(
            {"type": "function_call", "id": id, "call_id": id, "name": name, "arguments": arguments}
        )
    return {
        "object": "response",
        "created_at": 1,
        "status": "incomplete" if cut else "completed",
        "error": None,
        "incomplete_details": {"reason": "max_output_tokens"} if cut else None,
        "output": [item | {"status": "completed"} for item in output],
    }


def _response_events(request: Request, whole: Json) -> Iterator[Json | str]:
    begun = whole | {"status": "in_progress", "output": [], "usage": None, "incomplete_details": None}
    events: list[Json] = [{"type": "response.created", "response": begun}]
    for index, item in enumerate(whole["output"]):
        at = {"output_index": index, "item_id": item["id"]}
        empty = {"content": []} if item["type"] == "message" else {"arguments": ""}
        events.append({"type": "response.output_item.added", "output_index": index, "item": item | empty})
        if item["type"] == "message":
            part, at = item["content"][0], at | {"content_index": 0}
            events.append({"type": "response.content_part.added", **at, "part": part | {"text": ""}})
            events.append({"type": "response.output_text.delta", **at, "delta": part["text"], "logprobs": []})
        else:
            events.append(
                {"type": "response.function_call_arguments.delta", **at, "delta": item["arguments"]}
            )
        events.append({"type": "response.output_item.done", "output_index": index, "item": item})
    events.append({"type": f"response.{whole['status']}", "response": whole})
    return (event | {"sequence_number": number} for number, event in enumerate(events))


def _embeddings(request: Request, said: Say, cut: bool) -> Json:
    given = request.body["input"]
    vector = [1.0, *[0.0] * (request.body.get("dimensions", 1536) - 1)]
    count = len(given) if isinstance(given, list) else 1
    data = [{"object": "embedding", "index": index, "embedding": vector} for index in range(count)]
    return {"object": "list", "data": data}


_FORMATS = {
    "chat": (_chat, _chat_events),
    "messages": (_message, _message_events),
    "responses": (_response, _response_events),
    "embeddings": (_embeddings, lambda _, whole: [whole]),
}
