"""Reading a provider's 200: whether it is whole, and what it used."""

import re
from collections.abc import Callable
from typing import Any, TypeAlias

import orjson
from attrs import evolve

from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.models.calls import Api, Attempt, Usage

Diagnose: TypeAlias = Callable[[str], Attempt]
"""Says what an error that came inside the 200 amounts to."""

_PAYLOAD = {"chat": "choices", "responses": "output", "embeddings": "data", "messages": "content"}
_LAST_EVENTS = ("message_stop", "response.completed", "response.incomplete")
_EVENT_END = re.compile(r"\r\n\r\n|\n\n|\r\r")
_DATA = re.compile(r"^data: ?([^\r\n]*)", re.MULTILINE)


def read_json(api: Api, body: str, diagnose: Diagnose) -> Attempt:
    data = _object(body)
    if data is None:
        return Attempt("retry", billed=True, problem=f"the answer is not JSON: {body[:100]!r}")
    usage = _usage(api, data.get("usage"))
    if error := _error(data):
        return evolve(diagnose(error), usage=usage)
    if not isinstance(payload := data.get(_PAYLOAD[api]), list) or (api == "chat" and not payload):
        return Attempt("retry", usage=usage, billed=True, problem=f"the answer has no '{_PAYLOAD[api]}'")
    # It would crash whoever reads it, and an agent's crash is scored against the agent.
    if not all(_is_readable(api, part) for part in payload):
        return Attempt(
            "retry", usage=usage, billed=True, problem=f"the answer's '{_PAYLOAD[api]}' is garbled"
        )
    return Attempt("answered", 200, body, False, usage, True, _truncated(data), str(data.get("id", "")))


def read_stream(api: Api, body: str, diagnose: Diagnose, *, keep_usage: bool) -> Attempt:
    """Without `keep_usage`, the chunk that we asked for and the caller did not is left out."""
    kept, counts, whole, truncated, id = list[str](), dict[str, Any](), False, False, ""
    for block in filter(str.strip, _EVENT_END.split(body)):
        text = "\n".join(_DATA.findall(block))
        event = _object(text) or {}
        if text.startswith("{") and not event:
            return Attempt("retry", billed=True, problem="the stream broke off")
        inner = next(
            (event[key] for key in ("message", "response") if isinstance(event.get(key), dict)), event
        )
        if error := _error(event) or _error(inner):
            return evolve(diagnose(error), billed=bool(kept))
        if isinstance(inner.get("usage"), dict):
            # Anthropic gives the input's count at the start, and the output's at the end.
            counts |= {name: count for name, count in inner["usage"].items() if count is not None}
        whole |= text.strip() == "[DONE]" or event.get("type") in _LAST_EVENTS or bool(_finish_reasons(event))
        truncated |= _truncated(inner)
        id = id or str(inner.get("id", ""))
        if keep_usage or not (event.get("usage") and not event.get("choices")):
            kept.append(f"{block}\n\n")
    if not whole:
        return Attempt("retry", billed=True, problem="the stream broke off")
    return Attempt("answered", 200, "".join(kept), True, _usage(api, counts), True, truncated, id)


def _object(text: str) -> JsonObject | None:
    try:
        data = orjson.loads(text)
    except orjson.JSONDecodeError:
        return None
    return data if isinstance(data, dict) else None


def _is_readable(api: Api, part: object) -> bool:
    """Whether a choice or a block has the shape that its API promises, whatever the model said in it."""
    if not isinstance(part, dict):
        return False
    if api == "chat":
        message = part.get("message") or {}
        return isinstance(message, dict) and isinstance(message.get("tool_calls") or [], list)
    kind = part.get("type")
    return api != "messages" or kind not in ("text", "thinking") or isinstance(part.get(str(kind)), str)


def _choices(data: JsonObject) -> list[JsonObject]:
    choices = data.get("choices")
    return [each for each in choices if isinstance(each, dict)] if isinstance(choices, list) else []


def _error(data: JsonObject) -> str | None:
    for holder in (data, *_choices(data)):
        if holder.get("error") or "error" in (holder.get("type"), holder.get("finish_reason")):
            return orjson.dumps(holder).decode()
    return None


def _finish_reasons(data: JsonObject) -> list[object]:
    return [choice["finish_reason"] for choice in _choices(data) if choice.get("finish_reason")]


def _truncated(data: JsonObject) -> bool:
    stop = (
        data["delta"].get("stop_reason") if isinstance(data.get("delta"), dict) else data.get("stop_reason")
    )
    return stop == "max_tokens" or data.get("status") == "incomplete" or "length" in _finish_reasons(data)


def _usage(api: Api, counts: object) -> Usage | None:
    def count(*path: str) -> int:
        value = counts
        for key in path:
            value = value.get(key) if isinstance(value, dict) else None
        return int(value) if isinstance(value, int | float) and 0 <= value < 10**12 else 0

    if api == "messages":
        read, written = count("cache_read_input_tokens"), count("cache_creation_input_tokens")
        for_an_hour = min(written, count("cache_creation", "ephemeral_1h_input_tokens"))
        usage = Usage(
            count("input_tokens") + read + written, count("output_tokens"), read, written, for_an_hour
        )
    else:
        into, out = (
            ("input_tokens", "output_tokens")
            if api == "responses"
            else ("prompt_tokens", "completion_tokens")
        )
        read = min(count(into), count(f"{into}_details", "cached_tokens"))
        written = min(count(into) - read, count(f"{into}_details", "cache_write_tokens"))
        # Some servers leave reasoning out of the output's count, though they charge for it.
        output = max(count(out), count("total_tokens") - count(into))
        usage = Usage(count(into), output, read, written, 0, count(f"{out}_details", "reasoning_tokens"))
    # No call has an empty prompt, so a count of nothing is a server that does not count.
    given = counts if isinstance(counts, dict) else {}
    totals = (given.get(name) for name in ("output_tokens", "completion_tokens", "total_tokens"))
    whole = api == "embeddings" or any(total is not None for total in totals)
    return usage if usage.input and whole else None
