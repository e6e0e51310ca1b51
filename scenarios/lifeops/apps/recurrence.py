"""The days on which something repeats. There are no times here, so daylight saving cannot disturb it."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from itertools import islice
from typing import Literal, TypeAlias

from attrs import evolve, frozen
from dateutil.relativedelta import relativedelta

from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS
from lifekernel.scenarios.lifeops.world.records import ToolError

Repeat: TypeAlias = Literal["none", "daily", "weekly", "monthly", "yearly"]
Weekday: TypeAlias = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]

HORIZON = date(2200, 1, 1)
"""Where an endless series ends, well past any date that an agent can write."""
MAX_INTERVAL = 365
MAX_COUNT = 1000


@frozen
class Rule:
    """A series is a row of periods, each `interval` days, weeks, months or years long.

    Any period is found by arithmetic, so a look at next year does not walk through this one.
    A monthly or yearly series falls on the last day of a month that lacks its own day.
    """

    first: date
    repeat: Repeat = "none"
    interval: int = 1
    weekdays: tuple[str, ...] = ()
    until: date | None = None
    skipped: tuple[date, ...] = ()

    def days(self, since: date = date.min, through: date = HORIZON) -> Iterator[date]:
        """The days of the series in a span, both ends included."""
        since, through = max(since, self.first), min(through, self.until or HORIZON)
        for period in range(self._period_of(since), self._period_of(through) + 1):
            for day in self._days_in(period):
                if since <= day <= through and day not in self.skipped:
                    yield day

    def includes(self, day: date) -> bool:
        return any(self.days(day, day))

    def ending_after(self, count: int) -> date:
        """The `until` that gives the series `count` occurrences."""
        if not 1 <= count <= MAX_COUNT:
            raise ToolError("bad_arguments", f"'count' must be from 1 to {MAX_COUNT}")
        return max(islice(evolve(self, until=None).days(), count), default=self.first)

    def settled(self) -> "Rule":
        """The one rule for these days. Its `first` and `until` are real occurrences."""
        if self.repeat == "none":
            return Rule(self.first)
        rule = self._simplest()
        first = next(rule.days(), None)
        if first is None:
            raise ToolError(
                "bad_arguments", "the series would never happen; 'until' must not be before 'start'"
            )
        if rule.repeat in ("monthly", "yearly") and first.day != rule.first.day:
            # Starting on the 28th of February would turn "the 31st" into "the 28th".
            first = rule.first
        until = rule._last() if rule.until else None
        if until == first:
            return Rule(first)
        weekdays = () if rule.weekdays == (WEEKDAYS[first.weekday()],) else rule.weekdays
        whole = Rule(first, rule.repeat, rule.interval, weekdays, until)
        return evolve(whole, skipped=tuple(sorted(filter(whole.includes, set(rule.skipped)))))

    def _simplest(self) -> "Rule":
        """Every 14 days is every 2 weeks, daily on weekdays is weekly, and so on."""
        repeat, interval, weekdays = self.repeat, self.interval, _in_week_order(self.weekdays)
        if not 1 <= interval <= MAX_INTERVAL:
            raise ToolError("bad_arguments", f"'interval' must be from 1 to {MAX_INTERVAL}")
        if repeat == "daily" and (interval % 7 == 0 or (weekdays and interval == 1)):
            repeat, interval = "weekly", max(1, interval // 7)
        if repeat == "monthly" and interval % 12 == 0:
            repeat, interval = "yearly", interval // 12
        if weekdays and repeat != "weekly":
            raise ToolError("bad_arguments", "'weekdays' needs a weekly repeat; a monthly one keeps its date")
        if weekdays == WEEKDAYS and interval == 1:
            repeat, weekdays = "daily", ()
        first = self.first
        while weekdays and WEEKDAYS[first.weekday()] not in weekdays:
            first += timedelta(days=1)
        return Rule(first, repeat, interval, weekdays, self.until, self.skipped)

    def _last(self) -> date:
        until = min(self.until or HORIZON, HORIZON)
        periods = range(self._period_of(until), -1, -1)
        days = (day for period in periods for day in reversed(self._days_in(period)))
        return next(day for day in days if day <= until and day not in self.skipped)

    def _period_of(self, day: date) -> int:
        days, years = (day - self.first).days, day.year - self.first.year
        elapsed = {
            "none": 0,
            "daily": days,
            "weekly": (days + self.first.weekday()) // 7,
            "monthly": years * 12 + day.month - self.first.month,
            "yearly": years,
        }
        return elapsed[self.repeat] // self.interval

    def _days_in(self, period: int) -> list[date]:
        steps = period * self.interval
        if self.repeat in ("monthly", "yearly"):
            return [self.first + relativedelta(months=steps * (12 if self.repeat == "yearly" else 1))]
        day = self.first + timedelta(days=steps * (7 if self.repeat == "weekly" else 1))
        return [day + timedelta(days=WEEKDAYS.index(name) - day.weekday()) for name in self.weekdays] or [day]


def _in_week_order(names: Collection[str]) -> tuple[str, ...]:
    wanted = {name.lower() for name in names}
    if unknown := sorted(wanted - set(WEEKDAYS)):
        raise ToolError("bad_arguments", f"{unknown[0][:40]!r} is not a day of the week")
    return tuple(name for name in WEEKDAYS if name in wanted)
