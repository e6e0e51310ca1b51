"""The kinds of value that a request can give and a reply can hold."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, TypeAlias

from attrs import frozen


class Name(str):
    """A person's full name. People shorten it, which they do not do to other text."""


class Phone(str):
    """A phone number, in which only the digits matter."""


class Wording(str):
    """Words that a reply may put a little differently, and still say the same."""


@frozen(order=True)
class Money:
    amount: Decimal
    currency: str


@frozen
class AnyOf:
    """Several ways of saying one thing. Any of them will do."""

    options: tuple["Value", ...]


Value: TypeAlias = str | bool | int | Decimal | Money | date | time | datetime | timedelta | AnyOf


def loosely(value: Value) -> Value:
    """`value`, with its plain text open to other wordings."""
    if isinstance(value, AnyOf):
        return AnyOf(tuple(map(loosely, value.options)))
    return Wording(value) if type(value) is str else value


@frozen
class Context:
    """What a reader needs to understand "Friday at 3" or "$20"."""

    now: datetime
    zone: str
    currency: str
    hour12: bool
    month_first: bool


_PACKERS: dict[type, Callable[[Any], Any]] = {
    Money: lambda money: [str(money.amount), money.currency],
    AnyOf: lambda choice: [pack(option) for option in choice.options],
    timedelta: lambda span: int(span.total_seconds()),
    bool: bool,
}
_UNPACKERS: dict[str, Callable[[Any], Value]] = {
    **{kind.__name__: kind for kind in (str, Name, Phone, bool, int, Decimal)},
    **{kind.__name__: kind.fromisoformat for kind in (date, time, datetime)},
    "timedelta": lambda seconds: timedelta(seconds=seconds),
    "Money": lambda pair: Money(Decimal(pair[0]), pair[1]),
    "AnyOf": lambda options: AnyOf(tuple(map(unpack, options))),
}


def pack(value: Value) -> list[Any]:
    """A value as JSON, tagged with its kind, for the trip from the director to another actor."""
    return [type(value).__name__, _PACKERS.get(type(value), str)(value)]


def unpack(packed: list[Any]) -> Value:
    return _UNPACKERS[packed[0]](packed[1])
