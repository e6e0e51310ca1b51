"""Reading `<tool_call>` and `<think>` tags in a model's text.

A call inside reasoning is a draft, and is not run. JSON with no tags around it is only text. If any call in
a turn is unreadable, the whole turn is: the good calls may have depended on it.
"""

from __future__ import annotations

import re
from typing import Any

from lifekernel.agents_sandbox.adapters.turns import Malformed, ToolCall, Turn, literal, tool_call

_TAG = re.compile(
    r"(?<!`)<(/?)(think|thinking|tool_call)>|<(/?)(think|thinking|tool_call)>(?!`)", re.IGNORECASE
)
_BROKEN_TAG = re.compile(r"(?<!`)<[\s/|]*tool[_ -]?calls?\b|<tool\w*\s*\Z", re.IGNORECASE)
_THOUGHT_END = re.compile(r"</think(?:ing)?>|\Z", re.IGNORECASE)
_DECORATION = re.compile(r"(?:[\s,]|```[A-Za-z]*)*")
_CALL_END = re.compile(r"</tool_call>|(?=<tool_call>)|\Z", re.IGNORECASE)
_TOKEN = re.compile(r""""[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[][{}"']""", re.DOTALL)
_NAME_KEYS = ("name", "tool")
_ARGUMENT_KEYS = ("arguments", "args", "parameters")


def read_tags(text: str) -> Turn:
    prose: list[str] = []
    thoughts: list[str] = []
    calls: list[ToolCall] = []
    problem: Malformed | None = None
    at = 0
    while tag := _TAG.search(text, at):
        prose.append(text[at : tag.start()])
        closing, is_call, at = tag[0].startswith("</"), "tool_call" in tag[0].lower(), tag.end()
        if not is_call and closing:
            # The chat template opened the thought, so all that came before was reasoning.
            prose, thoughts, calls, problem = [], [text[: tag.start()]], [], None
        elif not is_call:
            end = _THOUGHT_END.search(text, at)
            assert end is not None
            thoughts.append(text[at : end.start()])
            at = end.end()
        elif problem is None:
            try:
                found, at = ([], at) if closing and calls else _read_block(text, at, closing)
                calls += found
            except Malformed as error:
                problem = error
    if problem is not None:
        raise problem
    said = _unfenced([*prose, text[at:]], bool(calls))
    if _BROKEN_TAG.search(said):
        raise Malformed("a call must be between <tool_call> and </tool_call>, written just so")
    return Turn(said, calls, "\n".join(thoughts).strip())


def _read_block(text: str, at: int, closing: bool) -> tuple[list[ToolCall], int]:
    if closing:
        raise Malformed("</tool_call> has no <tool_call> before it")
    calls: list[ToolCall] = []
    while True:
        decoration = _DECORATION.match(text, at)
        assert decoration is not None
        at = decoration.end()
        if end := _CALL_END.match(text, at):
            if not calls:
                raise Malformed("<tool_call> is empty")
            return calls, end.end()
        stop = _value_end(text, at)
        value, at = literal(text[at:stop]), stop
        calls += [_call(each) for each in (value if isinstance(value, list) else [value])]


def _value_end(text: str, at: int) -> int:
    """Where the object or list at `at` ends. Brackets and tags inside its strings count for nothing."""
    if text[at] not in "{[":
        raise Malformed("<tool_call> must hold a JSON object and nothing else")
    depth = 0
    for token in _TOKEN.finditer(text, at):
        if token[0] in "\"'":
            break
        depth += (token[0] in "{[") - (token[0] in "}]")
        if depth == 0:
            return token.end()
    raise Malformed("the JSON is cut off")


def _call(value: Any) -> ToolCall:
    if isinstance(value, dict) and isinstance(value.get("function"), dict):
        value = value["function"]
    if not isinstance(value, dict):
        raise Malformed("a call must be a JSON object")
    names, arguments = ([value[key] for key in keys if key in value] for keys in (_NAME_KEYS, _ARGUMENT_KEYS))
    if len(names) != 1 or len(arguments) > 1 or value.keys() - {*_NAME_KEYS, *_ARGUMENT_KEYS, "id", "type"}:
        raise Malformed("a call has the tool's name and its arguments, and no other keys")
    return tool_call(names[0], arguments[0] if arguments else None)


def _unfenced(prose: list[str], had_calls: bool) -> str:
    """A code fence that held only calls is no part of what was said."""
    text = "".join(prose)
    return (re.sub(r"```[A-Za-z]*\s*```", "", text) if had_calls else text).strip()
