"""What the health and sleep logs share: entries that lie in the past, spans of days, and their figures."""

from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal, TypeAlias

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.records import ToolError

Source: TypeAlias = Literal["manual", "watch", "scale", "meter"]

NOON = time(12)
_HUNDREDTH = Decimal("0.01")


def past(moment: date | datetime, clock: Clock, usual: time = NOON) -> datetime:
    """When something happened. A date alone means the `usual` time, or now if that is still to come.

    Later today is let through: "this morning" is often rounded to an hour that has not struck yet.
    """
    instant = clock.minute(moment, usual)
    if instant.date() > clock.today:
        raise ToolError("bad_arguments", f"{instant.date()} is in the future; today is {clock.today}")
    return instant if isinstance(moment, datetime) else min(instant, clock.minute(clock.now))


def span(start: date | None, end: date | None) -> tuple[date, date]:
    if start and end and end < start:
        raise ToolError("bad_arguments", "'end' is before 'start'")
    return start or date.min, end or date.max


def rounded(number: Decimal) -> Decimal:
    """To two places, with no zeros at the end, so that 72.50 and 72.5 are stored alike."""
    return Decimal(f"{number.quantize(_HUNDREDTH, ROUND_HALF_UP).normalize():f}")


def figures(values: Sequence[Decimal | int], *, adds_up: bool = True) -> JsonObject:
    total = Decimal(sum(values))
    found = {"mean": total / len(values), "min": min(values), "max": max(values)}
    if adds_up:
        found["total"] = total
    return {name: str(rounded(Decimal(value))) for name, value in found.items()}
