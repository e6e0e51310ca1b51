"""Anthropic's Messages API, with native tool use and prompt caching."""

from __future__ import annotations

from typing import Any

from lifekernel.agents_sandbox.adapters.gateway import post
from lifekernel.agents_sandbox.adapters.loop import ModelAgent, result_text
from lifekernel.agents_sandbox.adapters.turns import Malformed, Turn, tool_call

_CACHED = {"cache_control": {"type": "ephemeral"}}


def read_message(message: dict[str, Any]) -> Turn:
    def blocks(kind: str) -> list[dict[str, Any]]:
        return [block for block in message["content"] if block.get("type") == kind]

    if blocks("tool_use") and message.get("stop_reason") == "max_tokens":
        raise Malformed("it was cut off at the token limit")
    return Turn(
        "".join(block["text"] for block in blocks("text")).strip(),
        [tool_call(block.get("name"), block.get("input")) for block in blocks("tool_use")],
        "\n".join(block["thinking"] for block in blocks("thinking")),
    )


class Messages:
    def __init__(self, system: str, tools: list[dict[str, Any]]) -> None:
        self._fixed: dict[str, Any] = {"system": system}
        if tools:
            self._fixed["tools"] = [
                {"name": tool["name"], "description": tool["description"], "input_schema": tool["parameters"]}
                for tool in tools
            ]
        self._messages: list[dict[str, Any]] = []

    def add_user(self, text: str) -> None:
        self._add("user", [{"type": "text", "text": text.strip() or "(nothing)"}])

    def add_results(self, turn: Turn, results: list[dict[str, Any]]) -> None:
        ids = [block["id"] for block in self._messages[-1]["content"] if block["type"] == "tool_use"]
        blocks = [
            {
                "type": "tool_result",
                "tool_use_id": id,
                "content": result_text(result),
                "is_error": not result["ok"],
            }
            for id, result in zip(ids, results)
        ]
        self._add("user", blocks)

    def ask(self) -> Turn:
        *earlier, last = self._messages
        marked = {"role": "user", "content": [*last["content"][:-1], {**last["content"][-1], **_CACHED}]}
        # The gateway supplies max_tokens, from --max-output-tokens.
        message = post("/messages", {**self._fixed, "messages": [*earlier, marked]})
        # Thinking goes back whole. Empty text would be refused, and so would a call that gets no result.
        blocks = [
            block for block in message["content"] if block.get("type") != "text" or block["text"].strip()
        ]
        try:
            turn = read_message(message)
        except Malformed:
            self._add("assistant", [block for block in blocks if block.get("type") == "text"])
            raise
        self._add("assistant", blocks if turn.calls or turn.text else [])
        return turn

    def _add(self, role: str, blocks: list[dict[str, Any]]) -> None:
        if self._messages and self._messages[-1]["role"] == role:
            self._messages[-1]["content"] += blocks
        elif blocks:
            self._messages.append({"role": role, "content": blocks})


def build_agent() -> ModelAgent:
    return ModelAgent(Messages)
