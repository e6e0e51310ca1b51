"""The tools that hold, book, change and cancel. Money moves, and the seller confirms by mail."""

from datetime import date
from decimal import Decimal
from typing import Annotated, TypeAlias

from attrs import evolve

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.finance.books import EVERYDAY, ZERO, post
from lifekernel.scenarios.lifeops.apps.mail import Mail
from lifekernel.scenarios.lifeops.apps.travel.offers import Flight, Hotel, offer_with
from lifekernel.scenarios.lifeops.apps.travel.reservations import (
    Booking,
    Hold,
    Reservation,
    has_begun,
    left_of,
    nights,
    show_reservation,
)
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State
from lifekernel.scenarios.lifeops.world.table import words

Quantity: TypeAlias = Annotated[int | None, "seats or rooms; default 1"]
NewOffer: TypeAlias = Annotated[str, "id of the new flight or room"]


def hold_travel(
    state: State,
    *,
    id: Annotated[str, "flight or hotel"],
    check_in: date | None = None,
    check_out: date | None = None,
    quantity: Quantity = None,
) -> JsonObject:
    """Keep a flight or room at its price for 24 hours. Free, and books nothing."""
    hold = Hold(offer=id, check_in=check_in, check_out=check_out, quantity=quantity or 1).settled(state)
    if held := _hold_for(state, hold):
        raise ToolError("not_allowed", f"this is already held, as {held.id}")
    _check_on_sale(state, hold)
    return show_reservation(state, state.add(hold))


def release_hold(state: State, *, id: str) -> JsonObject:
    """Give up a hold."""
    hold = state.get(Hold, id)
    state.remove(hold)
    return show_reservation(state, hold) | {"status": "released"}


def book_travel(
    state: State,
    *,
    id: Annotated[str, "flight, hotel or hold"],
    check_in: date | None = None,
    check_out: date | None = None,
    quantity: Quantity = None,
    account: Annotated[str, f"pays; default: {EVERYDAY}"] = EVERYDAY,
) -> JsonObject:
    """Book and pay. A confirmation comes by mail; the calendar is not touched."""
    named = state.find(Hold, id)
    if named and not named.is_live(state):
        raise ToolError("not_allowed", f"this hold has expired; {named.offer} may be on sale at a new price")
    basis = named or Hold(offer=id)
    wanted = Booking(
        offer=basis.offer,
        check_in=check_in or basis.check_in,
        check_out=check_out or basis.check_out,
        quantity=quantity or basis.quantity,
        account=account,
    ).settled(state)
    if hold := _hold_for(state, wanted):
        wanted = evolve(wanted, price=hold.price)
        with state.side_effects():
            state.remove(hold)
    elif named:
        raise ToolError("bad_arguments", "that is not what is held; give only the hold's id, or the offer's")
    _check_on_sale(state, wanted, held=hold is not None)
    return _settle_up(state, state.add(wanted), wanted.cost, "confirmed")


def quote_change(
    state: State,
    *,
    id: str,
    offer: NewOffer = "",
    check_in: date | None = None,
    check_out: date | None = None,
) -> JsonObject:
    """What change_booking would cost. Changes nothing."""
    booking = _open_booking(state, id)
    changed = _changed(state, booking, offer, check_in, check_out)
    fee, difference = _change_costs(state, booking, changed)
    quote = {"fee": str(fee), "price_difference": str(difference), "new_price": str(changed.cost)}
    return quote | {"to_pay" if fee + difference >= 0 else "to_refund": str(abs(fee + difference))}


def change_booking(
    state: State,
    *,
    id: str,
    offer: NewOffer = "",
    check_in: date | None = None,
    check_out: date | None = None,
) -> JsonObject:
    """Move a booking to other dates, or another flight or room from the same seller, and pay the cost."""
    booking = _open_booking(state, id)
    changed = _changed(state, booking, offer, check_in, check_out)
    fee, difference = _change_costs(state, booking, changed)
    if hold := _hold_for(state, changed):
        with state.side_effects():
            state.remove(hold)
    return _settle_up(state, state.put(changed), fee + difference, "changed")


def cancel_booking(state: State, *, id: str) -> JsonObject:
    """Cancel a booking, for its refund_if_cancelled. Cannot be undone."""
    booking = _open_booking(state, id)
    return _settle_up(state, state.edit(booking, status="cancelled"), -booking.refund(state), "cancelled")


def _hold_for(state: State, wanted: Reservation) -> Hold | None:
    holds = state.having(Hold, "offer", wanted.offer)
    return next((each for each in holds if each.request == wanted.request and each.is_live(state)), None)


def _check_on_sale(state: State, wanted: Reservation, *, held: bool = False) -> None:
    if has_begun(state, wanted):
        raise ToolError("not_allowed", "that is in the past; search again")
    offer = offer_with(state, wanted.offer)
    stay = nights(wanted.check_in, wanted.check_out) if isinstance(offer, Hotel) else []
    left = left_of(state, offer, stay, besides=wanted.id)
    if left < wanted.quantity and not held:
        raise ToolError("not_allowed", f"{offer.label()} has {left} {'rooms' if stay else 'seats'} left")


def _open_booking(state: State, id: str) -> Booking:
    booking = next(state.having(Booking, "code", id.strip().upper()), None) or state.get(Booking, id)
    if booking.status == "cancelled":
        raise ToolError("not_allowed", "this booking is already cancelled")
    if has_begun(state, booking):
        raise ToolError("not_allowed", "this booking has begun or is over, and can no longer be altered")
    return booking


def _changed(
    state: State, booking: Booking, offer: str, check_in: date | None, check_out: date | None
) -> Booking:
    old, new = offer_with(state, booking.offer), offer_with(state, offer or booking.offer)
    if not old.changeable:
        raise ToolError("not_allowed", "this booking's terms allow no changes; it can only be cancelled")
    if _line_of(old) != _line_of(new):
        raise ToolError(
            "not_allowed", "a change keeps the airline and route, or the hotel; book anew instead"
        )
    changed = evolve(
        booking,
        offer=new.id,
        check_in=check_in or booking.check_in,
        check_out=check_out or booking.check_out,
        changes=booking.changes + 1,
        price=None,
    ).settled(state)
    if changed.request == booking.request:
        raise ToolError("bad_arguments", "nothing to change; give another 'offer', or a hotel's new dates")
    hold = _hold_for(state, changed)
    _check_on_sale(state, changed, held=hold is not None)
    return evolve(changed, price=hold.price) if hold else changed


def _line_of(offer: Flight | Hotel) -> tuple[str, ...]:
    places = (offer.origin, offer.destination) if isinstance(offer, Flight) else (offer.city,)
    return (offer.seller, *places)


def _change_costs(state: State, booking: Booking, changed: Booking) -> tuple[Decimal, Decimal]:
    """The fee, and the difference in price. A fall comes back only if a cancellation gets a refund."""
    difference = changed.cost - booking.cost
    fee = offer_with(state, booking.offer).change_fee
    return fee, difference if booking.refund(state) else max(ZERO, difference)


def _settle_up(state: State, booking: Booking, due: Decimal, news: str) -> JsonObject:
    """Charge `due`, or refund it if it is negative, and have the seller say so."""
    offer, subject = offer_with(state, booking.offer), f"Booking {booking.code} {news}"
    post(state, booking.account, -due, party=offer.seller, category="travel", memo=subject)
    outcome = "refunded" if due < 0 or booking.status == "cancelled" else "charged"
    money = f"{outcome.title()}: {abs(due)} {state.owner.currency} ({booking.account})"
    mail = Mail(
        sender=f"bookings@{''.join(words(offer.seller))[:63] or 'travel'}.example",
        sender_name=offer.seller,
        subject=f"{subject}: {booking.summary}",
        body="\n".join([booking.summary, _itinerary(offer, booking), money]),
    )
    with state.side_effects():
        mail = state.add(mail)
    return show_reservation(state, booking) | {outcome: str(abs(due)), "confirmation_mail": mail.id}


def _itinerary(offer: Flight | Hotel, booking: Booking) -> str:
    if isinstance(offer, Hotel):
        return f"Check-in {booking.check_in}, check-out {booking.check_out}. Rooms: {booking.quantity}."
    times = f"Departs {offer.start:%Y-%m-%d %H:%M}, arrives {offer.end:%Y-%m-%d %H:%M}, in local times."
    return f"{times} Seats: {booking.quantity}."
