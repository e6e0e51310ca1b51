"""Subscriptions: charges that come back until they are cancelled."""

from datetime import date
from decimal import Decimal
from typing import Any, ClassVar, Literal, Self

from attrs import evolve, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.finance.books import (
    EVERYDAY,
    ZERO,
    account_named,
    cents,
    positive,
    post,
    total,
)
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.listing import MAX_PAGE, matching, page
from lifekernel.scenarios.lifeops.world.records import Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

CATEGORY = "subscriptions"


@frozen(kw_only=True)
class Subscription(Record):
    kind: ClassVar[str] = "subscription"
    prefix: ClassVar[str] = "sub"
    replaceable: ClassVar[bool] = False

    name: str
    plan: str = ""
    """What it is for."""
    amount: Decimal
    period: Literal["monthly", "yearly"] = "monthly"
    renews: date
    """The day of the next charge. A cancelled one runs out then."""
    account: str = EVERYDAY
    exit_fee: Decimal = ZERO
    status: Literal["active", "cancelled"] = "active"

    @property
    def yearly_cost(self) -> Decimal:
        return self.amount * (12 if self.period == "monthly" else 1)

    def settled(self, state: State) -> Self:
        return evolve(
            self,
            name=fields.required_line(self.name, "name"),
            plan=fields.line(self.plan),
            amount=positive(self.amount, "amount"),
            account=account_named(state, self.account).name,
            exit_fee=cents(self.exit_fee, "exit_fee"),
        )

    def label(self) -> str:
        return self.name

    def searchable(self) -> str:
        return f"{self.name} {self.plan}"

    def order(self) -> tuple[Any, ...]:
        return (self.status, self.renews, self.name)


def list_subscriptions(state: State, *, query: str = "") -> JsonObject:
    """Subscriptions, with what the active ones cost a year."""
    matches, note = matching(state, Subscription, query, lambda _: True)
    found = list(matches)
    cost = total(each.yearly_cost for each in found if each.status == "active")
    listing = page("subscriptions", found, lambda each: _show(state, each), MAX_PAGE, 0, note)
    return listing | {"active_cost_per_year": str(cost)}


def cancel_subscription(state: State, *, id: str) -> JsonObject:
    """Stop a subscription from renewing. Charges its exit_fee, if any. Cannot be undone."""
    held = state.get(Subscription, id)
    if held.status == "cancelled":
        raise ToolError("not_allowed", f"{held.name} is already cancelled")
    post(state, held.account, -held.exit_fee, party=held.name, category=CATEGORY, memo="Exit fee")
    return _show(state, state.edit(held, status="cancelled"))


def _show(state: State, held: Subscription) -> JsonObject:
    shown = state.show(held, omit=[] if held.exit_fee else ["exit_fee"])
    if held.status == "cancelled":
        shown["ends"] = shown.pop("renews")
    return shown
