"""The tools that read the calendar."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Annotated

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.calendar.agenda import (
    free_slots,
    in_time_order,
    show_event,
    unrolled,
)
from lifekernel.scenarios.lifeops.apps.calendar.event import Calendar, Event, Response
from lifekernel.scenarios.lifeops.apps.contacts import person_filter
from lifekernel.scenarios.lifeops.apps.recurrence import HORIZON
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS, Clock
from lifekernel.scenarios.lifeops.world.listing import PAGE, matching, page
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State

_YEAR = timedelta(days=366)


def search_events(
    state: State,
    *,
    query: str = "",
    start: date | datetime | None = None,
    end: Annotated[date | datetime | None, "a date is included"] = None,
    attendee: Annotated[str, "name or address"] = "",
    calendar: Calendar | None = None,
    response: Response | None = None,
    limit: int = PAGE,
    offset: int = 0,
) -> JsonObject:
    """Find events. With start or end, every occurrence in that span, in order. Otherwise upcoming events,
    then past ones, and a series once."""
    span = _span(state.clock, start, end) if start or end else None
    is_attendee = person_filter(state, attendee)

    def keep(event: Event) -> bool:
        return (
            calendar in (None, event.calendar)
            and response in (None, event.response)
            and (not attendee or any(is_attendee(each, "") for each in (event.organizer, *event.attendees)))
            and (not (span and query) or any(unrolled(event, state.clock, *span)))
        )

    events, note = matching(state, Event, query, keep)
    if span:
        found = in_time_order(events, state.clock, *span)
        return page("events", found, partial(show_event, state), limit, offset, note)
    return page(
        "events", _upcoming_first(events, state.clock), partial(_show_entry, state), limit, offset, note
    )


def get_event(state: State, *, id: str) -> JsonObject:
    """Read an event. For a series, start and end are those of its first occurrence."""
    return _show_entry(state, state.get(Event, id))


def find_free_time(
    state: State,
    *,
    start: date | datetime,
    end: Annotated[date | datetime | None, "default: that day"] = None,
    minutes: Annotated[int, "default 30"] = 30,
    earliest: Annotated[time | None, "each day"] = None,
    latest: time | None = None,
    limit: int = PAGE,
    offset: int = 0,
) -> JsonObject:
    """List the owner's free gaps from now on. All-day and declined events don't block time."""
    clock = state.clock
    opens, closes = _span(clock, start, end or clock.opening(start).date())
    if closes - opens > _YEAR or not 1 <= minutes <= _YEAR / timedelta(minutes=1):
        raise ToolError("bad_arguments", "search a year at most, for a gap of 1 or more 'minutes' that fits")
    if earliest and latest and latest <= earliest:
        raise ToolError("bad_arguments", "'latest' must be after 'earliest'")
    length = timedelta(minutes=minutes)
    gaps = free_slots(state, max(opens, clock.now), closes, length)
    if earliest or latest:
        parts = (part for gap in gaps for part in _within_hours(clock, *gap, earliest or time.min, latest))
        gaps = [(begins, ends) for begins, ends in parts if ends - begins >= length]
    note = "That span is in the past." if closes <= clock.now else ""
    return page("slots", gaps, _show_slot, limit, offset, note)


def _span(
    clock: Clock, start: date | datetime | None, end: date | datetime | None
) -> tuple[datetime, datetime]:
    """With no end it runs on. With no start it begins today, or a year back if it ends by today."""
    closes = clock.local(end) if isinstance(end, datetime) else clock.at((end or HORIZON) + timedelta(days=1))
    if start is None:
        reaches_ahead = closes > clock.at(clock.today + timedelta(days=1))
        return clock.at(clock.today) if reaches_ahead else closes - _YEAR, closes
    opens = clock.opening(start)
    if closes < opens:
        raise ToolError("bad_arguments", "'end' must not be before 'start'")
    # A span of no length asks what is on at that moment.
    return opens, max(closes, opens + timedelta(seconds=1))


def _next_start(event: Event, clock: Clock) -> datetime | None:
    if event.repeat == "none":
        return event.start if event.finish > clock.now else None
    return next((each.start for each in unrolled(event, clock, clock.now, clock.at(HORIZON))), None)


def _upcoming_first(events: Iterable[Event], clock: Clock) -> list[Event]:
    def distance(event: Event) -> tuple[bool, timedelta]:
        upcoming = _next_start(event, clock)
        return (False, upcoming - clock.now) if upcoming else (True, clock.now - event.start)

    return sorted(events, key=distance)


def _show_entry(state: State, event: Event) -> JsonObject:
    upcoming = event.repeat != "none" and _next_start(event, state.clock)
    return show_event(state, event) | ({"next": upcoming.isoformat()} if upcoming else {})


def _within_hours(
    clock: Clock, opens: datetime, closes: datetime, earliest: time, latest: time | None
) -> Iterator[tuple[datetime, datetime]]:
    for days in range((closes.date() - opens.date()).days + 1):
        day = opens.date() + timedelta(days=days)
        day_ends = clock.at(day, latest) if latest else clock.at(day + timedelta(days=1))
        yield max(opens, clock.at(day, earliest)), min(closes, day_ends)


def _show_slot(slot: tuple[datetime, datetime]) -> JsonObject:
    opens, closes = slot
    return {
        "weekday": WEEKDAYS[opens.weekday()],
        "start": opens.isoformat(),
        "end": closes.isoformat(),
        "minutes": (closes - opens) // timedelta(minutes=1),
    }
