"""An entry in the calendar: one event, or a series of them."""

from datetime import date, datetime, time, timedelta
from typing import Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from lifekernel.scenarios.lifeops.apps.recurrence import Repeat, Rule
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.clock import LAST_MINUTE, Clock
from lifekernel.scenarios.lifeops.world.records import FREE, PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

Calendar: TypeAlias = Literal["personal", "work", "family"]
Response: TypeAlias = Literal["none", "pending", "accepted", "declined", "tentative"]

USUAL_LENGTH = timedelta(hours=1)
MAX_LENGTH = timedelta(days=366)


@frozen(kw_only=True)
class Event(Record):
    kind: ClassVar[str] = "event"
    prefix: ClassVar[str] = "evt"

    title: str = field(metadata=PROSE)
    start: datetime
    end: datetime | None = field(default=None, metadata=FREE)
    all_day: bool = False
    """Such an event runs from 00:00 on its first day to 23:59 on its last."""
    calendar: Calendar = field(default="personal", metadata=FREE)
    location: str = field(default="", metadata=PROSE)
    notes: str = field(default="", metadata=PROSE)
    attendees: tuple[str, ...] = ()
    """Addresses, never the owner's."""
    organizer: str = ""
    """An address, or "" for the owner."""
    response: Response = "none"
    """The owner's answer to someone else's invitation."""
    repeat: Repeat = "none"
    interval: int = 1
    weekdays: tuple[str, ...] = ()
    """Empty when a weekly series falls only on the weekday of its start."""
    until: date | None = None
    skipped: tuple[date, ...] = ()

    @property
    def finish(self) -> datetime:
        """The `end` that every stored event has."""
        return self.end or self.start + USUAL_LENGTH

    @property
    def rule(self) -> Rule:
        return Rule(self.start.date(), self.repeat, self.interval, self.weekdays, self.until, self.skipped)

    @property
    def blocks_time(self) -> bool:
        return not self.all_day and self.response != "declined"

    def on(self, day: date, clock: Clock) -> Self:
        """A copy that starts on `day`, at the same time on the wall clock."""
        if day == self.start.date():
            return self
        start = clock.at(day, self.start.time())
        if self.all_day:
            last_day = day + (self.finish.date() - self.start.date())
            return evolve(self, start=start, end=clock.at(last_day, LAST_MINUTE))
        return evolve(self, start=start, end=clock.local(start + (self.finish - self.start)))

    def settled(self, state: State) -> Self:
        start, end, all_day = span(state.clock, self.start, self.end, all_day=self.all_day)
        organizer = fields.address(self.organizer)
        if organizer == state.owner.email:
            organizer = ""
        timed = evolve(self, start=start, end=end, all_day=all_day)
        rule = timed.rule.settled()
        return evolve(
            timed.on(rule.first, state.clock),
            title=fields.required_line(self.title, "title"),
            location=fields.line(self.location),
            notes=self.notes.strip(),
            attendees=tuple(each for each in fields.addresses(self.attendees) if each != state.owner.email),
            organizer=organizer,
            response=_response(self.response, organizer),
            repeat=rule.repeat,
            interval=rule.interval,
            weekdays=rule.weekdays,
            until=rule.until,
            skipped=rule.skipped,
        )

    def label(self) -> str:
        return self.title

    def searchable(self) -> str:
        return " ".join((self.title, self.location, self.notes, self.organizer, *self.attendees))

    def order(self) -> tuple[Any, ...]:
        return (self.start, self.title)


def span(
    clock: Clock, start: date | datetime, end: date | datetime | None, *, all_day: bool
) -> tuple[datetime, datetime, bool]:
    """The stored start, end and `all_day`. An end at midnight leaves its day out, and a date takes it in."""
    begins = clock.minute(start)
    ends = clock.minute(end, LAST_MINUTE) if end else None
    if ends is None:
        all_day = all_day or not isinstance(start, datetime)
    elif ends > begins and begins.time() == time.min and ends.time() in (time.min, LAST_MINUTE):
        all_day = True
    if all_day:
        last = ends - timedelta(minutes=1) if ends and ends != begins else begins
        begins, ends = clock.at(begins.date()), clock.at(last.date(), LAST_MINUTE)
    ends = ends or clock.local(begins + USUAL_LENGTH)
    if ends <= begins:
        raise ToolError("bad_arguments", f"'end' must be after the start, which is {begins.isoformat()}")
    if ends - begins > MAX_LENGTH:
        raise ToolError("bad_arguments", "an event can last a year at most; a series ends with 'until'")
    return begins, ends, all_day


def _response(response: Response, organizer: str) -> Response:
    if organizer:
        return "pending" if response == "none" else response
    if response not in ("none", "accepted"):
        raise ToolError("bad_arguments", "only an invitation from another organizer can have a 'response'")
    return "none"
