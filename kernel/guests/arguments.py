"""Reading what a person types as a tool's arguments: a JSON object, or `key=value` pairs."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import orjson

from lifekernel.protocol.messages import JsonObject

_KEY = re.compile(r"([A-Za-z_][\w.]*)=")
_NEXT_KEY = re.compile(r"\s+(?=[A-Za-z_][\w.]*=)|\s*$")
_SINGLE_QUOTED = re.compile(r"'(.*?)'(?=\s|$)", re.DOTALL)


class Unreadable(Exception):
    """A line that is sent nowhere, and so costs no turn."""


def looks_like_arguments(text: str) -> bool:
    return text.startswith("{") or bool(_KEY.match(text))


def read_json(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Unreadable(f"that is not JSON: {error}") from None


def read_arguments(text: str, schema: JsonObject) -> Any:
    """A bare value runs up to the next key, and `schema` gives its type. `a.b=c` fills an inner object."""
    if text.startswith("{"):
        return read_json(text)
    arguments: JsonObject = {}
    for key, value, bare in _pairs(text):
        *outer, name = key.split(".")
        holder, shape = arguments, schema
        for step in outer:
            holder, shape = holder.setdefault(step, {}), shape.get("properties", {}).get(step, {})
            if not isinstance(holder, dict):
                raise Unreadable(f"{step} is given twice")
        holder[name] = _typed(value, shape.get("properties", {}).get(name, {})) if bare else value
    return arguments


def _pairs(text: str) -> Iterator[tuple[str, Any, bool]]:
    """Each key and value, and whether the value was bare."""
    at = 0
    while at < len(text):
        key = _KEY.match(text, at)
        if key is None:
            raise Unreadable(f"expected key=value or a JSON object at: {text[at:]}")
        at = key.end()
        if text.startswith(('"', "[", "{"), at):
            try:
                end = json.JSONDecoder().raw_decode(text, at)[1]
            except (ValueError, RecursionError):
                raise Unreadable(f"the value of {key[1]} is not JSON; for text, put it in quotes") from None
            yield key[1], read_json(text[at:end]), False
        elif quoted := _SINGLE_QUOTED.match(text, at):
            end = quoted.end()
            yield key[1], quoted[1], False
        else:
            end = next(_NEXT_KEY.finditer(text, at)).start()
            yield key[1], text[at:end], True
        at = len(text) - len(text[end:].lstrip())


def _typed(text: str, schema: JsonObject) -> Any:
    if schema.get("type") == "array":
        return [_typed(item.strip(), schema.get("items", {})) for item in text.split(",") if item.strip()]
    if schema.get("type") != "string" and text not in schema.get("enum", ()):
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(text)
    return text
