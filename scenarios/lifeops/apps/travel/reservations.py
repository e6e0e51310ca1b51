"""The owner's claims on what is for sale: a hold, which is free, and a booking, which is paid for."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from hashlib import sha256
from itertools import count
from typing import Any, ClassVar, Literal, Self

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.finance.books import EVERYDAY, ZERO, account_named, positive
from lifekernel.scenarios.lifeops.apps.travel.offers import Flight, Hotel, offer_with, show_offer
from lifekernel.scenarios.lifeops.world.records import DERIVED, FREE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

MAX_NIGHTS = 60
MAX_QUANTITY = 9
HOLD_LASTS = timedelta(hours=24)

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


def nights(check_in: date | None, check_out: date | None) -> list[date]:
    if not (check_in and check_out):
        raise ToolError("bad_arguments", "a stay needs 'check_in' and 'check_out'")
    length = (check_out - check_in).days
    if not 1 <= length <= MAX_NIGHTS:
        raise ToolError("bad_arguments", f"'check_out' must be 1 to {MAX_NIGHTS} days after 'check_in'")
    return [check_in + timedelta(days) for days in range(length)]


@frozen(kw_only=True)
class Reservation(Record):
    offer: str
    """The id of a flight or a hotel."""
    check_in: date | None = field(default=None, metadata=FREE)
    check_out: date | None = field(default=None, metadata=FREE)
    quantity: int = field(default=1, metadata=FREE)
    """Seats or rooms."""
    price: Decimal | None = field(default=None, metadata=DERIVED)
    """For all of it. By default, what the offer asks."""
    first_day: date | None = field(default=None, metadata=DERIVED)
    summary: str = field(default="", metadata=DERIVED)

    @property
    def cost(self) -> Decimal:
        return self.price or ZERO

    @property
    def request(self) -> tuple[object, ...]:
        return (self.offer, self.check_in, self.check_out, self.quantity)

    def settled(self, state: State) -> Self:
        offer = offer_with(state, self.offer)
        if not 1 <= self.quantity <= MAX_QUANTITY:
            raise ToolError("bad_arguments", f"'quantity' must be from 1 to {MAX_QUANTITY}")
        if isinstance(offer, Flight):
            route = f"{offer.origin} to {offer.destination}"
            summary = f"Flight {offer.number} ({offer.airline}), {route}"
            units, dated = 1, evolve(self, check_in=None, check_out=None, first_day=offer.day)
        else:
            summary = f"Hotel {offer.name.removeprefix('Hotel ')}, {offer.city}"
            units, dated = len(nights(self.check_in, self.check_out)), evolve(self, first_day=self.check_in)
        price = positive(self.price or offer.price * units * self.quantity, "price")
        return evolve(dated, price=price, summary=summary)

    def label(self) -> str:
        return self.summary

    def searchable(self) -> str:
        return self.summary

    def order(self) -> tuple[Any, ...]:
        return (self.first_day, self.summary)


@frozen(kw_only=True)
class Hold(Reservation):
    kind: ClassVar[str] = "hold"
    prefix: ClassVar[str] = "hld"

    expires: datetime | None = field(default=None, metadata=DERIVED)

    def settled(self, state: State) -> Self:
        expires = state.clock.minute(self.expires or state.clock.now + HOLD_LASTS)
        return evolve(Reservation.settled(self, state), expires=expires)

    def is_live(self, state: State) -> bool:
        return self.expires is not None and self.expires > state.clock.now


@frozen(kw_only=True)
class Booking(Reservation):
    kind: ClassVar[str] = "booking"
    prefix: ClassVar[str] = "bkg"
    replaceable: ClassVar[bool] = False

    # A hold costs nothing, so its details are free. Here they are guarded.
    check_in: date | None = None
    check_out: date | None = None
    quantity: int = 1
    status: Literal["confirmed", "cancelled"] = "confirmed"
    changes: int = 0
    """How often it was changed. Without this, a change and a change back would hide two fees."""
    account: str = field(default=EVERYDAY, metadata=FREE)
    code: str = field(default="", metadata=DERIVED)

    def settled(self, state: State) -> Self:
        booking = Reservation.settled(self, state)
        account = account_named(state, self.account).name
        return evolve(booking, account=account, code=self.code or _new_code(state, booking))

    def searchable(self) -> str:
        return f"{self.summary} {self.code}"

    def refund(self, state: State) -> Decimal:
        """What a cancellation would give back now."""
        offer = offer_with(state, self.offer)
        days_left = ((self.first_day or date.min) - state.clock.today).days
        late = offer.notice_days and offer.notice_days > days_left
        return ZERO if late or not offer.refundable else max(ZERO, self.cost - offer.cancel_fee)


def has_begun(state: State, reservation: Reservation) -> bool:
    offer = offer_with(state, reservation.offer)
    if isinstance(offer, Flight):
        return offer.has_left(state)
    return (reservation.check_in or date.max) < state.clock.today


def left_of(state: State, offer: Flight | Hotel, stay: list[date], *, besides: str = "") -> int:
    """The seats, or the rooms on the fullest night of `stay`, that are left. `besides` is a booking's id."""
    booked = [
        each
        for each in state.having(Booking, "offer", offer.id)
        if each.status == "confirmed" and each.id != besides
    ]
    if isinstance(offer, Flight):
        return max(0, offer.stock - sum(each.quantity for each in booked))
    if set(stay) & set(offer.full):
        return 0
    taken = (
        sum(each.quantity for each in booked if night in nights(each.check_in, each.check_out))
        for night in stay
    )
    return max(0, offer.stock - max(taken, default=0))


def show_reservation(state: State, reservation: Reservation) -> JsonObject:
    offer = offer_with(state, reservation.offer)
    shown = state.show(reservation, omit=["first_day", "offer"]) | {offer.kind: show_offer(state, offer)}
    if isinstance(reservation, Hold):
        return shown | {"status": "held" if reservation.is_live(state) else "expired"}
    if isinstance(reservation, Booking) and reservation.status == "confirmed":
        begun = has_begun(state, reservation)
        shown |= {"past": True} if begun else {"refund_if_cancelled": str(reservation.refund(state))}
    return shown


def _new_code(state: State, booking: Booking) -> str:
    """Like an id, it comes from the content, and so not from the order of the calls."""
    digests = (sha256(repr((booking.request, twin)).encode()).digest() for twin in count())
    codes = ("".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:6]) for digest in digests)
    return next(code for code in codes if not any(state.having(Booking, "code", code)))
