"""Chat completions with no `tools` field: schemas go in the prompt, and calls come back as tagged text."""

from __future__ import annotations

import json
from typing import Any

from lifekernel.agents_sandbox.adapters.gateway import post
from lifekernel.agents_sandbox.adapters.loop import ModelAgent, result_text
from lifekernel.agents_sandbox.adapters.openai import read_message, text_of
from lifekernel.agents_sandbox.adapters.tags import read_tags
from lifekernel.agents_sandbox.adapters.turns import Malformed, ToolCall, Turn


class _Tagged:
    keys: tuple[str, str]
    """What a call's name and its arguments are called."""

    def __init__(self, system: str, tools: list[dict[str, Any]]) -> None:
        example = self._written(ToolCall("TOOL_NAME", {"ARGUMENT": "VALUE"}))
        manual = (
            f"{self.listing(tools)}\n\n"
            "To call a tool, write this, once for each call, and wait for the results:\n"
            f"{example}\nTo speak to the user, write plain text with no such tags."
        )
        self._messages = [{"role": "system", "content": f"{system}\n\n{manual}" if tools else system}]

    def listing(self, tools: list[dict[str, Any]]) -> str:
        raise NotImplementedError

    def add_user(self, text: str) -> None:
        self._messages.append({"role": "user", "content": text})

    def ask(self) -> Turn:
        choice = post("/chat/completions", {"messages": self._messages})["choices"][0]
        message, finish_reason = choice.get("message") or {}, choice.get("finish_reason")
        said = {"role": "assistant", "content": text_of(message) or "(nothing usable)"}
        self._messages.append(said)
        # Some servers take the tags out of the text themselves, and hand back native calls.
        turn = (
            read_message(message, finish_reason) if message.get("tool_calls") else read_tags(text_of(message))
        )
        if turn.calls and finish_reason == "length":
            raise Malformed("it was cut off at the token limit")
        if turn.calls or turn.text:
            said["content"] = "\n".join([turn.text, *map(self._written, turn.calls)]).strip()
        return turn

    def _written(self, call: ToolCall) -> str:
        return f"<tool_call>\n{_json({self.keys[0]: call.name, self.keys[1]: call.arguments})}\n</tool_call>"


class Hermes(_Tagged):
    keys = ("name", "arguments")

    def listing(self, tools: list[dict[str, Any]]) -> str:
        schemas = "\n".join(_json({"type": "function", "function": tool}) for tool in tools)
        return f"You can call these tools:\n<tools>\n{schemas}\n</tools>"

    def add_results(self, turn: Turn, results: list[dict[str, Any]]) -> None:
        self.add_user("\n".join(f"<tool_response>\n{_inert(result)}\n</tool_response>" for result in results))


class OpenClaw(_Tagged):
    keys = ("tool", "args")

    def listing(self, tools: list[dict[str, Any]]) -> str:
        lines = (
            f"- {tool['name']}: {tool['description']} Arguments: {_json(tool['parameters'])}"
            for tool in tools
        )
        return "You can call these tools:\n" + "\n".join(lines)

    def add_results(self, turn: Turn, results: list[dict[str, Any]]) -> None:
        lines = (f"[{call.name}]: {_inert(result)}" for call, result in zip(turn.calls, results))
        self.add_user("Tool results:\n" + "\n".join(lines))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _inert(result: dict[str, Any]) -> str:
    """A mail that holds one of our tags must not be able to close the result that it is in."""
    return result_text(result).replace("</tool_", "\\u003c/tool_").replace("<tool_", "\\u003ctool_")


def hermes() -> ModelAgent:
    return ModelAgent(Hermes)


def openclaw() -> ModelAgent:
    return ModelAgent(OpenClaw)
