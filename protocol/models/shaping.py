"""Making a request one whose cost has a ceiling, before it goes to a provider."""

import re
from collections.abc import Iterator
from typing import Any

import orjson
from attrs import evolve

from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.models.calls import ModelCall, Refusal, Usage

HIDDEN_PROMPT_TOKENS = 1000
"""A provider adds text of its own to a prompt, most of it to explain tools."""
MIN_OUTPUT_TOKENS = 256
"""The last of the money buys a call with a lower output limit than it asked for, down to this."""
MAX_OUTPUT_TOKENS = 1_000_000
MAX_CHOICES = 128

_LIMIT_FIELDS = {
    "chat": ("max_completion_tokens", "max_tokens"),
    "responses": ("max_output_tokens",),
    "messages": ("max_tokens",),
    "embeddings": (),
}
# Each of these runs something at the provider, or picks another model or tariff. That would be spend
# that no token count shows, and for a search, a way out of the sandbox.
_UNMETERED_FIELDS = (
    *("audio", "background", "best_of", "container", "conversation", "enable_search", "fallbacks"),
    *("inference_geo", "mcp_servers", "models", "n_cmpl", "n_predict", "plugins", "prediction", "prompt"),
    *("search_parameters", "speed", "web_search_options"),
)
_PLAIN_TIERS = (None, "auto", "default", "standard_only")
_OWN_TOOLS = (None, "function", "custom")
# A link hides its size, and a hundred bytes of a compressed image can be thousands of tokens.
_NOT_TEXT = re.compile("image|file|document|audio|video|item_reference")


def check(call: ModelCall) -> None:
    """Raises `Refusal` if the request alone does not bound what it costs."""
    body = call.body
    for name in _UNMETERED_FIELDS:
        if body.get(name):
            raise Refusal(f"'{name}' cannot be metered, so the gateway does not pass it on")
    if "compact" in str(body.get("context_management")):
        raise Refusal("compaction at the provider cannot be metered")
    if body.get("service_tier") not in _PLAIN_TIERS:
        raise Refusal("only the standard 'service_tier' is metered")
    for name, most in (
        dict.fromkeys(_LIMIT_FIELDS[call.api], MAX_OUTPUT_TOKENS) | {"n": MAX_CHOICES}
    ).items():
        if body.get(name) is not None and not (type(body[name]) is int and 0 < body[name] <= most):
            raise Refusal(f"'{name}' must be a whole number from 1 to {most}")
    tools = body.get("tools") or []
    if not isinstance(tools, list) or any(
        not isinstance(t, dict) or t.get("type") not in _OWN_TOOLS for t in tools
    ):
        raise Refusal("only tools that the agent runs itself are allowed, not the provider's")
    parts = _content_parts([{"content": body.get(name)} for name in ("messages", "input")])
    if any(_NOT_TEXT.search(str(part.get("type"))) for part in parts):
        raise Refusal("only text can be metered, not images, files, sound or references to stored items")


def _content_parts(items: Any) -> Iterator[JsonObject]:
    for item in items if isinstance(items, list) else ():
        if isinstance(item, dict):
            yield item
            yield from _content_parts(item.get("content"))
            yield from _content_parts(item.get("output"))


def output_limits(call: ModelCall, default: int) -> tuple[int, int]:
    """The limit that the request wants, and the lowest that it can be sent with."""
    if call.api == "embeddings":
        return 0, 0
    wanted = max(
        (call.body[name] for name in _LIMIT_FIELDS[call.api] if call.body.get(name)), default=default
    )
    # Anthropic refuses a limit that leaves no room after thinking, and the agent would get the blame.
    thinking = call.body.get("thinking")
    budget = thinking.get("budget_tokens") if isinstance(thinking, dict) else None
    room = budget if type(budget) is int and 0 < budget < wanted else 0
    return wanted, min(wanted, room + MIN_OUTPUT_TOKENS)


def limited(call: ModelCall, tokens: int) -> ModelCall:
    """The request with that output limit, under the name that it or else its provider uses."""
    names = _LIMIT_FIELDS[call.api]
    usual = names[-1:] if call.model.provider == "hermes" else names[:1]
    given = [name for name in names if call.body.get(name)]
    return evolve(
        call, body=call.body | {name: min(tokens, call.body.get(name) or tokens) for name in given or usual}
    )


def prompt_ceilings(call: ModelCall, earlier: int) -> list[Usage]:
    """The most that a prompt can be, under each tariff that may apply to it.

    No tokeniser makes more tokens of a text than it has bytes. `earlier` are those that it builds on.
    """
    text = orjson.dumps(call.body)
    hidden = HIDDEN_PROMPT_TOKENS if call.body.get("tools") else HIDDEN_PROMPT_TOKENS // 10
    tokens = len(text) + hidden + earlier
    for_an_hour = tokens if b'"ttl":"1h"' in text else 0
    return [Usage(tokens), Usage(tokens, cache_write=tokens, cache_write_1h=for_an_hour)]
