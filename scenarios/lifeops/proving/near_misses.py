"""For any value, a wrong one that looks like it."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, Literal, get_args, get_origin

from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.families.fields import bare
from lifekernel.scenarios.lifeops.language.values import AnyOf, Money, Name, Phone, Value
from lifekernel.scenarios.lifeops.proving.rehearsal import Rehearsal

_HOURS = 7
"""Far enough to leave a morning or an afternoon, and near enough to stay on the same day."""


def near_miss(value: Value) -> Value:
    match value:
        case bool():
            return not value
        case datetime() | time():
            return value.replace(hour=value.hour + (_HOURS if value.hour < 14 else -_HOURS))
        case date():
            return value + timedelta(days=9)
        case timedelta() | int() | Decimal():
            return value * 2 + (timedelta(minutes=20) if isinstance(value, timedelta) else 3)  # type: ignore[operator]
        case Money(amount, currency):
            return Money(amount + 17, currency)
        case AnyOf(options):
            return near_miss(options[0])
    return _other_text(value)


def _other_text(text: str) -> str:
    if isinstance(text, Phone):
        return Phone(text[:-1] + ("4" if text.endswith("7") else "7"))
    if isinstance(text, Name):
        return Name("Ottoline Quarrender")
    return "somebody.else@elsewhere.example" if "@" in text else "Zanzibar"


def wrong_argument(play: Rehearsal, value: Any, kind: Any) -> Value:
    """A wrong value that the tool will still take: another of its choices, or another record's id."""
    if get_origin(bare(kind)) is Literal:
        other: str = next((choice for choice in get_args(bare(kind)) if choice != value), "neither")
        return other
    state, right = (
        play.staging.scope.state,
        {write.record.id for _, step in play.writes for write in step.writes},
    )
    for record_kind in KINDS.values():
        if isinstance(value, str) and state.find(record_kind, value):
            return next(
                (record.id for record in state.all(record_kind) if record.id not in {value, *right}), "none"
            )
    return near_miss(value)
