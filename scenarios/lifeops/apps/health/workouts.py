"""Workouts that have been done. Those that are only planned belong in the calendar."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.diary import Source, figures, past, rounded, span
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS
from lifekernel.scenarios.lifeops.world.listing import MAX_PAGE, page
from lifekernel.scenarios.lifeops.world.records import DERIVED, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

Sport: TypeAlias = Literal["walk", "cycle", "yoga", "run", "swim", "row", "hike", "strength"]

MAX_MINUTES = 24 * 60
MAX_KM = 1000


@frozen(kw_only=True)
class Workout(Record):
    kind: ClassVar[str] = "workout"
    prefix: ClassVar[str] = "wko"

    sport: Sport
    start: datetime
    minutes: int
    km: Decimal | None = None
    source: Source = field(default="manual", metadata=DERIVED)

    def settled(self, state: State) -> Self:
        if not 1 <= self.minutes <= MAX_MINUTES:
            raise ToolError("bad_arguments", f"'minutes' must be from 1 to {MAX_MINUTES}")
        if self.km and not 0 < self.km <= MAX_KM:
            raise ToolError("bad_arguments", f"'km' must be up to {MAX_KM} kilometres, or 0 for no distance")
        return evolve(self, start=past(self.start, state.clock), km=rounded(self.km or Decimal()) or None)

    def label(self) -> str:
        return f"{self.minutes}-minute {self.sport}"

    def searchable(self) -> str:
        return self.sport

    def order(self) -> tuple[Any, ...]:
        return (-self.start.timestamp(), self.sport)


def search_workouts(
    state: State,
    *,
    sport: Sport | None = None,
    start: date | None = None,
    end: date | None = None,
    offset: int = 0,
) -> JsonObject:
    """Workouts, newest first, with totals."""
    first, last = span(start, end)
    found = [
        each
        for each in state.all(Workout)
        if sport in (None, each.sport) and first <= each.start.date() <= last
    ]
    measures: dict[str, list[Any]] = {
        "minutes": [each.minutes for each in found],
        "km": [each.km for each in found if each.km],
    }
    summary = {name: figures(values) for name, values in measures.items() if values}
    listing = page("workouts", found, lambda workout: _show(state, workout), MAX_PAGE, offset)
    return ({"summary": summary} if found else {}) | listing


def log_workout(
    state: State, *, sport: Sport, start: date | datetime, minutes: int, km: Decimal | None = None
) -> JsonObject:
    """Log a workout."""
    workout = Workout(sport=sport, start=past(start, state.clock), minutes=minutes, km=km)
    return _show(state, state.add(workout))


def update_workout(
    state: State,
    *,
    id: str,
    sport: Sport | None = None,
    start: date | datetime | None = None,
    minutes: int | None = None,
    km: Decimal | None = None,
) -> JsonObject:
    """Correct a workout."""
    workout = state.get(Workout, id)
    begins = start and past(start, state.clock, workout.start.time())
    changes = fields.changes(Workout, sport=sport, start=begins, minutes=minutes, km=km)
    return _show(state, state.edit(workout, **changes))


def delete_workout(state: State, *, id: str) -> JsonObject:
    """Delete a workout."""
    workout = state.get(Workout, id)
    state.remove(workout)
    return _show(state, workout) | {"deleted": True}


def _show(state: State, workout: Workout) -> JsonObject:
    return state.show(workout) | {"weekday": WEEKDAYS[workout.start.weekday()]}
