"""The travel app."""

from lifekernel.scenarios.lifeops.apps.travel import booking, searching
from lifekernel.scenarios.lifeops.apps.travel.offers import Flight, Hotel
from lifekernel.scenarios.lifeops.apps.travel.reservations import Booking, Hold
from lifekernel.scenarios.lifeops.world.app import App

__all__ = ["APP", "Booking", "Flight", "Hold", "Hotel"]

APP = App(
    "travel",
    records=(Flight, Hotel, Hold, Booking),
    reads=(searching.search_flights, searching.search_hotels, searching.list_bookings, booking.quote_change),
    writes=(
        booking.hold_travel,
        booking.release_hold,
        booking.book_travel,
        booking.change_booking,
        booking.cancel_booking,
    ),
)
