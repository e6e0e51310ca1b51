"""What follows from a change to an event: its end moves with its start, and its rule with its day."""

from datetime import date, datetime, time
from typing import Any

from attrs import evolve
from dateutil.relativedelta import relativedelta

from lifekernel.scenarios.lifeops.apps.calendar.event import Event, span
from lifekernel.scenarios.lifeops.apps.recurrence import Repeat, Weekday
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.records import ToolError

SERIES_FIELDS = frozenset({"repeat", "interval", "weekdays", "until", "skipped"})


def changed(event: Event, clock: Clock, asked: dict[str, Any]) -> Event:
    """`event` as the arguments of `update_event` leave it, not yet settled."""
    rest = dict(asked)
    moved = _moved(event, clock, rest.pop("start", None), rest.pop("end", None), rest.pop("all_day", None))
    series = {name: rest.pop(name) for name in asked if name in SERIES_FIELDS}
    if "until" in series:
        moved = evolve(moved, until=series["until"])
    return repeated(evolve(moved, **rest), **series)


def _moved(
    event: Event,
    clock: Clock,
    start: date | datetime | None,
    end: date | datetime | None,
    all_day: bool | None,
) -> Event:
    if all_day is None:
        hours = (each.time() for each in (start, end) if isinstance(each, datetime))
        all_day = event.all_day and all(hour in (time.min, event.finish.time()) for hour in hours)
    if event.all_day and not all_day:
        if not isinstance(start, datetime):
            raise ToolError(
                "bad_arguments", "give 'start' a time of day to make an all-day event a timed one"
            )
        begins, ends, all_day = span(clock, start, end, all_day=False)
    else:
        begins = clock.minute(start or event.start, event.start.time())
        kept = event.on(begins.date(), clock).finish if all_day else begins + (event.finish - event.start)
        ends = clock.minute(end, kept.time()) if end and not all_day else kept
        begins, ends, all_day = span(clock, begins, end if end and all_day else ends, all_day=all_day)
    return evolve(_following(event, begins.date()), start=begins, end=ends, all_day=all_day)


def _following(event: Event, first: date) -> Event:
    """A series moved from Tuesdays to Thursdays keeps its last week, and the weeks that it skips."""
    if event.repeat == "weekly" and not event.weekdays:
        shift = relativedelta(days=first.weekday() - event.start.weekday())
    elif event.repeat in ("monthly", "yearly"):
        shift = relativedelta(day=first.day, month=first.month if event.repeat == "yearly" else None)
    else:
        return event
    until = event.until + shift if event.until else None
    return evolve(event, until=until, skipped=tuple(day + shift for day in event.skipped))


def repeated(
    event: Event,
    *,
    repeat: Repeat | None = None,
    interval: int | None = None,
    weekdays: list[Weekday] | None = None,
    until: date | None = None,
    count: int | None = None,
    skipped: list[date] | None = None,
) -> Event:
    """`event` with these parts of its rule replaced. A `count` becomes an `until`."""
    if repeat and repeat != event.repeat:
        event = evolve(event, repeat=repeat, interval=1, weekdays=())
    elif weekdays and event.repeat == "none" and repeat is None:
        event = evolve(event, repeat="weekly")
    if event.repeat == "none":
        if repeat is None and (until or (count or 1) > 1 or (interval or 1) > 1):
            raise ToolError("bad_arguments", "say how often it happens with 'repeat'")
        return event
    event = evolve(
        event,
        interval=interval or event.interval,
        weekdays=event.weekdays if weekdays is None else tuple(weekdays),
        until=until or event.until,
        skipped=event.skipped if skipped is None else tuple(skipped),
    )
    if not count:
        return event
    last = evolve(event.rule, until=None).settled().ending_after(count)
    return evolve(event, until=min(last, until or last))
