"""Chat completions with native tool calls: OpenAI, Cerebras and every compatible server."""

from __future__ import annotations

import json
from typing import Any

from lifekernel.agents_sandbox.adapters.gateway import post
from lifekernel.agents_sandbox.adapters.loop import ModelAgent, result_text
from lifekernel.agents_sandbox.adapters.tags import read_tags
from lifekernel.agents_sandbox.adapters.turns import Malformed, Turn, tool_call


def text_of(message: dict[str, Any]) -> str:
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, list):
        return "".join(str(part.get("text") or "") for part in content if isinstance(part, dict))
    return str(content)


def read_message(message: dict[str, Any], finish_reason: object = None) -> Turn:
    entries = message.get("tool_calls") or (
        [{"function": message["function_call"]}] if message.get("function_call") else []
    )
    if entries and finish_reason == "length":
        raise Malformed("it was cut off at the token limit")
    functions = [entry.get("function") if isinstance(entry, dict) else None for entry in entries]
    if not all(isinstance(function, dict) for function in functions):
        raise Malformed("a call must name one of the tools")
    calls = [tool_call(each.get("name"), each.get("arguments")) for each in functions if each is not None]
    said = read_tags(text_of(message))
    if said.calls and not calls:
        raise Malformed("a tool call was written as text; use the tool-calling interface")
    return Turn(
        said.text,
        calls,
        said.reasoning or str(message.get("reasoning_content") or message.get("reasoning") or ""),
    )


class Chat:
    def __init__(self, system: str, tools: list[dict[str, Any]]) -> None:
        self._tools = [{"type": "function", "function": tool} for tool in tools]
        self._messages: list[dict[str, Any]] = [{"role": "system", "content": system}]
        self._ids: list[str] = []

    def add_user(self, text: str) -> None:
        self._messages.append({"role": "user", "content": text})

    def add_results(self, turn: Turn, results: list[dict[str, Any]]) -> None:
        for id, result in zip(self._ids[-len(results) :], results):
            self._messages.append({"role": "tool", "tool_call_id": id, "content": result_text(result)})

    def complete(self, messages: list[dict[str, Any]], tools: list[dict[str, Any]]) -> dict[str, Any]:
        """The model's choice: its `message`, and its `finish_reason`."""
        request = {"messages": messages, **({"tools": tools} if tools else {})}
        return dict(post("/chat/completions", request)["choices"][0])

    def ask(self) -> Turn:
        choice = self.complete(self._messages, self._tools)
        message = choice.get("message") or {}
        # Only what every server takes is sent back: not its reasoning, and no call that was unreadable.
        said: dict[str, Any] = {"role": "assistant", "content": text_of(message) or "(nothing usable)"}
        self._messages.append(said)
        turn = read_message(message, choice.get("finish_reason"))
        if turn.calls:
            given = message.get("tool_calls") or [{}]
            said["content"] = turn.text or None
            said["tool_calls"] = [self._replayed(entry, *call) for entry, call in zip(given, turn.calls)]
        return turn

    def _replayed(self, entry: dict[str, Any], name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        id = entry.get("id")
        self._ids.append(
            id if isinstance(id, str) and id and id not in self._ids else f"call{len(self._ids):05}"
        )
        function = {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False)}
        # Gemini signs its calls here, and refuses a history without the signatures.
        signature = {"extra_content": entry["extra_content"]} if "extra_content" in entry else {}
        return {"id": self._ids[-1], "type": "function", "function": function, **signature}


def build_agent() -> ModelAgent:
    return ModelAgent(Chat)
