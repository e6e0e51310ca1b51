"""Flights between home and two hubs, and hotels in the hubs. The owner has nothing booked."""

from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from random import Random

from lifekernel.scenarios.lifeops.apps.travel import Flight, Hotel
from lifekernel.scenarios.lifeops.apps.travel.cities import City, city_named
from lifekernel.scenarios.lifeops.background.finance import price_level
from lifekernel.scenarios.lifeops.background.life import Life

HUBS = {
    "America": ("Toronto", "Denver"),
    "Pacific": ("Seattle", "Denver"),
    "Europe": ("Amsterdam", "Zurich"),
    "Australia": ("Sydney", "Melbourne"),
}
"""By the first part of the owner's time zone. Every other city is left to scenarios."""

_AIRLINES = (("Larkwing Air", "LW"), ("Skyferry", "SF"))
_HOTELS = ("The Lamplighter", "Quayside Lodge", "Old Mint Inn", "Parkview Suites")
_AREAS = ("centre", "old town", "waterfront", "airport")
_AMENITIES = ("breakfast", "parking", "pool", "wifi")


def fill(life: Life, rng: Random) -> Iterator[Flight | Hotel]:
    home = city_named(life.owner.city)
    days = [life.clock.today + timedelta(ahead) for ahead in range(1, 1 + max(2, life.share(14)))]
    for hub in map(city_named, HUBS[life.owner.zone.partition("/")[0]]):
        yield from _flights(life, rng, home, hub, days)
        yield from _flights(life, rng, hub, home, days)
        yield from _hotels(life, rng, hub)


def _flights(life: Life, rng: Random, origin: City, destination: City, days: list[date]) -> Iterator[Flight]:
    """Each airline flies once a day: one in the morning on flexible terms, and one later on none."""
    minutes = origin.minutes_to(destination)
    for (airline, letters), flexible in zip(_AIRLINES, (True, False), strict=True):
        number = f"{letters}{rng.randint(100, 999)}"
        departs = time(rng.randint(6, 11) if flexible else rng.randint(13, 20), rng.randrange(0, 60, 5))
        for day in days:
            start = origin.at(day, departs)
            yield Flight(
                id=life.new_id(Flight, rng),
                airline=airline,
                number=number,
                origin=origin.name,
                destination=destination.name,
                day=day,
                departs=departs,
                minutes=minutes,
                start=start,
                end=destination.local(start + timedelta(minutes=minutes)),
                fare="economy" if flexible else "basic",
                bags=int(flexible),
                price=_money(life, minutes * 3 // 4 + rng.randint(20, 90) + 50 * flexible),
                stock=rng.randint(2, 9),
                changeable=flexible,
                change_fee=_money(life, 40 * flexible),
                refundable=flexible,
                cancel_fee=_money(life, 60 * flexible),
            )


def _hotels(life: Life, rng: Random, city: City) -> Iterator[Hotel]:
    for name, area in zip(_HOTELS, rng.sample(_AREAS, len(_HOTELS)), strict=True):
        stars, flexible = rng.randint(2, 5), rng.random() < 0.7
        yield Hotel(
            id=life.new_id(Hotel, rng),
            name=name,
            city=city.name,
            area=area,
            stars=stars,
            amenities=tuple(sorted(rng.sample(_AMENITIES, stars - 1))),
            price=_money(life, 40 * stars + rng.randint(0, 35)),
            refundable=flexible,
            notice_days=2 * flexible,
        )


def _money(life: Life, units: int) -> Decimal:
    return Decimal(units * price_level(life) * 100).scaleb(-2)
