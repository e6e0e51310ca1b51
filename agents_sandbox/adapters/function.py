"""An agent that is one function, `(history, tools) -> turn`, in OpenAI's message form."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from lifekernel.agents_sandbox.adapters.loop import ModelAgent
from lifekernel.agents_sandbox.adapters.openai import Chat


def function_agent(function: Callable[..., object], finish: Callable[[object], object]) -> ModelAgent:
    """`finish` awaits what the function returns, if that needs it."""

    class Function(Chat):
        def complete(self, messages: list[dict[str, Any]], tools: list[dict[str, Any]]) -> dict[str, Any]:
            # The function gets copies, so that it may trim or add to them as it likes.
            return _choice(_plain(finish(function(deepcopy(messages), deepcopy(tools)))))

    return ModelAgent(Function)


def _choice(turn: object) -> dict[str, Any]:
    """A whole completion, one of its choices, a message or a reply's text, as a choice."""
    if isinstance(turn, str):
        return {"message": {"content": turn}}
    if not isinstance(turn, dict):
        raise TypeError(f"the agent's function must return an assistant message, not {turn!r}")
    if turn.get("choices"):
        return _choice(turn["choices"][0])
    return turn if isinstance(turn.get("message"), dict) else {"message": turn}


def _plain(value: Any) -> Any:
    """The SDKs' models and the user's own dataclasses, as dicts."""
    if hasattr(value, "model_dump"):
        return value.model_dump()
    if hasattr(value, "__dataclass_fields__"):
        value = {name: getattr(value, name) for name in value.__dataclass_fields__}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, (list, tuple)) else value
