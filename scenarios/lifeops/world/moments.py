"""Dates and times as agents write them: ISO 8601, with its usual liberties.

The grammar is our own because `fromisoformat` accepts different text in different Python versions.
Everything here raises `ValueError`, with a message for the agent.
"""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone

from lifekernel.scenarios.lifeops.world.clock import LAST_MINUTE, Clock

YEARS = range(1900, 2101)

_TIME = r"(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?)? ?(?P<half>[ap]m)?"
_OFFSET = r"(?P<utc>z|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?(?:\[[\w/+-]+\])?"
_DATE = r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)"
_CLOCK_TIME = re.compile(_TIME, re.ASCII)
_MOMENT = re.compile(rf"{_DATE}(?:[t ]{_TIME} ?{_OFFSET})?", re.ASCII)


def parse_time(text: str) -> time:
    match = _CLOCK_TIME.fullmatch(text.strip().lower())
    if not match:
        raise ValueError("write a time of day like 14:30")
    elapsed = _since_midnight(match)
    return LAST_MINUTE if elapsed.days else (datetime.combine(date.min, time.min) + elapsed).time()


def parse_moment(text: str, clock: Clock) -> date | datetime:
    """A date if there is no time of day, and otherwise an instant."""
    written = _as_written(text, clock)
    if not isinstance(written, datetime):
        return written
    instant = clock.local(written)
    if written.tzinfo is None and instant.replace(tzinfo=None) != written:
        raise ValueError(
            f"the clocks go forward in {clock.zone} and skip that time; use {instant:%Y-%m-%dT%H:%M}"
        )
    return instant


def parse_instant(text: str, clock: Clock) -> datetime:
    moment = parse_moment(text, clock)
    if not isinstance(moment, datetime):
        raise ValueError(f"add a time of day, like {moment}T14:30")
    return moment


def parse_date(text: str, clock: Clock) -> date:
    written = _as_written(text, clock)
    if not isinstance(written, datetime):
        return written
    # The first or last minute of a day is padding around the date, whatever offset came with it.
    padded = written.time().replace(second=0) in (time.min, LAST_MINUTE)
    return (written if padded else clock.local(written)).date()


def _as_written(text: str, clock: Clock) -> date | datetime:
    match = _MOMENT.fullmatch(text.strip().lower())
    if not match:
        raise ValueError(f"write it like {clock.today} or {clock.today}T14:30")
    if int(match["year"]) not in YEARS:
        raise ValueError(f"the year must be from {YEARS[0]} to {YEARS[-1]}")
    try:
        day = date(int(match["year"]), int(match["month"]), int(match["day"]))
    except ValueError:
        raise ValueError("there is no such day; the order is year-month-day") from None
    if match["hour"] is None:
        return day
    return datetime.combine(day, time.min, _offset(match)) + _since_midnight(match)


def _since_midnight(match: re.Match[str]) -> timedelta:
    hour, minute, second = (int(match[part] or 0) for part in ("hour", "minute", "second"))
    if match["half"] and hour <= 12:
        hour = hour % 12 + (12 if match["half"] == "pm" else 0)
    elapsed = timedelta(hours=hour, minutes=minute, seconds=second)
    if max(minute, second) > 59 or elapsed > timedelta(days=1):
        raise ValueError("there is no such time of day")
    return elapsed


def _offset(match: re.Match[str]) -> timezone | None:
    if not match["sign"]:
        return UTC if match["utc"] else None
    hours, minutes = int(match["hours"]), int(match["minutes"] or 0)
    if hours > 23 or minutes > 59:
        raise ValueError("there is no such UTC offset; leave it out for the owner's time zone")
    return timezone(timedelta(hours=hours, minutes=minutes) * (-1 if match["sign"] == "-" else 1))
