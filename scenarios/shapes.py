"""The pieces from which the JSON Schemas of scenario files are built.

The schemas are for editors, whose YAML makes numbers and truth values of scalars that we read as text. So a
scalar of any type will do wherever one may stand.
"""

from collections.abc import Iterable, Mapping

from lifekernel.protocol.messages import JsonObject

SCALAR: JsonObject = {"type": ["string", "number", "boolean", "null"]}
BLANK: JsonObject = {"type": "null"}


def document(
    title: str, shape: JsonObject, definitions: Mapping[str, JsonObject] | None = None
) -> JsonObject:
    """Draft 7 is the one that every editor knows."""
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": title}
    return heading | shape | ({"definitions": dict(definitions)} if definitions else {})


def ref(name: str) -> JsonObject:
    return {"$ref": f"#/definitions/{name}"}


def noted(description: str, shape: JsonObject = SCALAR) -> JsonObject:
    """With words for the editor to show. Draft 7 ignores whatever stands beside a `$ref`."""
    return {"description": description} | ({"allOf": [shape]} if "$ref" in shape else shape)


def choice(words: Iterable[str]) -> JsonObject:
    return {"enum": list(words)}


def either(*shapes: JsonObject) -> JsonObject:
    return {"anyOf": list(shapes)}


def some(item: JsonObject) -> JsonObject:
    """A list, or one item alone, or nothing."""
    return either({"type": "array", "items": either(item, BLANK)}, item, BLANK)


def named(value: JsonObject) -> JsonObject:
    """A mapping whose keys the author chooses."""
    return {"type": ["object", "null"], "additionalProperties": value}


def keys(required: Mapping[str, JsonObject], optional: Mapping[str, JsonObject] | None = None) -> JsonObject:
    """A mapping with these keys and no others."""
    shape = {"properties": {**required, **(optional or {})}, "additionalProperties": False}
    return shape | (
        {"type": "object", "required": list(required)} if required else {"type": ["object", "null"]}
    )
