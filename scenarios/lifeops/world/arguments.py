"""The types that a tool's arguments may have: the JSON Schema of each, and how its value is read.

Reading is lenient, because the benchmark measures what an agent does and not how it spells it.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from functools import partial
from typing import Any, Literal, get_args, get_origin

import orjson
from attrs import frozen

from lifekernel.protocol.errors import suggest
from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.moments import parse_date, parse_instant, parse_moment, parse_time

MAX_TEXT = 20_000
MAX_ITEMS = 100
MAX_NUMBER = 10**15

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_NUMBER = re.compile(r"[+-]?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15}|(?=\.))(?:\.\d{1,20})?", re.ASCII)
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@frozen
class Reader:
    """`read` turns a JSON value into a Python one, or raises a `ValueError` that says how to mend it."""

    schema: JsonObject
    read: Callable[[Any, Clock], Any]


def reader_for(kind: Any) -> Reader:
    if get_origin(kind) is list:
        item = reader_for(*get_args(kind))
        return Reader({"type": "array", "items": item.schema}, partial(_read_list, item))
    if get_origin(kind) is Literal:
        choices = get_args(kind)
        return _scalar({"type": "string", "enum": list(choices)}, lambda text, _: _choose(text, choices))
    if kind not in _SCALARS:
        raise TypeError(f"a tool cannot take an argument of type {kind}")
    return _SCALARS[kind]


def decoded(value: Any) -> Any:
    """Some models encode an object or a list twice, so that it arrives as a string of JSON."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(value)
    return value


def _scalar(schema: JsonObject, parse: Callable[[str, Clock], Any]) -> Reader:
    return Reader(schema, lambda value, clock: parse(_as_text(value), clock))


def _as_text(value: Any) -> str:
    """Every single value is read through its text, which makes 5 and "5" the same argument."""
    if isinstance(value, list | tuple) and len(value) == 1:
        value = value[0]
    if not isinstance(value, str | int | float):
        raise ValueError("give one plain value, not a list or an object")
    if not isinstance(value, str) and not abs(value) < MAX_NUMBER:
        raise ValueError("that number is too large")
    text = str(value)
    if len(text) > MAX_TEXT:
        raise ValueError(f"it has {len(text)} characters, and the limit is {MAX_TEXT}")
    if found := _UNPRINTABLE.search(text):
        raise ValueError(f"remove the character U+{ord(found[0]):04X}")
    return text


def _read_list(item: Reader, value: Any, clock: Clock) -> list[Any]:
    value = decoded(value)
    if not isinstance(value, list | tuple):
        text = _as_text(value)
        # The comma in "Doe, Jane <jane@doe.example>" separates nothing.
        value = [text] if "<" in text else [part.strip() for part in text.split(",")]
    if len(value) > MAX_ITEMS:
        raise ValueError(f"it has {len(value)} items, and the limit is {MAX_ITEMS}")
    return [item.read(each, clock) for each in value if each not in (None, "")]


def _choose(text: str, choices: tuple[str, ...]) -> str:
    """Any letter case will do, and so will a beginning that only one choice has: "Mon", "accept"."""
    word = text.strip().lower()
    exact = [choice for choice in choices if choice.lower() == word]
    fitting = exact or [choice for choice in choices if len(word) > 1 and choice.lower().startswith(word)]
    if len(fitting) != 1:
        raise ValueError(f"{text[:40]!r} is not one of its choices; {suggest(word, choices)}")
    return fitting[0]


def _parse_decimal(text: str, _: Clock) -> Decimal:
    if not _NUMBER.fullmatch(text.strip()):
        raise ValueError("give a plain number, without a unit")
    return Decimal(text.strip().replace(",", ""))


def _parse_int(text: str, clock: Clock) -> int:
    number = _parse_decimal(text, clock)
    if number != int(number):
        raise ValueError("give a whole number")
    return int(number)


def _parse_bool(text: str, _: Clock) -> bool:
    truth = _TRUTHS.get(text.strip().lower())
    if truth is None:
        raise ValueError("give true or false")
    return truth


def _formatted(example: str) -> JsonObject:
    """Providers disagree on the values of `format`, so the description carries it."""
    return {"type": "string", "description": example}


_SCALARS: dict[Any, Reader] = {
    str: _scalar({"type": "string"}, lambda text, _: text),
    int: _scalar({"type": "integer"}, _parse_int),
    Decimal: _scalar({"type": "number"}, _parse_decimal),
    bool: _scalar({"type": "boolean"}, _parse_bool),
    time: _scalar(_formatted("HH:MM"), lambda text, _: parse_time(text)),
    date: _scalar(_formatted("YYYY-MM-DD"), parse_date),
    datetime: _scalar(_formatted("YYYY-MM-DDTHH:MM"), parse_instant),
    date | datetime: _scalar(_formatted("YYYY-MM-DD[THH:MM]"), parse_moment),
}
