"""Typed records to and from JSON."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn, TypeVar, get_args

import cattrs
import orjson
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from lifekernel.protocol.errors import AgentFault, suggest
from lifekernel.protocol.messages import AgentMessage, JsonObject, Message, Move, Prompt, Result, Start, Tool
from lifekernel.protocol.suite import Cast

T = TypeVar("T")

MAX_DEPTH = 64
TURNS: dict[str, type[Move | Prompt]] = {kind.type: kind for kind in get_args(Move | Prompt)}
_CONTAINERS = (dict, list)
_AGENT_MESSAGES: dict[str, type[AgentMessage]] = {kind.type: kind for kind in get_args(AgentMessage)}


class _WrongType(TypeError):
    pass


def _exactly(expected: str, *kinds: type) -> Callable[[Any, Any], Any]:
    """A hook that checks where cattrs would coerce: `str(None)` must not pass for text."""

    def check(value: Any, _: Any) -> Any:
        if type(value) not in kinds:
            raise _WrongType(f"expected {expected}")
        return value

    return check


def _result(result: Result) -> JsonObject:
    if result.error is None:
        return {"id": result.id, "ok": True, "value": result.value}
    return {"id": result.id, "ok": False, "error": unstructure(result.error)}


class _Toolset(NamedTuple):
    tools: tuple[Tool, ...]
    plain: list[JsonObject]
    text: str


class _LastToolset:
    """The tool list is most of an episode's bytes, and nearly always the one that the last episode had."""

    def __init__(self) -> None:
        self._last = _Toolset((), [], "[]")

    def of(self, tools: tuple[Tool, ...]) -> _Toolset:
        last = self._last
        if tools is not last.tools:
            plain = [unstructure(tool) for tool in tools]
            last = self._last = _Toolset(tools, plain, orjson.dumps(plain).decode())
        return last

    def read(self, text: str, _: object) -> tuple[Tool, ...]:
        last = self._last
        if text != last.text:
            last = self.of(tuple(structure(tool, Tool) for tool in orjson.loads(text)))
        return last.tools


_toolset = _LastToolset()
_converter = cattrs.Converter()
_converter.register_structure_hook(str, _exactly("a string", str))
_converter.register_structure_hook(int, _exactly("a whole number", int))
_converter.register_structure_hook(bool, _exactly("true or false", bool))
_converter.register_structure_hook(str | int, _exactly("a string", str, int))
_converter.register_structure_hook_func(lambda kind: kind == JsonObject, _exactly("an object", dict))
# Free-form JSON is already plain, and copying it would be most of the cost of a message.
_converter.register_unstructure_hook_func(lambda kind: kind is Any or kind == JsonObject, lambda value: value)
_converter.register_unstructure_hook(Result, _result)
# On the bus the tools are one string, which can be recognised without being parsed.
_as_text = override(unstruct_hook=lambda tools: _toolset.of(tools).text, struct_hook=_toolset.read)
_as_list = override(unstruct_hook=lambda tools: _toolset.of(tools).plain)
_converter.register_structure_hook(Cast, make_dict_structure_fn(Cast, _converter, tools=_as_text))
_converter.register_unstructure_hook(Cast, make_dict_unstructure_fn(Cast, _converter, tools=_as_text))
_converter.register_unstructure_hook(Start, make_dict_unstructure_fn(Start, _converter, tools=_as_list))


def unstructure(record: object) -> Any:
    """A typed record as plain data."""
    return _converter.unstructure(record)


def structure(data: object, kind: type[T]) -> T:
    """Plain data as a typed record. Fields that the record lacks are ignored."""
    return _converter.structure(data, kind)


def to_wire(message: Message) -> JsonObject:
    return {"type": message.type, **unstructure(message)}


def encode(message: Message) -> tuple[JsonObject, bytes]:
    """A message as plain data, and as the JSON of that."""
    wire = to_wire(message)
    if isinstance(message, Start):
        return wire, orjson.dumps(wire | {"tools": orjson.Fragment(_toolset.of(message.tools).text)})
    return wire, orjson.dumps(wire)


def decode(line: bytes) -> AgentMessage:
    """Read one message from an agent, trusting nothing in it."""
    data = _parse(line)
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise AgentFault(f'a message must be an object with a "type": {_excerpt(line)}')
    if name not in _AGENT_MESSAGES:
        raise AgentFault(f"unknown message type ({suggest(name, _AGENT_MESSAGES)}): {_excerpt(line)}")
    if depth_exceeds(data, MAX_DEPTH):
        raise AgentFault(f"a message is nested more than {MAX_DEPTH} deep: {_excerpt(line)}")
    if name == "calls" and not isinstance(data.get("calls", []), list):
        raise AgentFault(f"bad 'calls' message (expected a list at calls.calls): {_excerpt(line)}")
    try:
        return structure(data, _AGENT_MESSAGES[name])
    except cattrs.BaseValidationError as error:
        cause = cattrs.transform_error(error, name, _describe)[0].replace(" @ ", " at ")
        raise AgentFault(f"bad '{name}' message ({cause}): {_excerpt(line)}") from None


def _parse(line: bytes) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError as error:
        try:
            # JavaScript escapes half a surrogate pair when it cuts a string through an emoji. That is
            # valid JSON, though not valid Unicode, and it should cost a character and not the episode.
            data = json.loads(line.decode(), parse_constant=_refuse)
            return orjson.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
        except (ValueError, RecursionError):
            raise AgentFault(f"broken JSON ({error.msg}): {_excerpt(line)}") from None


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


def depth_exceeds(data: object, depth: int) -> bool:
    """Level by level, because a call for each value would be the dearest part of a model's request."""
    level: list[Any] = [data] if isinstance(data, _CONTAINERS) else []
    while level and depth:
        depth -= 1
        level = [
            child
            for each in level
            for child in (each.values() if isinstance(each, dict) else each)
            if isinstance(child, _CONTAINERS)
        ]
    return bool(level)


def _describe(error: BaseException, _: object) -> str:
    if isinstance(error, _WrongType):
        return str(error)
    return "missing field" if isinstance(error, KeyError) else "wrong shape"


def _excerpt(line: bytes) -> str:
    return line[:200].decode(errors="replace").strip() + ("..." if len(line) > 200 else "")
