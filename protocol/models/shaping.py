"""Making a request one whose cost has a ceiling, before it goes to a provider."""

from collections.abc import Iterator, Mapping
from typing import Any

import orjson
from attrs import evolve

from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.models.calls import ModelCall, Refusal, Usage

HIDDEN_PROMPT_TOKENS = 1000
"""A provider adds text of its own to a prompt, most of it to explain tools."""

_LIMIT_FIELDS = {
    "chat": ("max_completion_tokens", "max_tokens"),
    "responses": ("max_output_tokens",),
    "messages": ("max_tokens",),
    "embeddings": (),
}
# Each of these runs something at the provider, or picks another model or tariff. That would be spend
# that no token count shows, and for a search, a way out of the sandbox.
_UNMETERED_FIELDS = (
    *("audio", "background", "container", "conversation", "fallbacks", "mcp_servers", "models", "n_predict"),
    *("plugins", "prediction", "prompt", "speed", "web_search_options"),
)
_PLAIN_TIERS = (None, "auto", "default", "standard_only")
_OWN_TOOLS = (None, "function", "custom")


def check(call: ModelCall) -> None:
    """Raises `Refusal` if the request alone does not bound what it costs."""
    body = call.body
    for name in _UNMETERED_FIELDS:
        if body.get(name):
            raise Refusal(f"'{name}' cannot be metered, so the gateway does not pass it on")
    if body.get("service_tier") not in _PLAIN_TIERS:
        raise Refusal("only the standard 'service_tier' is metered")
    for name in (*_LIMIT_FIELDS[call.api], "n"):
        if body.get(name) is not None and not (type(body[name]) is int and 0 < body[name] < 10**8):
            raise Refusal(f"'{name}' must be a whole number above 0")
    tools = body.get("tools") or []
    if not isinstance(tools, list) or any(
        not isinstance(t, dict) or t.get("type") not in _OWN_TOOLS for t in tools
    ):
        raise Refusal("only tools that the agent runs itself are allowed, not the provider's")
    for part in _content_parts(body.get("messages") or body.get("input")):
        if _is_remote(part):
            raise Refusal("put files and images in the request itself: the size of a linked one is unknown")


def _content_parts(items: Any) -> Iterator[JsonObject]:
    for item in items if isinstance(items, list) else ():
        if isinstance(item, dict):
            yield item
            yield from _content_parts(item.get("content") or item.get("output"))


def _is_remote(part: JsonObject) -> bool:
    holders = [
        part,
        *(part[key] for key in ("image_url", "file", "source") if isinstance(part.get(key), dict)),
    ]
    links = [holder.get(key) for holder in holders for key in ("url", "image_url", "file_url", "file_id")]
    remote = any(isinstance(link, str) and not link.startswith("data:") for link in links)
    return remote or part.get("type") == "item_reference"


def output_limit(call: ModelCall) -> int | None:
    """The request's own limit. Embeddings have no output."""
    limits = [call.body[name] for name in _LIMIT_FIELDS[call.api] if call.body.get(name)]
    return 0 if call.api == "embeddings" else max(limits, default=None)


def limited(call: ModelCall, tokens: int) -> ModelCall:
    """The request with that output limit, under the name that it or else its provider uses."""
    names = _LIMIT_FIELDS[call.api]
    usual = names[-1:] if call.model.provider == "hermes" else names[:1]
    given = [name for name in names if call.body.get(name)]
    return evolve(
        call, body=call.body | {name: min(tokens, call.body.get(name) or tokens) for name in given or usual}
    )


def ceiling(call: ModelCall, output: int, earlier: Mapping[str, int]) -> Usage:
    """The most that a request can use. No tokeniser makes more tokens of a text than it has bytes.

    `earlier` holds the tokens behind each response that the request may build on by its id.
    """
    text = orjson.dumps(call.body)
    tokens = len(text) + (HIDDEN_PROMPT_TOKENS if call.body.get("tools") else HIDDEN_PROMPT_TOKENS // 10)
    if previous := call.body.get("previous_response_id"):
        if not isinstance(previous, str) or previous not in earlier:
            raise Refusal("'previous_response_id' must name a response from this episode")
        tokens += earlier[previous]
    written = tokens if b'"cache_control"' in text else 0
    for_an_hour = written if b'"1h"' in text else 0
    return Usage(tokens, output * (call.body.get("n") or 1), cache_write=written, cache_write_1h=for_an_hour)
