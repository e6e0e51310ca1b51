"""The calendar as it is lived: series unrolled into occurrences, and the gaps between them."""

import heapq
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta

from attrs import evolve

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.calendar.event import Event
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS, Clock
from lifekernel.scenarios.lifeops.world.state import State
from lifekernel.scenarios.lifeops.world.table import listing_order

_DAY = timedelta(days=1)
_CLASH_RANGE = timedelta(weeks=8)
_UNREMARKABLE = {"all_day": False, "response": "none", "repeat": "none", "interval": 1}


def unrolled(event: Event, clock: Clock, start: datetime, end: datetime) -> Iterator[Event]:
    """The occurrences of one event that overlap a span."""
    candidates: Iterable[Event] = [event]
    if event.repeat != "none":
        # A day's margin covers the span's own UTC offset, and an occurrence that began the day before.
        since = (start - (event.finish - event.start)).date() - _DAY
        candidates = (event.on(day, clock) for day in event.rule.days(since, end.date() + _DAY))
    return (each for each in candidates if each.start < end and each.finish > start)


def in_time_order(events: Iterable[Event], clock: Clock, start: datetime, end: datetime) -> Iterator[Event]:
    """The occurrences of some events in a span, lazily, because a series may be endless."""
    begun = [event for event in events if event.start < end]
    single = sorted(
        (each for each in begun if each.repeat == "none" and each.finish > start), key=listing_order
    )
    series = (unrolled(event, clock, start, end) for event in begun if event.repeat != "none")
    return iter(heapq.merge(single, *series, key=listing_order))


def occurrences(state: State, start: datetime, end: datetime) -> list[Event]:
    """The events that overlap a span, in time order. A series gives copies that share its id."""
    return list(in_time_order(state.all(Event), state.clock, start, end))


def free_slots(
    state: State, start: datetime, end: datetime, length: timedelta
) -> list[tuple[datetime, datetime]]:
    """The gaps of at least `length` in a span, each in full. All-day and declined events don't block."""
    free_from, end = state.clock.local(start), state.clock.local(end)
    gaps = []
    for event in occurrences(state, free_from, end):
        if event.blocks_time:
            gaps.append((free_from, event.start))
            free_from = max(free_from, event.finish)
    gaps.append((free_from, end))
    return [(opens, closes) for opens, closes in gaps if opens < closes and closes - opens >= length]


def clashes(state: State, event: Event) -> Iterator[Event]:
    """The other occurrences that `event` overlaps: for a series, in its next eight weeks."""
    start, end = event.start, event.finish
    if event.repeat != "none":
        start = max(start, state.clock.now)
        end = start + _CLASH_RANGE
    own = list(unrolled(event, state.clock, start, end)) if event.blocks_time else []
    others = (other for other in state.all(Event) if other.blocks_time and other.id != event.id)
    for other in in_time_order(others, state.clock, start, end):
        if any(each.start < other.finish and other.start < each.finish for each in own):
            yield other


def skip(state: State, event: Event, day: date) -> None:
    """Take out the occurrence that starts on `day`, and with the only one the event itself."""
    skipped = (*event.skipped, day)
    if any(evolve(event.rule, skipped=skipped).days()):
        state.edit(event, skipped=skipped)
    else:
        state.remove(event)


def vacate(state: State, day: date) -> None:
    """Remove everything that touches `day`. A series loses only that occurrence."""
    for occurrence in occurrences(state, state.clock.at(day), state.clock.at(day + _DAY)):
        skip(state, state.get(Event, occurrence.id), occurrence.start.date())


def show_event(state: State, event: Event) -> JsonObject:
    """With its weekday, which models often get wrong when they work it out from a date."""
    omit = [name for name, value in _UNREMARKABLE.items() if getattr(event, name) == value]
    return state.show(event, omit=omit) | {"weekday": WEEKDAYS[event.start.weekday()]}
