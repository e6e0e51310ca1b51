"""Readings: one number about the body at one moment."""

from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Self

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.diary import Source, figures, past, rounded, span
from lifekernel.scenarios.lifeops.apps.health.units import GAUGES, Name, convert
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS
from lifekernel.scenarios.lifeops.world.listing import MAX_PAGE, page
from lifekernel.scenarios.lifeops.world.records import DERIVED, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State


@frozen(kw_only=True)
class Metric(Record):
    kind: ClassVar[str] = "metric"
    prefix: ClassVar[str] = "met"

    name: Name
    value: Decimal
    at: datetime
    unit: str = field(default="", metadata=DERIVED)
    source: Source = field(default="manual", metadata=DERIVED)

    def settled(self, state: State) -> Self:
        gauge = GAUGES[self.name]
        if not gauge.lowest <= self.value <= gauge.highest:
            limits = f"from {gauge.lowest} to {gauge.highest} {gauge.unit}"
            raise ToolError("bad_arguments", f"{self.name} must be {limits}; check the value and its unit")
        return evolve(self, value=rounded(self.value), at=past(self.at, state.clock), unit=gauge.unit)

    def label(self) -> str:
        return f"{self.name.replace('_', ' ')} {self.value} {self.unit}"

    def searchable(self) -> str:
        return self.name

    def order(self) -> tuple[Any, ...]:
        return (-self.at.timestamp(), self.name, self.value)


def search_metrics(
    state: State, *, name: Name, start: date | None = None, end: date | None = None, offset: int = 0
) -> JsonObject:
    """Health readings, newest first, with mean, min, max and total."""
    first, last = span(start, end)
    found = [each for each in state.having(Metric, "name", name) if first <= each.at.date() <= last]
    listing = page("readings", found, lambda reading: _show(state, reading), MAX_PAGE, offset)
    return ({"summary": _summary(name, found)} if found else {}) | listing


def log_metric(
    state: State,
    *,
    name: Name,
    value: Decimal,
    unit: Annotated[str, "if not kg, ml, °C, mg/dL"] = "",
    at: date | datetime | None = None,
) -> JsonObject:
    """Log a reading, by default now."""
    reading = Metric(name=name, value=convert(name, value, unit), at=past(at or state.clock.now, state.clock))
    return _show(state, state.add(reading))


def update_metric(
    state: State, *, id: str, value: Decimal | None = None, at: date | datetime | None = None
) -> JsonObject:
    """Correct a reading."""
    reading = state.get(Metric, id)
    changes = fields.changes(Metric, value=value, at=at and past(at, state.clock, reading.at.time()))
    return _show(state, state.edit(reading, **changes))


def delete_metric(state: State, *, id: str) -> JsonObject:
    """Delete a reading."""
    reading = state.get(Metric, id)
    state.remove(reading)
    return _show(state, reading) | {"deleted": True}


def _summary(name: Name, readings: list[Metric]) -> JsonObject:
    gauge, values = GAUGES[name], [reading.value for reading in readings]
    days = len({reading.at.date() for reading in readings})
    summary = figures(values, adds_up=gauge.adds_up) | {"unit": gauge.unit, "days_logged": days}
    if gauge.adds_up:
        summary["mean_per_day_logged"] = str(rounded(Decimal(sum(values)) / days))
    return summary


def _show(state: State, reading: Metric) -> JsonObject:
    return state.show(reading) | {"weekday": WEEKDAYS[reading.at.weekday()]}
