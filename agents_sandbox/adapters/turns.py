"""What a model said, once it is read."""

from __future__ import annotations

import ast
import json
import re
from typing import Any, NamedTuple

MAX_DEPTH = 32

_TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_CONSTANTS = {"true": True, "false": False, "null": None}


class Malformed(Exception):
    """An attempt at a call that cannot be read. Nothing in that turn is run, and it is no reply."""


class ToolCall(NamedTuple):
    name: str
    arguments: dict[str, Any]


class Turn(NamedTuple):
    text: str
    calls: list[ToolCall]
    reasoning: str = ""


def tool_call(name: object, arguments: object) -> ToolCall:
    if not isinstance(name, str) or not _TOOL_NAME.fullmatch(name.strip()):
        raise Malformed("a call must name one of the tools")
    # Some servers decode the arguments, most encode them once, and a few twice.
    for _ in range(2):
        if isinstance(arguments, str):
            arguments = literal(arguments) if arguments.strip() else None
    if not isinstance(arguments, (dict, type(None))):
        raise Malformed("the arguments must be a JSON object")
    return ToolCall(name.strip(), _checked(arguments or {}, MAX_DEPTH))


def literal(text: str) -> Any:
    """JSON, or the same thing as Python would print it. Nothing is evaluated, and nothing is completed."""
    try:
        try:
            return json.loads(text, strict=False, object_pairs_hook=_unique)
        except ValueError:
            return _from_python(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise Malformed("it is not valid JSON") from None


def _from_python(node: ast.expr | None) -> Any:
    if isinstance(node, ast.Dict):
        return _unique(
            [(_from_python(key), _from_python(value)) for key, value in zip(node.keys, node.values)]
        )
    if isinstance(node, (ast.List, ast.Tuple)):
        return [_from_python(item) for item in node.elts]
    if isinstance(node, ast.Name) and node.id in _CONSTANTS:
        return _CONSTANTS[node.id]
    if isinstance(node, (ast.Constant, ast.UnaryOp)):
        return ast.literal_eval(node)
    raise ValueError


def _unique(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    found = dict(pairs)
    if any(found[key] != value and value == value for key, value in pairs):
        raise Malformed("a key is given twice, with different values")
    return found


def _checked(value: Any, depth: int) -> Any:
    """Refuse what the protocol could not carry."""
    if isinstance(value, (dict, list)):
        if depth == 0 or (isinstance(value, dict) and not all(isinstance(key, str) for key in value)):
            raise Malformed("the arguments must be plain JSON, and not deeply nested")
        for item in value.values() if isinstance(value, dict) else value:
            _checked(item, depth - 1)
    elif not (
        value is None or isinstance(value, str) or (isinstance(value, (int, float)) and abs(value) < 1e300)
    ):
        raise Malformed("it is not valid JSON")
    return value
