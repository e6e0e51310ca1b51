"""Finding the conversations in a record, whichever program wrote it, as chats in OpenAI's form."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from lifekernel.kernel.trajectories.records import dumps
from lifekernel.protocol.messages import JsonObject

Chat: TypeAlias = list[JsonObject]

_WRAPPERS = ("trajectories", "trajectory", "conversations", "data", "body")
_ROLES = {"human": "user", "model": "assistant", "function": "tool", "developer": "system"}


def chats_in(record: Any) -> Iterator[Chat]:
    """A chat that is empty stands for something that was not understood."""
    if isinstance(record, list):
        if any(map(is_message, record)):
            yield list(_messages(record))
        else:
            yield from (chat for item in record for chat in chats_in(item)) if record else [[]]
    elif not isinstance(record, dict):
        yield []
    elif chat := list(_conversation(record)):
        yield chat
    else:
        yield from chats_in(next((record[key] for key in _WRAPPERS if record.get(key)), None))


def is_message(record: Any) -> bool:
    return isinstance(record, dict) and isinstance(record.get("role"), str)


def _conversation(record: JsonObject) -> Iterator[JsonObject]:
    if isinstance(record.get("request"), dict):
        yield from _model_call(record["request"] | {"response": record.get("response")})
    elif record.get("messages"):
        yield from _model_call(record)
    else:
        yield from _trajectory(record)


def _trajectory(record: JsonObject) -> Iterator[JsonObject]:
    """elizaOS logs `steps`, or in its newer recorder, `stages`. Each prompt repeats much of the last."""
    opening = list(_say("user", _object(record.get("rootMessage")).get("text")))
    yield from opening
    told = {dumps(message) for message in opening}
    for step in _objects(_first(record, "steps", "stages")):
        for call in _objects(step.get("llmCalls") or step.get("llm_calls") or [step.get("model")]):
            for message in _model_call(call):
                if dumps(message) not in told:
                    told.add(dumps(message))
                    yield message
        yield from _action(_object(step.get("action") or step.get("tool")))


def _model_call(call: JsonObject) -> Iterator[JsonObject]:
    asked = list(_messages(call.get("messages")))
    yield from asked or _say("user", _first(call, "userPrompt", "user_prompt", "prompt"))
    response = call.get("response")
    if choices := _objects(_object(response).get("choices")):
        yield from _messages([choices[0].get("message")])
    elif isinstance(response, dict):
        yield from _say("assistant", _first(response, "text", "content"), response.get("toolCalls"))
    else:
        yield from _say("assistant", response, call.get("toolCalls"))


def _action(action: JsonObject) -> Iterator[JsonObject]:
    name = _first(action, "actionName", "action_name", "name", "actionType")
    if name and name != "pending":  # A step that never acted has this in place of an action.
        yield from _say("assistant", None, [action | {"name": name}])
        yield from _say("tool", _as_text(action.get("error") or action.get("result")))


def _messages(messages: Any) -> Iterator[JsonObject]:
    """Without the system prompt, which tells of the agent and not of its user's needs."""
    for message in filter(is_message, _objects(messages)):
        role = message["role"].strip().lower()
        role = _ROLES.get(role, role)
        calls = _first(message, "tool_calls", "toolCalls") or [message.get("function_call")]
        if role != "system":
            yield from _say(role, message.get("content"), calls)


def _say(role: str, content: Any, calls: Any = None) -> Iterator[JsonObject]:
    parts = content if isinstance(content, list) else [content]
    text = "\n".join(filter(None, map(_text_of, parts)))
    inline = [part for part in _objects(parts) if part.get("type") in ("tool-call", "tool_use")]
    made = [_call(_object(call.get("function")) or call) for call in [*_objects(calls), *inline]]
    if text or made:
        yield {"role": role, "content": text} | ({"tool_calls": made} if made else {})


def _text_of(part: Any) -> str:
    """Images, sound and files are left out, since the filter cannot read them."""
    if not isinstance(part, dict) or not isinstance(part.get("type"), str):
        return _as_text(part["text"] if isinstance(part, dict) and set(part) == {"text"} else part)
    if part["type"] in ("tool-result", "tool_result"):
        result = _first(part, "output", "result", "content")
        return "\n".join(map(_text_of, result)) if isinstance(result, list) else _as_text(result)
    return _as_text(_first(part, "text", "refusal"))


def _call(call: JsonObject) -> JsonObject:
    name, arguments = (
        _first(call, "name", "toolName"),
        _first(call, "arguments", "args", "parameters", "input"),
    )
    return {"type": "function", "function": {"name": _as_text(name), "arguments": _as_text(arguments or {})}}


def _as_text(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else dumps(value)


def _first(entries: JsonObject, *keys: str) -> Any:
    return next((entries[key] for key in keys if entries.get(key)), None)


def _object(value: Any) -> JsonObject:
    return value if isinstance(value, dict) else {}


def _objects(value: Any) -> list[JsonObject]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
