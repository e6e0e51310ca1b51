"""The sleep schedule: when the owner means to get up and go to bed on each day of the week."""

from datetime import time
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.recurrence import Weekday
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS
from lifekernel.scenarios.lifeops.world.records import Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

MAX_WIND_DOWN = 180


@frozen(kw_only=True)
class Bedtime(Record):
    """One day, from its morning to its night, as people speak of "Friday's bedtime".

    With a record a day there is only one way to store a schedule, however an agent groups its calls.
    """

    kind: ClassVar[str] = "bedtime"
    prefix: ClassVar[str] = "bed"

    weekday: Weekday
    wake: time
    bed: time
    wind_down_minutes: int = 0

    def settled(self, state: State) -> Self:
        if not 0 <= self.wind_down_minutes <= MAX_WIND_DOWN:
            raise ToolError("bad_arguments", f"'wind_down_minutes' must be from 0 to {MAX_WIND_DOWN}")
        if any(other.id != self.id for other in state.having(Bedtime, "weekday", self.weekday)):
            raise ToolError("not_allowed", f"{self.weekday} has a schedule already")
        return evolve(self, wake=self.wake.replace(second=0), bed=self.bed.replace(second=0))

    def label(self) -> str:
        return f"{self.weekday.title()} sleep schedule"

    def searchable(self) -> str:
        return self.weekday

    def order(self) -> tuple[Any, ...]:
        return (WEEKDAYS.index(self.weekday),)


def get_sleep_schedule(state: State) -> JsonObject:
    """Each weekday's wake time, and bedtime that night."""
    return {"schedule": [state.show(day) for day in state.all(Bedtime)]}


def set_sleep_schedule(
    state: State,
    *,
    weekdays: list[Weekday],
    wake: time | None = None,
    bed: time | None = None,
    wind_down_minutes: int | None = None,
) -> JsonObject:
    """Change the given fields; bed is that day's night. Sets no alarm."""
    if not weekdays:
        raise ToolError("bad_arguments", "name at least one day in 'weekdays'")
    changes = fields.changes(Bedtime, wake=wake, bed=bed, wind_down_minutes=wind_down_minutes)
    for weekday in dict.fromkeys(weekdays):
        if day := next(state.having(Bedtime, "weekday", weekday), None):
            state.edit(day, **changes)
        elif wake and bed:
            state.add(Bedtime(weekday=weekday, **changes))
        else:
            raise ToolError("bad_arguments", f"{weekday} has no schedule yet; give both 'wake' and 'bed'")
    return get_sleep_schedule(state)
