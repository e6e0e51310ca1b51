from collections.abc import Callable
from datetime import date
from decimal import Decimal
from itertools import accumulate
from typing import Any

import pytest

from lifekernel.scenarios.lifeops.apps.finance import Account, Payee, Subscription, Transaction
from lifekernel.scenarios.lifeops.background import PERSONAS, generate
from lifekernel.scenarios.lifeops.background.finance import CUSHION
from lifekernel.scenarios.lifeops.world.state import State

Call = Callable[..., Any]


@pytest.fixture(autouse=True)
def _bank(state: State) -> None:
    state.add(Account(name="Everyday", opening=Decimal(500)))
    state.add(Account(name="Rainy day", type="savings", opening=Decimal(1000)))
    state.add(Account(name="Visa", type="credit", limit=Decimal(300)))
    state.add(Payee(name="Kofi Mbeki", number="12-34 5678"))


def balances(call: Call) -> list[str]:
    return [account["balance"] for account in call("list_accounts")["accounts"]]


def spend(state: State, day: int, party: str, amount: str, **more: Any) -> Transaction:
    return state.add(Transaction(day=date(2027, 3, day), party=party, amount=Decimal(amount), **more))


def test_a_planted_transaction_moves_the_balance(state: State, call: Call) -> None:
    spend(state, 1, "Shop", "20.5")
    spend(state, 2, "Shop", "80", account="credit")
    assert balances(call) == ["479.50", "1000.00", "-80.00"]
    assert call("list_accounts")["accounts"][2]["available"] == "220.00"


def test_totals_cover_every_page_and_respect_the_filters(state: State, call: Call) -> None:
    for day in range(1, 6):
        spend(state, day, "Shop", f"{day}0", category="Food")
    spend(state, 6, "Shop", "7", direction="in")
    call("transfer_money", to="savings", amount=100)
    found = call("search_transactions", query="shop", limit=1)
    assert (len(found["transactions"]), found["money_out"], found["money_in"]) == (1, "150.00", "7.00")
    assert call("search_transactions", since="2027-03-02", until="2027-03-03")["money_out"] == "50.00"
    assert call("search_transactions", category="food", min_amount=20, max_amount=30)["total"] == 2
    everything = call("search_transactions")
    assert everything["out_by_category"] == {"food": "150.00", "own transfer": "100.00"}
    assert everything["out_less_own_transfers"] == "150.00"
    assert "food, other" in call("search_transactions", category="dining")["note"]


def test_refiling_moves_no_money(state: State, call: Call) -> None:
    entry = spend(state, 1, "Shop", "20")
    call("categorize_transactions", ids=[entry.id], category="Gifts")
    assert call("search_transactions", category="gifts")["money_out"] == "20.00"
    assert balances(call)[0] == "480.00"


def test_a_payment_leaves_at_once_and_for_good(call: Call, refusal: Call) -> None:
    sent = call("transfer_money", to="kofi mbeki", amount=120.5, reference="INV-1", due="2027-03-08")
    assert (sent["status"], sent["number"], sent["source_balance"]) == ("sent", "12345678", "379.50")
    assert call("search_transactions", query="INV-1")["money_out"] == "120.50"
    assert "cannot be undone" in refusal("cancel_transfer", id=sent["id"])


def test_a_scheduled_transfer_moves_nothing_and_can_be_cancelled(
    state: State, call: Call, refusal: Call
) -> None:
    before = state.hash()
    order = call("transfer_money", to="Kofi Mbeki", amount=900, due="2027-04-01", repeat="monthly")
    assert balances(call)[0] == "500.00"
    assert call("list_transfers", status="scheduled")["scheduled_total"] == "900.00"
    assert "cancel it first" in refusal("delete_payee", id=call("list_payees")["payees"][0]["id"])
    call("cancel_transfer", id=order["id"])
    assert state.hash() == before


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"amount": 500.01}, "insufficient funds: Everyday has 500.00"),
        ({"amount": 0}, "must be from 0.01"),
        ({"amount": -5}, "must be from 0.01"),
        ({"amount": 1.005}, "two decimals"),
        ({"to": "Kofi"}, "see list_payees"),
        ({"to": "checking"}, "the same account"),
        ({"source": "Visa"}, "credit card"),
        ({"source": "Offshore"}, "Everyday, Rainy day, Visa"),
        ({"due": "2027-03-07"}, "in the past"),
        ({"repeat": "weekly"}, "needs a 'due'"),
    ],
)
def test_unsound_transfers_are_refused(refusal: Call, arguments: dict[str, Any], complaint: str) -> None:
    assert complaint in refusal("transfer_money", **{"to": "Kofi Mbeki", "amount": 10} | arguments)


def test_a_name_leads_to_one_recipient(call: Call, refusal: Call) -> None:
    assert "already a payee" in refusal("add_payee", name="KOFI MBEKI", number="99999999")
    assert "already" in refusal("add_payee", name="Rainy day", number="99999999")
    assert "6 to 34" in refusal("add_payee", name="Ilse", number="12")
    call("delete_payee", id=call("add_payee", name="Ilse", number="99999999")["id"])
    assert call("list_payees")["total"] == 1


def test_cancelling_a_subscription_charges_its_exit_fee_once(state: State, call: Call, refusal: Call) -> None:
    renews = date(2027, 4, 1)
    gym = state.add(Subscription(name="Gym", amount=Decimal(30), renews=renews, exit_fee=Decimal(45)))
    state.add(Subscription(name="Cloud", amount=Decimal(20), renews=renews, period="yearly"))
    assert call("list_subscriptions")["active_cost_per_year"] == "380.00"
    assert call("cancel_subscription", id=gym.id)["ends"] == "2027-04-01"
    assert (balances(call)[0], call("list_subscriptions")["active_cost_per_year"]) == ("455.00", "20.00")
    assert "already cancelled" in refusal("cancel_subscription", id=gym.id)


@pytest.mark.parametrize("persona", PERSONAS)
def test_generated_accounts_are_never_overdrawn(persona: str) -> None:
    world = State(generate(persona, "medium", 7))
    assert 590 <= len(list(world.all(Transaction))) <= 600
    for account in world.all(Account):
        entries = sorted(world.having(Transaction, "account", account.name), key=lambda each: each.day)
        lowest = min(accumulate((each.signed for each in entries), initial=account.opening))
        assert lowest >= (-account.limit if account.limit else CUSHION)
    assert sum(each.signed for each in world.having(Transaction, "category", "own transfer")) == 0
