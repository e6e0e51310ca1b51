"""The JSON Schema of the agent protocol, generated from its message types."""

import json
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from attrs import NOTHING, fields, has

from lifekernel.protocol.messages import VERSION, AgentMessage, JsonObject, KernelMessage

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null", dict: "object"}


def protocol_schema() -> JsonObject:
    definitions: JsonObject = {}
    definitions["AgentMessage"] = _schema(AgentMessage, definitions)
    definitions["KernelMessage"] = _schema(KernelMessage, definitions)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Lifekernel agent protocol {VERSION}",
        "anyOf": [{"$ref": "#/$defs/AgentMessage"}, {"$ref": "#/$defs/KernelMessage"}],
        "$defs": definitions,
    }


def _schema(kind: Any, definitions: JsonObject) -> JsonObject:
    if kind is Any:
        return {}
    if isinstance(kind, UnionType):
        return {"anyOf": [_schema(option, definitions) for option in get_args(kind)]}
    if get_origin(kind) is tuple:
        return {"type": "array", "items": _schema(get_args(kind)[0], definitions)}
    if not has(kind):
        return {"type": _SCALARS[get_origin(kind) or kind]}
    tag = {"type": {"const": name}} if (name := getattr(kind, "type", None)) else {}
    definitions[kind.__name__] = {
        "description": cleandoc(kind.__doc__ or ""),
        "type": "object",
        "properties": tag | {field.name: _schema(field.type, definitions) for field in fields(kind)},
        "required": [*tag, *(field.name for field in fields(kind) if field.default is NOTHING)],
    }
    return {"$ref": f"#/$defs/{kind.__name__}"}


if __name__ == "__main__":
    print(json.dumps(protocol_schema(), indent=2))
