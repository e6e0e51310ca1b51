from collections.abc import Callable
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

import pytest
from attrs import evolve

from lifekernel.scenarios.lifeops.apps.finance import Account
from lifekernel.scenarios.lifeops.apps.travel import Flight, Hotel
from lifekernel.scenarios.lifeops.world.state import State

Call = Callable[..., Any]

STAY = {"check_in": "2027-03-12", "check_out": "2027-03-15"}


@pytest.fixture(autouse=True)
def _bank(state: State) -> None:
    state.add(Account(name="Everyday", opening=Decimal(1000)))


def flight(state: State, price: int = 200, **changes: Any) -> Flight:
    usual = Flight(
        airline="Tern Air",
        number="TA1",
        origin="ORD",
        destination="Lisbon",
        day=date(2027, 3, 13),
        departs=time(22),
        minutes=480,
        price=Decimal(price),
    )
    return state.add(evolve(usual, **changes))


def hotel(state: State, **changes: Any) -> Hotel:
    return state.add(Hotel(name="Casa Azul", city="Lisbon", price=Decimal(100), **changes))


def balance(call: Call) -> Decimal:
    return Decimal(call("list_accounts")["accounts"][0]["balance"])


def test_times_are_local_to_each_airport_across_a_clock_change(state: State, call: Call) -> None:
    flight(state)
    flight(state, origin="Lisbon", destination="Chicago", day=date(2027, 3, 14), departs=time(6))
    [out] = call("search_flights", destination="Lisbon, Portugal")["flights"]
    [back] = call("search_flights", origin="lis", destination="Chicago (ORD)")["flights"]
    assert (out["start"], out["end"]) == ("2027-03-13T22:00:00-06:00", "2027-03-14T12:00:00+00:00")
    assert (back["start"], back["end"]) == ("2027-03-14T06:00:00+00:00", "2027-03-14T09:00:00-05:00")


def test_a_search_shows_terms_and_explains_an_empty_day(state: State, call: Call, refusal: Call) -> None:
    flight(state, changeable=False, cancel_fee=Decimal(30), notice_days=2)
    gone = flight(state, day=date(2027, 3, 8), departs=time(7))
    [found] = call("search_flights", destination="Lisbon", day="2027-03-08", last_day="2027-03-13")["flights"]
    assert found["change_terms"] == "cannot be changed"
    assert found["cancel_terms"] == "refund less a fee of 30.00 until 2 days before, then none"
    assert "from 2027-03-13" in call("search_flights", destination="Lisbon", day="2027-03-10")["note"]
    assert "Lisbon, London" in refusal("search_flights", destination="Lisboa")
    assert "in the past" in refusal("book_travel", id=gone.id)


def test_a_booking_charges_mails_and_takes_its_seats(state: State, call: Call, refusal: Call) -> None:
    offer = flight(state, stock=3)
    booking = call("book_travel", id=offer.id, quantity=2)
    assert (booking["charged"], balance(call)) == ("400.00", 600)
    mail = call("get_mail", id=booking["confirmation_mail"])
    assert booking["code"] in mail["subject"]
    assert "Charged: 400.00 USD" in mail["body"]
    assert "1 seats left" in refusal("book_travel", id=offer.id, quantity=2)
    assert "insufficient funds" in refusal("book_travel", id=flight(state, 601).id)


def test_a_hotel_is_priced_by_the_night_and_can_be_full(state: State, call: Call, refusal: Call) -> None:
    offer = hotel(state, full=(date(2027, 3, 15),))
    assert call("search_hotels", city="Lisbon", **STAY)["hotels"][0]["total_per_room"] == "300.00"
    assert "needs 'check_in'" in refusal("book_travel", id=offer.id)
    booking = call("book_travel", id=offer.id, **STAY)
    assert "0 rooms left" in refusal("change_booking", id=booking["id"], check_out="2027-03-16")
    assert call("change_booking", id=booking["code"], check_in="2027-03-13")["refunded"] == "100.00"


def test_a_hold_keeps_its_price_and_its_seat_and_is_used_up(state: State, call: Call) -> None:
    offer = flight(state)
    hold = call("hold_travel", id=offer.id)
    assert (hold["expires"], balance(call)) == ("2027-03-09T08:00:00-06:00", 1000)
    state.edit(offer, price=Decimal(350), stock=0)
    assert call("book_travel", id=offer.id)["charged"] == "200.00"
    assert call("list_bookings")["holds"] == []


def test_a_hold_expires(state: State, call: Call, refusal: Call) -> None:
    hold = call("hold_travel", id=hotel(state).id, **STAY)
    assert "not what is held" in refusal("book_travel", id=hold["id"], quantity=2)
    state.clock = evolve(state.clock, now=state.clock.now + timedelta(days=1))
    assert "expired" in refusal("book_travel", id=hold["id"])


@pytest.mark.parametrize(
    ("refundable", "new_price", "cost"), [(True, 260, 100), (True, 100, -60), (False, 100, 40)]
)
def test_a_change_costs_what_was_quoted(
    state: State, call: Call, refundable: bool, new_price: int, cost: int
) -> None:
    booking = call("book_travel", id=flight(state, change_fee=Decimal(40), refundable=refundable).id)
    change = {"id": booking["id"], "offer": flight(state, new_price, number="TA2").id}
    assert call("quote_change", **change)["to_pay" if cost > 0 else "to_refund"] == f"{abs(cost)}.00"
    assert call("change_booking", **change)["code"] == booking["code"]
    assert (balance(call), call("search_mail")["total"]) == (800 - cost, 2)


def test_a_change_keeps_to_the_terms_and_the_seller(state: State, call: Call, refusal: Call) -> None:
    usual, fixed = flight(state), flight(state, changeable=False)
    first, second = (call("book_travel", id=offer.id)["id"] for offer in (usual, fixed))
    assert "keeps the airline" in refusal("change_booking", id=first, offer=flight(state, airline="Auk").id)
    assert "nothing to change" in refusal("change_booking", id=first)
    assert "allow no changes" in refusal("change_booking", id=second, offer=usual.id)


@pytest.mark.parametrize(
    ("terms", "refund"),
    [
        ({}, 200),
        ({"cancel_fee": Decimal(30)}, 170),
        ({"cancel_fee": Decimal(900)}, 0),
        ({"refundable": False}, 0),
        ({"notice_days": 5}, 200),
        ({"notice_days": 6}, 0),
    ],
)
def test_a_cancellation_refunds_what_was_shown(
    state: State, call: Call, refusal: Call, terms: dict[str, Any], refund: int
) -> None:
    booking = call("book_travel", id=flight(state, **terms).id)
    assert booking["refund_if_cancelled"] == f"{refund}.00"
    assert call("cancel_booking", id=booking["id"])["refunded"] == f"{refund}.00"
    assert balance(call) == 800 + refund
    assert "already cancelled" in refusal("cancel_booking", id=booking["id"])
