"""The tools that change the calendar. They send no mail."""

from datetime import date, datetime, timedelta
from itertools import islice
from typing import Annotated, Literal, TypeAlias

from attrs import evolve

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.calendar.agenda import clashes, show_event, skip
from lifekernel.scenarios.lifeops.apps.calendar.event import Calendar, Event, Response, span
from lifekernel.scenarios.lifeops.apps.calendar.rescheduling import SERIES_FIELDS, changed, repeated
from lifekernel.scenarios.lifeops.apps.recurrence import Repeat, Weekday
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State

Occurrence: TypeAlias = Annotated[date | None, "its day"]

MAX_CLASHES = 5


def create_event(
    state: State,
    *,
    title: str,
    start: date | datetime,
    end: Annotated[date | datetime | None, "default: 1 hour"] = None,
    all_day: bool = False,
    calendar: Calendar = "personal",
    location: str = "",
    notes: str = "",
    attendees: Annotated[list[str] | None, "mail addresses"] = None,
    organizer: Annotated[str, "if not the owner"] = "",
    response: Response = "none",
    repeat: Repeat | None = None,
    interval: int | None = None,
    weekdays: list[Weekday] | None = None,
    until: date | None = None,
    count: int | None = None,
    skipped: list[date] | None = None,
) -> JsonObject:
    """Add an event or a series. Dates alone make it all-day, the end date included. Reports clashes but
    allows them. Sends no mail."""
    begins, ends, all_day = span(state.clock, start, end, all_day=all_day)
    event = Event(
        title=title,
        start=begins,
        end=ends,
        all_day=all_day,
        calendar=calendar,
        location=location,
        notes=notes,
        attendees=tuple(attendees or ()),
        organizer=organizer,
        response=response,
    )
    series = repeated(
        event, repeat=repeat, interval=interval, weekdays=weekdays, until=until, count=count, skipped=skipped
    )
    return _with_clashes(state, state.add(series))


def update_event(
    state: State,
    *,
    id: str,
    occurrence: Occurrence = None,
    whole_series: bool = False,
    title: str | None = None,
    start: date | datetime | None = None,
    end: date | datetime | None = None,
    all_day: bool | None = None,
    calendar: Calendar | None = None,
    location: str | None = None,
    notes: str | None = None,
    add_attendees: list[str] | None = None,
    remove_attendees: list[str] | None = None,
    repeat: Repeat | None = None,
    interval: int | None = None,
    weekdays: list[Weekday] | None = None,
    until: date | None = None,
    skipped: list[date] | None = None,
    clear: list[Literal["until"]] | None = None,
) -> JsonObject:
    """Change the given fields; an empty string empties text. A new start keeps the length, and a date alone
    keeps the time. A series needs occurrence (which becomes a separate event) or whole_series (where start
    is that of the first occurrence)."""
    event = state.get(Event, id)
    asked = fields.changes(
        Event,
        clear,
        title=title,
        start=start,
        end=end,
        all_day=all_day,
        calendar=calendar,
        location=location,
        notes=notes,
        attendees=_invited(event, add_attendees, remove_attendees),
        repeat=repeat,
        interval=interval or None,
        weekdays=weekdays,
        until=until,
        skipped=skipped,
    )
    about_series = asked.keys() <= SERIES_FIELDS
    day = _chosen_day(event, occurrence, whole_series or (about_series and not occurrence))
    if day is None:
        return _with_clashes(state, state.put(changed(event, state.clock, asked)))
    if about_series or repeat not in (None, "none"):
        raise ToolError(
            "bad_arguments", "one occurrence cannot repeat; leave out 'occurrence' to change that"
        )
    single = evolve(event.on(day, state.clock), repeat="none").settled(state)
    edited = changed(single, state.clock, asked).settled(state)
    if edited == single:
        return _with_clashes(state, event.on(day, state.clock))
    skip(state, event, day)
    return _with_clashes(state, state.add(edited))


def delete_event(
    state: State, *, id: str, occurrence: Occurrence = None, whole_series: bool = False
) -> JsonObject:
    """Delete an event. A series needs occurrence or whole_series; to end one, update its until."""
    event = state.get(Event, id)
    if day := _chosen_day(event, occurrence, whole_series):
        skip(state, event, day)
        return show_event(state, event.on(day, state.clock)) | {"deleted_occurrence": day.isoformat()}
    state.remove(event)
    return show_event(state, event) | {"deleted": True}


def respond_to_event(
    state: State, *, id: str, response: Literal["accepted", "declined", "tentative", "pending"]
) -> JsonObject:
    """Answer an invitation."""
    event = state.get(Event, id)
    if not event.organizer:
        raise ToolError("not_allowed", "this is the owner's own event; use update_event or delete_event")
    return _with_clashes(state, state.edit(event, response=response))


def _chosen_day(event: Event, occurrence: date | None, whole_series: bool) -> date | None:
    """The day of the one occurrence that a call is about, or None if it is about the whole record."""
    if event.repeat == "none":
        # A series that is down to one occurrence is a plain event, and may not be the one that is meant.
        if occurrence and not event.start.date() <= occurrence <= event.finish.date():
            raise ToolError(
                "not_found", f"this event happens once, on {event.start.date()}; omit 'occurrence'"
            )
        return None
    if bool(occurrence) == whole_series:
        raise ToolError(
            "bad_arguments",
            f"this event repeats {event.repeat}; give either 'occurrence' (one date) or 'whole_series': true",
        )
    if occurrence and not event.rule.includes(occurrence):
        nearby = list(islice(event.rule.days(occurrence - timedelta(days=6)), 3))
        days = ", ".join(map(str, nearby)) or event.until
        raise ToolError("not_found", f"this series has no occurrence on {occurrence}; it has on {days}")
    return occurrence


def _invited(event: Event, add: list[str] | None, remove: list[str] | None) -> tuple[str, ...] | None:
    if not add and not remove:
        return None
    leaving = fields.addresses(remove or ())
    if strangers := [each for each in leaving if each not in event.attendees]:
        attendees = ", ".join(event.attendees) or "none"
        raise ToolError("not_found", f"{strangers[0]} is not among the attendees, who are: {attendees}")
    return fields.retagged(event.attendees, fields.addresses(add or ()), leaving)


def _with_clashes(state: State, event: Event) -> JsonObject:
    others = [show_event(state, other) for other in islice(clashes(state, event), MAX_CLASHES)]
    return show_event(state, event) | ({"clashes": others} if others else {})
