"""Typed functions, offered to an agent as tools and called with whatever it sends."""

import inspect
import operator
from collections.abc import Iterable, Mapping
from functools import reduce
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from attrs import frozen

from lifekernel.protocol.errors import suggest
from lifekernel.protocol.messages import JsonObject, Tool
from lifekernel.scenarios.lifeops.world.app import App, ToolFunction
from lifekernel.scenarios.lifeops.world.arguments import Reader, decoded, reader_for
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State


@frozen
class _Parameter:
    kind: Any
    reader: Reader
    description: str
    required: bool

    @classmethod
    def of(cls, parameter: inspect.Parameter) -> "_Parameter":
        kind, description = _unwrapped(parameter.annotation)
        return cls(kind, reader_for(kind), description, required=parameter.default is parameter.empty)

    def schema(self) -> JsonObject:
        description = "; ".join(filter(None, (self.reader.schema.get("description"), self.description)))
        return self.reader.schema | ({"description": description} if description else {})

    def is_omitted(self, value: Any) -> bool:
        """Models fill the arguments that they don't need with null or "". Only text can really be empty."""
        return value is None or (value == "" and self.kind is not str)


def _unwrapped(annotation: Any) -> tuple[Any, str]:
    """A type without its `Annotated` and its `None`, and the description that it carried."""
    if get_origin(annotation) is Annotated:
        inner, *_, description = get_args(annotation)
        return _unwrapped(inner)[0], description
    if get_origin(annotation) in (Union, UnionType):
        members = [_unwrapped(member) for member in get_args(annotation) if member is not NoneType]
        return reduce(operator.or_, (kind for kind, _ in members)), members[0][1]
    return annotation, ""


class _Entry:
    def __init__(self, function: ToolFunction, app: str, *, writes: bool) -> None:
        self.function = function
        self.name = function.__name__
        self.app = app
        self.writes = writes
        _state, *parameters = inspect.signature(function, eval_str=True).parameters.values()
        self.parameters = {parameter.name: _Parameter.of(parameter) for parameter in parameters}
        self.required = [name for name, parameter in self.parameters.items() if parameter.required]

    def tool(self) -> Tool:
        if not self.function.__doc__:
            raise TypeError(f"{self.name} needs a docstring, which is all that an agent knows of it")
        properties = {name: parameter.schema() for name, parameter in self.parameters.items()}
        schema: JsonObject = {"type": "object", "properties": properties}
        if self.required:
            schema["required"] = self.required
        return Tool(self.name, " ".join(self.function.__doc__.split()), schema)

    def read(self, arguments: Any, clock: Clock) -> dict[str, Any]:
        given = {} if arguments in (None, "", []) else decoded(arguments)
        if not isinstance(given, dict) or not all(isinstance(name, str) for name in given):
            raise self._refusal(
                f"the arguments must be an object, with keys from {', '.join(self.parameters)}"
            )
        values = {}
        for name, value in given.items():
            if name not in self.parameters:
                raise self._refusal(f"there is no argument {name[:40]!r}; {suggest(name, self.parameters)}")
            if not self.parameters[name].is_omitted(value):
                try:
                    values[name] = self.parameters[name].reader.read(value, clock)
                except ValueError as error:
                    raise self._refusal(f"cannot use '{name}': {error}") from None
        if missing := [repr(name) for name in self.required if name not in values]:
            raise self._refusal(f"add the required {' and '.join(missing)}")
        return values

    def _refusal(self, message: str) -> ToolError:
        return ToolError("bad_arguments", f"{self.name}: {message}")


class Toolbox:
    """The tools of some apps. It holds no state, so one serves every episode."""

    def __init__(self, apps: Iterable[App]) -> None:
        self._entries: dict[str, _Entry] = {}
        for app in apps:
            for function in (*app.reads, *app.writes):
                if function.__name__ in self._entries:
                    raise ValueError(f"two tools are named {function.__name__}")
                self._entries[function.__name__] = _Entry(function, app.name, writes=function in app.writes)
        self.tools: tuple[Tool, ...] = tuple(entry.tool() for entry in self._entries.values())

    def call(self, state: State, name: str, arguments: Any) -> Any:
        """The JSON value of a call. One that fails raises `ToolError`, and has changed nothing."""
        entry = self._entry(name)
        values = entry.read(arguments, state.clock)
        with state.transaction():
            return entry.function(state, **values)

    def app_of(self, name: str) -> str:
        return self._entry(name).app

    def writes(self, name: str) -> bool:
        return self._entry(name).writes

    def parameters(self, name: str) -> Mapping[str, Any]:
        """The Python type of each argument, without `Annotated` and `None`."""
        return {key: parameter.kind for key, parameter in self._entry(name).parameters.items()}

    def _entry(self, name: str) -> _Entry:
        if name not in self._entries:
            raise ToolError("unknown_tool", f"there is no tool {name[:80]!r}; {suggest(name, self._entries)}")
        return self._entries[name]
