"""The world's time, which is fixed and never read from the machine."""

from datetime import UTC, date, datetime, time, timezone
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo

from attrs import frozen

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
LAST_MINUTE = time(23, 59)


@cache
def load_zone(name: str) -> ZoneInfo:
    """A zone from the tzdata package: the machine's own copy could make two machines disagree."""
    with resources.files("tzdata.zoneinfo").joinpath(*name.split("/")).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)


@frozen
class Clock:
    """The present moment, and the owner's time zone.

    Every instant in the world carries the fixed offset that the zone has at that instant. It prints as
    local time, and unlike a datetime in a `ZoneInfo` it compares and subtracts rightly across a
    daylight-saving change.
    """

    now: datetime
    zone: str

    @classmethod
    def showing(cls, wall: datetime, zone: str) -> "Clock":
        """The clock of someone in `zone` whose watch says `wall`."""
        return cls(cls(wall, zone).local(wall), zone)

    @property
    def today(self) -> date:
        return self.now.date()

    def local(self, moment: datetime) -> datetime:
        """`moment` as the world stores it. One with no offset is read on the owner's wall clock."""
        zone = load_zone(self.zone)
        aware = moment if moment.tzinfo else moment.replace(tzinfo=zone)
        there = aware.astimezone(UTC).astimezone(zone)
        offset = there.utcoffset()
        assert offset is not None
        return there.replace(tzinfo=timezone(offset), fold=0, microsecond=0)

    def at(self, day: date, clock_time: time = time.min) -> datetime:
        """The instant at which the owner's wall clock shows `clock_time` on `day`."""
        return self.local(datetime.combine(day, clock_time))

    def minute(self, moment: date | datetime, default: time = time.min) -> datetime:
        """`moment` to the minute. A date alone stands for the time `default` on that day."""
        instant = self.local(moment) if isinstance(moment, datetime) else self.at(moment, default)
        return instant.replace(second=0)

    def opening(self, bound: date | datetime) -> datetime:
        """Where a span from `bound` begins."""
        return self.local(bound) if isinstance(bound, datetime) else self.at(bound)

    def closing(self, bound: date | datetime) -> datetime:
        """Where a span up to `bound` ends: a date is included, to its last second."""
        return self.local(bound) if isinstance(bound, datetime) else self.at(bound, time.max)
