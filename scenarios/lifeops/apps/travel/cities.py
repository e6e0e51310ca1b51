"""The cities that can be travelled to, each with one airport."""

from datetime import date, datetime, time
from math import acos, cos, radians, sin

from attrs import frozen

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.table import words

_MINUTES_PER_RADIAN = 460
_MINUTES_ON_THE_GROUND = 35


@frozen
class City:
    name: str
    airport: str
    zone: str
    latitude: int
    longitude: int

    def at(self, day: date, wall: time) -> datetime:
        return Clock.showing(datetime.combine(day, wall), self.zone).now

    def local(self, instant: datetime) -> datetime:
        return Clock(instant, self.zone).local(instant)

    def minutes_to(self, other: "City") -> int:
        """How long a flight takes along the great circle, to five minutes."""
        here, there = radians(self.latitude), radians(other.latitude)
        apart = radians(self.longitude - other.longitude)
        angle = acos(min(1, sin(here) * sin(there) + cos(here) * cos(there) * cos(apart)))
        return _MINUTES_ON_THE_GROUND + 5 * round(angle * _MINUTES_PER_RADIAN / 5)


CITIES = (
    City("Adelaide", "ADL", "Australia/Adelaide", -35, 139),
    City("Amsterdam", "AMS", "Europe/Amsterdam", 52, 5),
    City("Athens", "ATH", "Europe/Athens", 38, 24),
    City("Auckland", "AKL", "Pacific/Auckland", -37, 175),
    City("Berlin", "BER", "Europe/Berlin", 52, 14),
    City("Boston", "BOS", "America/New_York", 42, -71),
    City("Brisbane", "BNE", "Australia/Brisbane", -27, 153),
    City("Chicago", "ORD", "America/Chicago", 42, -88),
    City("Denver", "DEN", "America/Denver", 40, -105),
    City("Dublin", "DUB", "Europe/Dublin", 53, -6),
    City("Helsinki", "HEL", "Europe/Helsinki", 60, 25),
    City("Honolulu", "HNL", "Pacific/Honolulu", 21, -158),
    City("Lisbon", "LIS", "Europe/Lisbon", 39, -9),
    City("London", "LHR", "Europe/London", 51, 0),
    City("Lyon", "LYS", "Europe/Paris", 46, 5),
    City("Madrid", "MAD", "Europe/Madrid", 40, -4),
    City("Melbourne", "MEL", "Australia/Melbourne", -38, 145),
    City("Montreal", "YUL", "America/Toronto", 45, -74),
    City("Oslo", "OSL", "Europe/Oslo", 60, 11),
    City("Perth", "PER", "Australia/Perth", -32, 116),
    City("Prague", "PRG", "Europe/Prague", 50, 14),
    City("Rome", "FCO", "Europe/Rome", 42, 12),
    City("Seattle", "SEA", "America/Los_Angeles", 47, -122),
    City("Singapore", "SIN", "Asia/Singapore", 1, 104),
    City("St. John's", "YYT", "America/St_Johns", 48, -53),
    City("Sydney", "SYD", "Australia/Sydney", -34, 151),
    City("Tokyo", "HND", "Asia/Tokyo", 36, 140),
    City("Toronto", "YYZ", "America/Toronto", 44, -80),
    City("Vancouver", "YVR", "America/Vancouver", 49, -123),
    City("Vienna", "VIE", "Europe/Vienna", 48, 17),
    City("Zurich", "ZRH", "Europe/Zurich", 47, 9),
)
_BY_KEY = {"".join(words(key)): city for city in CITIES for key in (city.name, city.airport)}


def city_named(text: str) -> City:
    """Reads "Lisbon", "LIS", "Lisbon, Portugal" and "Lisbon (LIS)"."""
    parts = words(text)
    for length in (3, 2, 1):
        if city := _BY_KEY.get("".join(parts[:length])):
            return city
    advice = suggest(text[:80], [city.name for city in CITIES])
    raise ToolError("not_found", f"no travel is sold for {text[:80]!r}; {advice}")
