"""The sleep log, with one entry a night."""

from datetime import date, datetime, timedelta
from typing import Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.diary import NOON, Source, figures, past, span
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS
from lifekernel.scenarios.lifeops.world.listing import MAX_PAGE, page
from lifekernel.scenarios.lifeops.world.records import DERIVED, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

Quality: TypeAlias = Literal["poor", "fair", "good"]

MAX_HOURS = 20
_MINUTE = timedelta(minutes=1)


@frozen(kw_only=True)
class Sleep(Record):
    """Time asleep follows from the rest, so that correcting one end of a night cannot leave it stale."""

    kind: ClassVar[str] = "sleep"
    prefix: ClassVar[str] = "slp"

    night: date = field(default=date.min, metadata=DERIVED)
    bed: datetime
    wake: datetime
    awake_minutes: int = 0
    asleep_minutes: int = field(default=0, metadata=DERIVED)
    quality: Quality | None = None
    source: Source = field(default="manual", metadata=DERIVED)

    def settled(self, state: State) -> Self:
        bed, wake = past(self.bed, state.clock), past(self.wake, state.clock)
        in_bed = minutes_between(bed, wake)
        if not 0 < in_bed <= MAX_HOURS * 60:
            raise ToolError(
                "bad_arguments", f"'wake' must be after 'bed', by at most {MAX_HOURS} hours; check both dates"
            )
        if not 0 <= self.awake_minutes <= in_bed:
            raise ToolError("bad_arguments", f"'awake_minutes' must be from 0 to {in_bed}, the time in bed")
        night = bed.date() - timedelta(days=bed.time() < NOON)
        for other in state.having(Sleep, "night", night):
            if other.id != self.id:
                # This tells the agent as much as a search would, so it counts as having read the night.
                state.shown.add(other.id)
                raise ToolError(
                    "not_allowed",
                    f"the night of {night} is already logged, {other.bed:%H:%M} to {other.wake:%H:%M}; "
                    f"to correct it, give its id, {other.id}",
                )
        return evolve(self, night=night, bed=bed, wake=wake, asleep_minutes=in_bed - self.awake_minutes)

    def label(self) -> str:
        return f"night of {self.night}"

    def searchable(self) -> str:
        return self.quality or ""

    def order(self) -> tuple[Any, ...]:
        return (-self.night.toordinal(),)


def minutes_between(bed: datetime, wake: datetime) -> int:
    return (wake - bed) // _MINUTE


def search_sleep(
    state: State, *, start: date | None = None, end: date | None = None, offset: int = 0
) -> JsonObject:
    """Nights slept, dated by their evening, with a summary."""
    first, last = span(start, end)
    found = [each for each in state.all(Sleep) if first <= each.night <= last]
    listing = page("nights", found, lambda night: _show(state, night), MAX_PAGE, offset)
    asleep = [each.asleep_minutes for each in found]
    return ({"summary": {"asleep_minutes": figures(asleep)}} if found else {}) | listing


def log_sleep(
    state: State,
    *,
    id: str = "",
    bed: datetime | None = None,
    wake: datetime | None = None,
    awake_minutes: int | None = None,
    quality: Quality | None = None,
) -> JsonObject:
    """Log a night, or correct one by id."""
    if not (id or (bed and wake)):
        raise ToolError(
            "bad_arguments", "give 'bed' and 'wake' for a new night, or the 'id' of one to correct"
        )
    changes = fields.changes(Sleep, bed=bed, wake=wake, awake_minutes=awake_minutes, quality=quality)
    return _show(state, state.edit(state.get(Sleep, id), **changes) if id else state.add(Sleep(**changes)))


def delete_sleep(state: State, *, id: str) -> JsonObject:
    """Delete a night."""
    night = state.get(Sleep, id)
    state.remove(night)
    return _show(state, night) | {"deleted": True}


def _show(state: State, night: Sleep) -> JsonObject:
    return state.show(night) | {"weekday": WEEKDAYS[night.night.weekday()]}
