"""A block, and the times at which it is in force."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any, ClassVar, Self

from attrs import evolve, field, frozen

from lifekernel.scenarios.lifeops.apps.focus.targets import covers, named, simplest
from lifekernel.scenarios.lifeops.apps.recurrence import Weekday
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.clock import LAST_MINUTE, WEEKDAYS, Clock
from lifekernel.scenarios.lifeops.world.records import PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

EVERY_DAY: tuple[Weekday, ...] = WEEKDAYS  # type: ignore[assignment]
_DAY = timedelta(days=1)


@frozen(kw_only=True)
class Block(Record):
    """One span from `start` to `end`, or with `weekdays` a weekly schedule that those two only bound."""

    kind: ClassVar[str] = "block"
    prefix: ClassVar[str] = "blk"

    title: str = field(default="", metadata=PROSE)
    targets: tuple[str, ...]
    allowed: tuple[str, ...] = ()
    start: datetime | None = None
    end: datetime | None = None
    weekdays: tuple[Weekday, ...] = ()
    """The days on which a window opens. It closes the next day unless `to_time` is after `from_time`."""
    from_time: time | None = None
    to_time: time | None = None
    skipped: tuple[date, ...] = ()
    strict: bool = False

    def settled(self, state: State) -> Self:
        clock = state.clock
        targets, allowed = simplest(named(self.targets), named(self.allowed))
        if not targets:
            raise ToolError("bad_arguments", "that would block nothing; to lift a block, use delete_block")
        weekly = bool(self.weekdays or self.from_time or self.to_time)
        if self.skipped and not weekly:
            raise ToolError("bad_arguments", "only a weekly block can skip days; move its 'start' or 'end'")
        days = tuple(day for day in EVERY_DAY if weekly and day in (self.weekdays or EVERY_DAY))
        block = evolve(
            self,
            title=fields.line(self.title),
            targets=targets,
            allowed=allowed,
            start=clock.minute(self.start) if self.start else None if weekly else clock.minute(clock.now),
            end=_closing(clock, self.end) if self.end else None,
            weekdays=days,
            from_time=(self.from_time or time.min).replace(second=0) if weekly else None,
            to_time=_closing_time(self.to_time or time.min) if weekly else None,
            skipped=tuple(sorted({day for day in self.skipped if WEEKDAYS[day.weekday()] in days})),
        )
        if block.start and block.end and block.end <= block.start:
            raise ToolError("bad_arguments", "'end' must be after 'start', which is now unless it is given")
        unbroken = not weekly or (days == EVERY_DAY and block.from_time == block.to_time)
        if block.strict and unbroken and not block.end:
            raise ToolError("bad_arguments", "a strict block needs an 'end', or it could never be lifted")
        return block

    def blocks(self, target: str) -> bool:
        return covers(self.targets, target) and not covers(self.allowed, target)

    def in_force(self, moment: datetime, clock: Clock) -> bool:
        if (self.start and moment < self.start) or (self.end and moment >= self.end):
            return False
        return not self.weekdays or self._window_at(moment, clock) is not None

    def lifts(self, moment: datetime, clock: Clock) -> datetime | None:
        """When the stretch that holds `moment` is over, or None if it has no end."""
        closes = self._window_at(moment, clock)
        # Whole days run into each other. After a week of them, the schedule has no gap to find.
        for _ in WEEKDAYS:
            if closes is None or (later := self._window_at(closes, clock)) is None:
                return min(filter(None, (closes, self.end)), default=None)
            closes = later
        return self.end

    def windows(self, since: date, days: int, clock: Clock) -> Iterator[tuple[datetime, datetime]]:
        """The schedule's windows that open on so many days from `since`, whatever its `start` and `end`."""
        opens, closes = self.from_time or time.min, self.to_time or time.min
        for day in (since + ahead * _DAY for ahead in range(days)):
            if WEEKDAYS[day.weekday()] in self.weekdays and day not in self.skipped:
                yield clock.at(day, opens), clock.at(day if closes > opens else day + _DAY, closes)

    def _window_at(self, moment: datetime, clock: Clock) -> datetime | None:
        windows = self.windows(moment.date() - _DAY, 2, clock)
        return next((closes for opens, closes in windows if opens <= moment < closes), None)

    def label(self) -> str:
        return self.title or ", ".join(self.targets)

    def searchable(self) -> str:
        return " ".join((self.title, *self.targets))

    def order(self) -> tuple[Any, ...]:
        """Schedules, and then single blocks with the latest first."""
        return (not self.weekdays, -self.start.timestamp() if self.start else 0.0, self.label())


def _closing(clock: Clock, end: date | datetime) -> datetime:
    """A date is included, and 23:59 is how people write the midnight that ends it."""
    moment = clock.minute(end, LAST_MINUTE)
    return clock.at(moment.date() + _DAY) if moment.time() == LAST_MINUTE else moment


def _closing_time(closes: time) -> time:
    return time.min if closes >= LAST_MINUTE else closes.replace(second=0)
