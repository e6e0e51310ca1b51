"""A call of a model, and what came of one attempt at it."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from attrs import Factory, frozen

from lifekernel.protocol.messages import JsonObject

Api: TypeAlias = Literal["chat", "responses", "embeddings", "messages"]
Role: TypeAlias = Literal["agent", "user", "judge"]

PATHS: Mapping[Api, str] = {
    "chat": "/chat/completions",
    "responses": "/responses",
    "embeddings": "/embeddings",
    "messages": "/messages",
}
SPOKEN: Mapping[str, tuple[Api, ...]] = {
    "openai": ("chat", "responses", "embeddings"),
    "anthropic": ("messages",),
    "cerebras": ("chat",),
    "hermes": ("chat",),
}
"""The APIs of each provider. The first is the one for a conversation."""


class Refusal(Exception):
    """A request that is not passed on. The agent gets it as an HTTP error."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


@frozen
class Model:
    provider: str
    name: str

    def __str__(self) -> str:
        return f"{self.provider}/{self.name}"


@frozen
class ModelCall:
    model: Model
    api: Api
    body: JsonObject
    headers: dict[str, str] = Factory(dict)


@frozen
class Usage:
    """Tokens, counted one way for every provider: `input` includes the cached, and `output` the reasoning."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0
    cache_write_1h: int = 0
    reasoning: int = 0


@frozen
class Attempt:
    """`answered` and `refused` go to the caller. The rest are the provider's failures: `retry` may mend by
    itself, `failed` will not for this call, and `halt` will not for any."""

    result: Literal["answered", "refused", "retry", "failed", "halt"]
    status: int = 0
    body: str = ""
    """JSON, or if `streamed`, server-sent events."""
    streamed: bool = False
    usage: Usage | None = None
    billed: bool = False
    """Whether the provider may have charged for it, though it reported no usage."""
    truncated: bool = False
    """Whether the reply stopped at its output limit."""
    response_id: str = ""
    problem: str = ""
    retry_after: float | None = None
    hung: bool = False
