"""What is for sale: a fare on a flight, or a room in a hotel, each with its terms."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, ClassVar, Self

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.finance.books import ZERO, cents, positive
from lifekernel.scenarios.lifeops.apps.travel.cities import city_named
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.records import DERIVED, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

_TERMS = ("changeable", "change_fee", "refundable", "cancel_fee", "notice_days")


@frozen(kw_only=True)
class Offer(Record):
    price: Decimal
    """For one seat, or for one room and one night."""
    stock: int = 9
    """Seats or rooms, counting those that the owner has booked."""
    changeable: bool = True
    change_fee: Decimal = ZERO
    refundable: bool = True
    cancel_fee: Decimal = ZERO
    notice_days: int = 0
    """A later cancellation than this gets no refund."""

    def settled(self, state: State) -> Self:
        return evolve(
            self,
            price=positive(self.price, "price"),
            change_fee=cents(self.change_fee, "change_fee"),
            cancel_fee=cents(self.cancel_fee, "cancel_fee"),
        )

    def terms(self) -> JsonObject:
        """The rules in words, which leave less to be guessed than five fields would."""
        change = f"fee of {self.change_fee}" if self.change_fee else "no fee"
        refund = f"refund less a fee of {self.cancel_fee}" if self.cancel_fee else "full refund"
        notice = f" until {self.notice_days} days before, then none" if self.notice_days else ""
        return {
            "change_terms": f"{change}, plus any rise in price" if self.changeable else "cannot be changed",
            "cancel_terms": refund + notice if self.refundable else "non-refundable",
        }


@frozen(kw_only=True)
class Flight(Offer):
    kind: ClassVar[str] = "flight"
    prefix: ClassVar[str] = "flt"

    airline: str
    number: str
    origin: str
    destination: str
    day: date
    departs: time
    """With `day`, what the clocks show at the origin."""
    minutes: int = 0
    """How long it takes. By default, as long as the distance suggests."""
    stops: int = 0
    fare: str = "economy"
    bags: int = 1
    """Checked bags that the price includes."""
    start: datetime | None = field(default=None, metadata=DERIVED)
    end: datetime | None = field(default=None, metadata=DERIVED)
    """Like `start`, with the offset of its own airport and not the owner's."""

    def settled(self, state: State) -> Self:
        origin, destination = city_named(self.origin), city_named(self.destination)
        if origin == destination:
            raise ToolError("bad_arguments", "a flight's origin and destination must differ")
        minutes = self.minutes or origin.minutes_to(destination) + 90 * self.stops
        start = origin.at(self.day, self.departs)
        return evolve(
            Offer.settled(self, state),
            origin=origin.name,
            destination=destination.name,
            departs=start.time(),
            minutes=minutes,
            start=start,
            end=destination.local(start + timedelta(minutes=minutes)),
        )

    @property
    def seller(self) -> str:
        return self.airline

    def has_left(self, state: State) -> bool:
        return self.start is not None and self.start <= state.clock.now

    def label(self) -> str:
        return self.number

    def searchable(self) -> str:
        return f"{self.airline} {self.number} {self.origin} {self.destination} {self.fare}"

    def order(self) -> tuple[Any, ...]:
        return (self.start, self.price, self.number)


@frozen(kw_only=True)
class Hotel(Offer):
    kind: ClassVar[str] = "hotel"
    prefix: ClassVar[str] = "htl"

    name: str
    city: str
    area: str = ""
    room: str = "double"
    stars: int = 3
    amenities: tuple[str, ...] = ()
    full: tuple[date, ...] = ()
    """Nights on which it has no room."""

    def settled(self, state: State) -> Self:
        return evolve(
            Offer.settled(self, state),
            name=fields.required_line(self.name, "name"),
            city=city_named(self.city).name,
            amenities=fields.tags(self.amenities),
            full=tuple(sorted(set(self.full))),
        )

    @property
    def seller(self) -> str:
        return self.name

    def label(self) -> str:
        return self.name

    def searchable(self) -> str:
        return " ".join((self.name, self.city, self.area, self.room, *self.amenities))

    def order(self) -> tuple[Any, ...]:
        return (self.city, self.name, self.price)


def offer_with(state: State, id: str) -> Flight | Hotel:
    if offer := state.find(Flight, id) or state.find(Hotel, id):
        return offer
    message = f"nothing on sale has the id {id[:80]!r}; take an id from search_flights or search_hotels"
    raise ToolError("not_found", message)


def show_offer(state: State, offer: Flight | Hotel) -> JsonObject:
    unit = "price_per_seat" if isinstance(offer, Flight) else "price_per_night"
    shown = state.show(offer, omit=("price", "stock", "full", *_TERMS))
    return shown | {unit: str(offer.price)} | offer.terms()
