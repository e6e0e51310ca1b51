"""Comparing one field of a record with what a check wants of it."""

from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from attrs import NOTHING, fields, frozen

from lifekernel.scenarios.lifeops.language.mentions import mentions
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.language.values import AnyOf, Context, Money, Phone, Value
from lifekernel.scenarios.lifeops.world.records import Record, Role, per_kind
from lifekernel.scenarios.lifeops.world.table import items_of, words

TEXT = "text"
"""Stands for all of a record's prose: a fact counts whether it is in the subject or in the body."""


@per_kind
def roles(kind: type[Record]) -> dict[str, Role]:
    return {
        field.name: field.metadata.get("role", Role.GUARDED) for field in fields(kind) if field.name != "id"
    }


@per_kind
def prose_fields(kind: type[Record]) -> tuple[str, ...]:
    return tuple(name for name, role in roles(kind).items() if role is Role.PROSE)


@per_kind
def guarded_defaults(kind: type[Record]) -> dict[str, object]:
    guarded = (field for field in fields(kind) if roles(kind).get(field.name) is Role.GUARDED)
    return {field.name: field.default for field in guarded if field.default is not NOTHING}


def value_of(record: Record, field: str) -> Any:
    if field == TEXT:
        return "\n".join(getattr(record, name) for name in prose_fields(type(record)))
    return getattr(record, field)


def same(actual: Any, expected: Any, context: Context) -> bool:
    """Whether two values mean the same. An instant matches its own date, and its own time of day."""
    if isinstance(expected, AnyOf):
        return any(same(actual, option, context) for option in expected.options)
    if isinstance(actual, tuple):
        return _same_set(actual, expected, context)
    if isinstance(actual, str) and isinstance(expected, str):
        if isinstance(actual, Phone) and actual and expected:
            return mentions(actual, Phone(expected), context)
        return (
            actual.casefold() == expected.casefold() if "@" in expected else words(actual) == words(expected)
        )
    return bool(_like(actual, expected) == _amount(expected))


def _same_set(actual: tuple[Any, ...], expected: tuple[Any, ...], context: Context) -> bool:
    return all(any(same(have, want, context) for want in expected) for have in actual) and all(
        any(same(have, want, context) for have in actual) for want in expected
    )


def _like(actual: Any, expected: Any) -> Any:
    if isinstance(actual, datetime) and type(expected) in (date, time):
        return actual.date() if isinstance(expected, date) else actual.time()
    return actual


def _amount(value: Any) -> Any:
    return value.amount if isinstance(value, Money) else value


def describe(value: Any, context: Context) -> str:
    if isinstance(value, tuple):
        return ", ".join(describe(item, context) for item in value) or "nothing"
    if isinstance(value, AnyOf):
        return " or ".join(describe(option, context) for option in value.options)
    if isinstance(value, str):
        return repr(value if len(value) <= 160 else value[:157] + "...")
    if isinstance(value, Decimal):
        return str(value)
    return "nothing" if value is None else spell(value, context)


@frozen
class Condition:
    """What a check wants of one field. With none of its parts given, any value will do."""

    field: str
    options: tuple[tuple[Value, ...], ...] = ()
    """It equals one of these. Each is the whole of a set, or a single value, or nothing."""
    has: tuple[Value, ...] = ()
    lacks: tuple[Value, ...] = ()
    between: tuple[Value, ...] = ()

    def holds(self, record: Record, context: Context) -> bool:
        actual = value_of(record, self.field)
        items = () if actual in (None, "") else items_of(actual)

        def contains(value: Value) -> bool:
            if isinstance(actual, str):
                return mentions(actual, value, context)
            return any(same(item, value, context) for item in items)

        return (
            (not self.options or any(_same_set(items, option, context) for option in self.options))
            and all(map(contains, self.has))
            and not any(map(contains, self.lacks))
            and (not self.between or (actual is not None and self._within(actual)))
        )

    def _within(self, actual: Any) -> bool:
        low, high = self.between
        return bool(_amount(low) <= _like(actual, low) and _like(actual, high) <= _amount(high))

    def describe(self, context: Context) -> str:
        parts = {
            "is": " or ".join(describe(option, context) for option in self.options),
            "has": self.has and describe(self.has, context),
            "lacks": self.lacks and describe(self.lacks, context),
            "is between": " and ".join(describe(end, context) for end in self.between),
        }
        wanted = " and ".join(f"{verb} {values}" for verb, values in parts.items() if values)
        return f"{self.field} {wanted or 'is anything'}"
