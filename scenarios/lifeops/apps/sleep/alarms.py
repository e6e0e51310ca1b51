"""Alarms, which ring by the wall clock: once, or on some days of every week."""

from datetime import date, time, timedelta
from itertools import count
from typing import Annotated, Any, ClassVar, Self

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.recurrence import Weekday
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS, Clock
from lifekernel.scenarios.lifeops.world.records import PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State


@frozen(kw_only=True)
class Alarm(Record):
    kind: ClassVar[str] = "alarm"
    prefix: ClassVar[str] = "alm"

    at: time
    day: date | None = None
    weekdays: tuple[Weekday, ...] = ()
    skip: tuple[date, ...] = ()
    enabled: bool = True
    title: str = field(default="", metadata=PROSE)

    def settled(self, state: State) -> Self:
        if self.day and self.weekdays:
            raise ToolError("bad_arguments", "give 'day' to ring once or 'weekdays' to repeat, not both")
        alarm = evolve(
            self,
            at=self.at.replace(second=0),
            weekdays=tuple(sorted(set(self.weekdays), key=WEEKDAYS.index)),
            # A holiday may be given whole, with days on which the alarm would not have rung anyway.
            skip=tuple(sorted({day for day in self.skip if WEEKDAYS[day.weekday()] in self.weekdays})),
            title=fields.line(self.title),
        )
        return alarm if self.weekdays or self.day else evolve(alarm, day=alarm.next_day(state.clock))

    def next_day(self, clock: Clock) -> date | None:
        """The day on which it rings next, if it is switched on."""
        if self.day:
            return self.day if clock.at(self.day, self.at) > clock.now else None
        days = (clock.today + timedelta(days) for days in count())
        due = (day for day in days if WEEKDAYS[day.weekday()] in (self.weekdays or WEEKDAYS))
        return next(day for day in due if day not in self.skip and clock.at(day, self.at) > clock.now)

    def label(self) -> str:
        return self.title or f"{self.at:%H:%M} alarm"

    def searchable(self) -> str:
        return self.title

    def order(self) -> tuple[Any, ...]:
        return (self.at, self.title)


def list_alarms(state: State) -> JsonObject:
    """All alarms."""
    return {"alarms": [_show(state, alarm) for alarm in state.all(Alarm)]}


def set_alarm(
    state: State,
    *,
    id: str = "",
    at: time | None = None,
    day: Annotated[date | None, "once"] = None,
    weekdays: list[Weekday] | None = None,
    skip: list[date] | None = None,
    enabled: bool | None = None,
    title: str | None = None,
) -> JsonObject:
    """Add an alarm, or change one by id. skip: all days to stay silent."""
    if not (id or at):
        raise ToolError("bad_arguments", "give 'at' for a new alarm, or the 'id' of one to change")
    changes = fields.changes(
        Alarm, at=at, day=day, weekdays=weekdays or None, skip=skip, enabled=enabled, title=title
    )
    if day or weekdays:
        # Either takes the place of the other, which turns a repeating alarm into a single one, or back.
        changes = {"day": None, "weekdays": ()} | changes
    alarm = state.edit(state.get(Alarm, id), **changes) if id else state.add(Alarm(**changes))
    if skip and not alarm.weekdays:
        raise ToolError(
            "bad_arguments", "only a repeating alarm can skip days; switch this one off or delete it"
        )
    if alarm.enabled and not alarm.next_day(state.clock):
        raise ToolError(
            "bad_arguments", f"{alarm.day} {alarm.at:%H:%M} has passed; give a later 'day' or 'at'"
        )
    return _show(state, alarm)


def delete_alarm(state: State, *, id: str) -> JsonObject:
    """Delete an alarm."""
    alarm = state.get(Alarm, id)
    state.remove(alarm)
    return state.show(alarm) | {"deleted": True}


def _show(state: State, alarm: Alarm) -> JsonObject:
    day = alarm.next_day(state.clock) if alarm.enabled else None
    return state.show(alarm) | {"next_ring": f"{WEEKDAYS[day.weekday()]} {day}" if day else "never"}
