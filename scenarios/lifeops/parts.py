"""The actors' parts of a lifeops episode, to and from JSON."""

from datetime import timedelta
from typing import TypeVar

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.language.values import Value, pack, unpack
from lifekernel.scenarios.lifeops.world import records
from lifekernel.scenarios.lifeops.world.records import Record

T = TypeVar("T")

_converter = records.converter.copy()
_converter.register_unstructure_hook(timedelta, timedelta.total_seconds)
_converter.register_structure_hook(timedelta, lambda seconds, _: timedelta(seconds=seconds))
_converter.register_unstructure_hook_func(lambda kind: kind == Value, pack)
_converter.register_structure_hook_func(lambda kind: kind == Value, lambda packed, _: unpack(packed))
_converter.register_unstructure_hook_func(
    lambda kind: kind is Record, lambda record: {"kind": record.kind, **records.to_json(record)}
)
_converter.register_structure_hook_func(
    lambda kind: kind is Record, lambda data, _: records.converter.structure(data, KINDS[data["kind"]])
)


def encode(part: object) -> JsonObject:
    data: JsonObject = _converter.unstructure(part)
    return data


def decode(data: JsonObject, kind: type[T]) -> T:
    return _converter.structure(data, kind)
