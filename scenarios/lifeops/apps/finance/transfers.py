"""Payees, and transfers to them or between the owner's accounts. What is sent stays sent."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.finance.books import (
    EVERYDAY,
    OWN_TRANSFER,
    Account,
    account_named,
    balance,
    find_account,
    positive,
    post,
    total,
)
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.listing import MAX_PAGE, matching, page
from lifekernel.scenarios.lifeops.world.records import DERIVED, FREE, PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State
from lifekernel.scenarios.lifeops.world.table import words

Repeat: TypeAlias = Literal["none", "weekly", "monthly"]
Status: TypeAlias = Literal["scheduled", "sent"]

_NUMBER = re.compile(r"[A-Z0-9]{6,34}")


@frozen(kw_only=True)
class Payee(Record):
    kind: ClassVar[str] = "payee"
    prefix: ClassVar[str] = "pye"

    name: str = field(metadata=FREE)
    number: str
    """Their bank account."""

    def settled(self, state: State) -> Self:
        name, number = fields.required_line(self.name, "name"), re.sub(r"[\s-]", "", self.number).upper()
        if not _NUMBER.fullmatch(number):
            raise ToolError("bad_arguments", "an account 'number' has 6 to 34 letters and digits")
        taken = _find_recipient(state, name)
        if taken and taken.id != self.id:
            raise ToolError("not_allowed", f"there is already a {taken.kind} named {taken.name!r}")
        return evolve(self, name=name, number=number)

    def label(self) -> str:
        return self.name

    def searchable(self) -> str:
        return f"{self.name} {self.number}"

    def order(self) -> tuple[Any, ...]:
        return (self.name,)


@frozen(kw_only=True)
class Transfer(Record):
    kind: ClassVar[str] = "transfer"
    prefix: ClassVar[str] = "trf"

    source: str = EVERYDAY
    to: str
    """The name of a payee, or of one of the owner's accounts."""
    number: str = field(default="", metadata=DERIVED)
    """The bank account of the payee."""
    amount: Decimal
    due: date | None = None
    """The day on which a scheduled one next goes out."""
    repeat: Repeat = "none"
    reference: str = field(default="", metadata=PROSE)
    sent: date | None = field(default=None, metadata=DERIVED)

    @property
    def status(self) -> Status:
        return "scheduled" if self.due else "sent"

    def settled(self, state: State) -> Self:
        source, today = account_named(state, self.source), state.clock.today
        if source.type == "credit":
            raise ToolError("not_allowed", "a credit card cannot send transfers; choose another 'source'")
        if self.due and self.due < today:
            raise ToolError("bad_arguments", "'due' is in the past; leave it out to send now")
        due = None if self.due == today else self.due
        if self.repeat != "none" and not due:
            raise ToolError("bad_arguments", "a transfer that repeats needs a 'due' after today")
        to, number = (self.to, self.number) if self.number else _destination(state, self.to)
        if to == source.name:
            raise ToolError("bad_arguments", "'source' and 'to' are the same account")
        return evolve(
            self,
            source=source.name,
            to=to,
            number=number,
            amount=positive(self.amount, "amount"),
            due=due,
            reference=fields.line(self.reference),
            sent=None if due else self.sent or today,
        )

    def label(self) -> str:
        return f"{self.amount} to {self.to}"

    def searchable(self) -> str:
        return f"{self.to} {self.source} {self.reference}"

    def order(self) -> tuple[Any, ...]:
        """The next to go out, and then the last that went."""
        return (self.status, self.due, -(self.sent or date.min).toordinal(), self.to)


def list_payees(state: State, *, query: str = "") -> JsonObject:
    """People and firms that can be paid."""
    found, note = matching(state, Payee, query, lambda _: True)
    return page("payees", found, state.show, MAX_PAGE, 0, note)


def add_payee(state: State, *, name: str, number: Annotated[str, "their bank account"]) -> JsonObject:
    """Add a payee."""
    return state.show(state.add(Payee(name=name, number=number)))


def delete_payee(state: State, *, id: str) -> JsonObject:
    """Remove a payee."""
    payee = state.get(Payee, id)
    if any(each.due for each in state.having(Transfer, "to", payee.name)):
        raise ToolError("not_allowed", f"a transfer to {payee.name} is scheduled; cancel it first")
    state.remove(payee)
    return state.show(payee) | {"deleted": True}


def list_transfers(state: State, *, query: str = "", status: Status | None = None) -> JsonObject:
    """Scheduled transfers and standing orders, then recently sent ones."""
    matches, note = matching(state, Transfer, query, lambda each: status in (None, each.status))
    found = list(matches)
    listing = page("transfers", found, lambda each: _show(state, each), MAX_PAGE, 0, note)
    return listing | {"scheduled_total": str(total(each.amount for each in found if each.due))}


def transfer_money(
    state: State,
    *,
    to: Annotated[str, "payee or own account: id or name"],
    amount: Decimal,
    source: Annotated[str, f"default: {EVERYDAY}"] = EVERYDAY,
    reference: str = "",
    due: Annotated[date | None, "schedules it; default: now"] = None,
    repeat: Repeat = "none",
) -> JsonObject:
    """Send or schedule money. Once sent it cannot be undone."""
    transfer = state.add(
        Transfer(source=source, to=to, amount=amount, due=due, repeat=repeat, reference=reference)
    )
    if transfer.sent:
        _send(state, transfer)
    left = balance(state, account_named(state, transfer.source))
    return _show(state, transfer) | {"source_balance": str(left)}


def cancel_transfer(state: State, *, id: str) -> JsonObject:
    """Remove a scheduled transfer, with all its repeats. To change one, cancel it and make another."""
    transfer = state.get(Transfer, id)
    if transfer.sent:
        raise ToolError("not_allowed", f"this transfer was sent on {transfer.sent}, and cannot be undone")
    state.remove(transfer)
    return _show(state, transfer) | {"status": "cancelled"}


def _send(state: State, transfer: Transfer) -> None:
    amount, memo = transfer.amount, transfer.reference
    category = "payments" if transfer.number else OWN_TRANSFER
    post(state, transfer.source, -amount, party=transfer.to, category=category, memo=memo)
    if not transfer.number:
        post(state, transfer.to, amount, party=transfer.source, category=category, memo=memo)


def _find_recipient(state: State, text: str) -> Payee | Account | None:
    payees = (each for each in state.all(Payee) if each.id == text or words(each.name) == words(text))
    return next(payees, None) or find_account(state, text)


def _destination(state: State, text: str) -> tuple[str, str]:
    """The name that `text` stands for, and a bank account unless it is the owner's. Nothing is guessed."""
    recipient = _find_recipient(state, text)
    if recipient is None:
        message = f"no payee or account is called {text[:80]!r}; see list_payees, or use add_payee"
        raise ToolError("not_found", message)
    return recipient.name, recipient.number if isinstance(recipient, Payee) else ""


def _show(state: State, transfer: Transfer) -> JsonObject:
    shown = state.show(transfer, omit=["repeat"] if transfer.repeat == "none" else [])
    return shown | {"status": transfer.status}
