"""What the loopback provider accepts, and a request as a policy sees it."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

APIS = {
    "openai": {"chat/completions": "chat", "responses": "responses", "embeddings": "embeddings"},
    "anthropic": {"messages": "messages"},
    "cerebras": {"chat/completions": "chat"},
    "hermes": {"chat/completions": "chat"},
}
CONTEXT_TOKENS = 200_000

_CEREBRAS_FIELDS = {
    *("model", "messages", "max_completion_tokens", "stream", "stream_options", "temperature", "top_p"),
    *("tools", "tool_choice", "parallel_tool_calls", "response_format", "reasoning_effort", "seed", "stop"),
}
_CEREBRAS_MESSAGE_FIELDS = {"role", "content", "name", "tool_calls", "tool_call_id"}

Json = dict[str, Any]


class Rejected(Exception):
    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


@frozen
class Request:
    provider: str
    api: str
    body: Json
    headers: Mapping[str, str]

    @property
    def streams(self) -> bool:
        return bool(self.body.get("stream"))

    @property
    def tokens(self) -> int:
        return len(json.dumps(self.body, ensure_ascii=False)) // 4

    @property
    def output_limit(self) -> int | None:
        names = ("max_completion_tokens", "max_tokens", "max_output_tokens")
        return next((self.body[name] for name in names if self.body.get(name)), None)

    @property
    def tools(self) -> list[str]:
        return [tool.get("function", tool).get("name", "") for tool in self.body.get("tools") or []]

    @property
    def turns(self) -> list[tuple[str, str]]:
        """The conversation in any API, as (`system`, `user`, `assistant` or `tool`, text)."""
        system = self.body.get("system") or self.body.get("instructions")
        items = self.body.get("messages") or self.body.get("input") or []
        items = [{"role": "user", "content": items}] if isinstance(items, str) else items
        opening = [{"role": "system", "content": system}] if system else []
        return [turn for item in [*opening, *items] if isinstance(item, dict) for turn in _turns(item)]

    def said_by(self, role: str) -> list[str]:
        return [text for speaker, text in self.turns if speaker == role]


def _turns(item: Json) -> Iterator[tuple[str, str]]:
    if item.get("type") == "function_call_output":
        yield "tool", _text(item["output"])
    elif "role" in item:
        results = _blocks(item, "tool_result")
        yield from (("tool", _text(block.get("content"))) for block in results)
        if (text := _text(item.get("content"))) or not results:
            yield {"developer": "system"}.get(item["role"], item["role"]), text


def _text(content: Any) -> str:
    return (
        " ".join(part["text"] for part in content if "text" in part)
        if isinstance(content, list)
        else content or ""
    )


def _blocks(message: Json, kind: str) -> list[Json]:
    content = message.get("content")
    return [block for block in content if block.get("type") == kind] if isinstance(content, list) else []


def _need(condition: object, message: str, status: int = 400) -> None:
    if not condition:
        raise Rejected(message, status)


def check(path: str, headers: Mapping[str, str], content: bytes, keys: Mapping[str, str]) -> Request:
    provider, _, route = path.partition("?")[0].removeprefix("/").partition("/v1/")
    _need(route in APIS.get(provider, ()), f"no route {path}", 404)
    key = headers.get("x-api-key" if provider == "anthropic" else "authorization", "").removeprefix("Bearer ")
    _need(key == keys[provider], f"Incorrect API key provided: {key}", 401)
    try:
        request = Request(provider, APIS[provider][route], json.loads(content), headers)
        _need(request.body["model"], "model is required")
        _need(request.tokens <= CONTEXT_TOKENS, f"The maximum context length is {CONTEXT_TOKENS} tokens")
        for name in request.tools:
            _need(re.fullmatch("[a-zA-Z0-9_-]{1,64}", name), f"invalid tool name {name!r}")
        {"chat": _chat, "messages": _messages, "responses": _responses, "embeddings": _embeddings}[
            request.api
        ](request)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Rejected(f"the request is malformed: {error!r}") from None
    return request


def _chat(request: Request) -> None:
    body, waiting = request.body, list[str]()
    _need(body["messages"], "messages is empty")
    _need(body.get("tools") != [], "tools is empty")
    _need(request.streams or not body.get("stream_options"), "stream_options needs stream")
    _need(not {"max_tokens", "max_completion_tokens"} <= body.keys(), "give only one output limit")
    _need(request.provider != "hermes" or "tools" not in body, "this model does not support tools")
    if request.provider == "cerebras":
        unknown = body.keys() - _CEREBRAS_FIELDS
        unknown |= {name for message in body["messages"] for name in message} - _CEREBRAS_MESSAGE_FIELDS
        _need(not unknown, f"unsupported properties: {sorted(unknown)}")
    for message in body["messages"]:
        if message["role"] == "tool":
            _need(message["tool_call_id"] in waiting, "a tool message must answer a preceding tool call")
            waiting.remove(message["tool_call_id"])
            continue
        _need(not waiting, f"these tool calls have no result: {waiting}")
        calls = message.get("tool_calls") or []
        waiting = [call["id"] for call in calls]
        _need(all(waiting) and len(set(waiting)) == len(waiting), "tool call ids must be unique")
        _need(all(isinstance(call["function"]["arguments"], str) for call in calls), "arguments is a string")
        _need(calls or message.get("content") is not None, "content is required")
    _need(not waiting, f"these tool calls have no result: {waiting}")


def _messages(request: Request) -> None:
    body, waiting = request.body, list[str]()
    _need("anthropic-version" in request.headers, "the anthropic-version header is required")
    _need(type(body.get("max_tokens")) is int, "max_tokens: Field required")
    _need(body["messages"], "messages is empty")
    _need(all("input_schema" in tool for tool in body.get("tools") or []), "input_schema: Field required")
    for message in body["messages"]:
        _need(message["role"] in ("user", "assistant", "system"), f"unexpected role {message['role']}")
        _need(message["content"], "messages must have non-empty content")
        _need(all(block["text"].strip() for block in _blocks(message, "text")), "a text block is empty")
        _need(all(block.get("signature") for block in _blocks(message, "thinking")), "invalid signature")
        results = _blocks(message, "tool_result")
        answered = [block["tool_use_id"] for block in results]
        _need(sorted(answered) == sorted(waiting), "each tool_use needs its tool_result in the next message")
        _need(not results or message["content"][: len(results)] == results, "tool_result blocks come first")
        waiting = [block["id"] for block in _blocks(message, "tool_use")]
    _need(not waiting, "each tool_use needs its tool_result in the next message")


def _responses(request: Request) -> None:
    body = request.body
    _need(not {"messages", "max_tokens", "max_completion_tokens"} & body.keys(), "unknown parameter")
    items = body["input"] if isinstance(body["input"], list) else []
    called, answered = (
        {item["call_id"] for item in items if item.get("type") == kind}
        for kind in ("function_call", "function_call_output")
    )
    _need(called == answered or body.get("previous_response_id"), "each function_call needs its output")


def _embeddings(request: Request) -> None:
    _need(request.body["input"], "input is empty")
    _need(request.output_limit is None, "embeddings take no output limit")
