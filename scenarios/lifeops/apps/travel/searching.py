"""The tools that show what is for sale, and what the owner has."""

from datetime import date
from functools import partial
from typing import Annotated

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.travel.cities import city_named
from lifekernel.scenarios.lifeops.apps.travel.offers import Flight, Hotel, show_offer
from lifekernel.scenarios.lifeops.apps.travel.reservations import (
    Booking,
    Hold,
    left_of,
    nights,
    show_reservation,
)
from lifekernel.scenarios.lifeops.world.listing import MAX_PAGE, PAGE, matching, page
from lifekernel.scenarios.lifeops.world.state import State


def search_flights(
    state: State,
    *,
    destination: Annotated[str, "city or airport code"],
    origin: Annotated[str, "default: home"] = "",
    day: Annotated[date | None, "of departure; default: any"] = None,
    last_day: Annotated[date | None, "for a range"] = None,
    limit: int = PAGE,
    offset: int = 0,
) -> JsonObject:
    """Find one-way flights, earliest first. Times are local to each airport."""
    leaving, reaching = city_named(origin or state.owner.city).name, city_named(destination).name
    route = [
        flight
        for flight in state.having(Flight, "destination", reaching)
        if flight.origin == leaving and not flight.has_left(state)
    ]
    found = [flight for flight in route if (day or date.min) <= flight.day <= (last_day or day or date.max)]
    note = "" if found else f"There are no flights from {leaving} to {reaching}."
    if route and not found:
        note = f"No flights then. This route has some from {route[0].day} to {route[-1].day}."

    def show(flight: Flight) -> JsonObject:
        return show_offer(state, flight) | {"seats_left": left_of(state, flight, [])}

    return page("flights", found, show, limit, offset, note) | {"currency": state.owner.currency}


def search_hotels(
    state: State, *, city: str, check_in: date | None = None, check_out: date | None = None
) -> JsonObject:
    """A city's hotels. With dates, gives each one's total and the rooms left."""
    stay = nights(check_in, check_out) if check_in or check_out else []

    def show(hotel: Hotel) -> JsonObject:
        dated = {"total_per_room": str(hotel.price * len(stay)), "rooms_left": left_of(state, hotel, stay)}
        return show_offer(state, hotel) | (dated if stay else {})

    found = list(state.having(Hotel, "city", city_named(city).name))
    return page("hotels", found, show, MAX_PAGE, 0) | {"currency": state.owner.currency}


def list_bookings(state: State, *, query: str = "") -> JsonObject:
    """The user's flight and hotel bookings and holds, with their terms and refunds."""
    bookings, note = matching(state, Booking, query, lambda _: True)
    holds, _ = matching(state, Hold, query, lambda _: True)
    show = partial(show_reservation, state)
    return page("bookings", bookings, show, MAX_PAGE, 0, note) | {"holds": list(map(show, holds))}
