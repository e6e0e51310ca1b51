"""Accounts and their transactions. No balance is stored, so none can disagree with the transactions."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, frozen

from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.records import Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State
from lifekernel.scenarios.lifeops.world.table import words

Direction: TypeAlias = Literal["out", "in"]

EVERYDAY = "Everyday"
"""The account that pays when none is named."""
OWN_TRANSFER = "own transfer"
"""The category of money that moves between the owner's accounts."""
ZERO = Decimal("0.00")
MAX_AMOUNT = 10**9


def cents(amount: Decimal, field: str, *, least: Decimal = ZERO) -> Decimal:
    """`amount` with two decimals, so that 5 and 5.00 are stored alike."""
    if not least <= amount <= MAX_AMOUNT:
        raise ToolError("bad_arguments", f"'{field}' must be from {least} to {MAX_AMOUNT}")
    if amount != amount.quantize(ZERO):
        raise ToolError("bad_arguments", f"'{field}' can have two decimals at most")
    return amount.quantize(ZERO)


def positive(amount: Decimal, field: str) -> Decimal:
    return cents(amount, field, least=Decimal("0.01"))


@frozen(kw_only=True)
class Account(Record):
    kind: ClassVar[str] = "account"
    prefix: ClassVar[str] = "acc"

    name: str
    type: Literal["checking", "savings", "credit"] = "checking"
    opening: Decimal = ZERO
    """The balance before its first transaction."""
    limit: Decimal = ZERO
    """How far below zero it may go."""

    def settled(self, state: State) -> Self:
        name = fields.required_line(self.name, "name")
        if any(words(each.name) == words(name) and each.id != self.id for each in state.all(Account)):
            raise ToolError("bad_arguments", f"there is already an account named {name!r}")
        opening = cents(self.opening, "opening", least=-self.limit)
        return evolve(self, name=name, opening=opening, limit=cents(self.limit, "limit"))

    def label(self) -> str:
        return self.name

    def searchable(self) -> str:
        return f"{self.name} {self.type}"

    def order(self) -> tuple[Any, ...]:
        return (self.name != EVERYDAY, self.name)


@frozen(kw_only=True)
class Transaction(Record):
    kind: ClassVar[str] = "transaction"
    prefix: ClassVar[str] = "txn"
    replaceable: ClassVar[bool] = False

    day: date
    party: str
    """Who was paid, or who paid."""
    amount: Decimal
    direction: Direction = "out"
    account: str = EVERYDAY
    category: str = "other"
    memo: str = ""

    @property
    def signed(self) -> Decimal:
        return self.amount if self.direction == "in" else -self.amount

    def settled(self, state: State) -> Self:
        if self.day > state.clock.today:
            raise ToolError("bad_arguments", "a transaction cannot be in the future; schedule a transfer")
        return evolve(
            self,
            party=fields.required_line(self.party, "party"),
            amount=positive(self.amount, "amount"),
            account=account_named(state, self.account).name,
            category=fields.required_line(self.category, "category").lower(),
            memo=fields.line(self.memo),
        )

    def label(self) -> str:
        return self.party

    def searchable(self) -> str:
        return f"{self.party} {self.category} {self.memo}"

    def order(self) -> tuple[Any, ...]:
        return (-self.day.toordinal(), self.party, self.amount)


def find_account(state: State, text: str) -> Account | None:
    """The account with this id or name, or else the only one of this type."""
    accounts, wanted = list(state.all(Account)), words(text)
    named = [each for each in accounts if each.id == text or words(each.name) == wanted]
    fitting = named or [each for each in accounts if [each.type] == wanted]
    return fitting[0] if len(fitting) == 1 else None


def account_named(state: State, text: str) -> Account:
    if account := find_account(state, text or EVERYDAY):
        return account
    names = ", ".join(each.name for each in state.all(Account))
    raise ToolError("not_found", f"there is no account {text[:80]!r}; there are: {names}")


def total(amounts: Iterable[Decimal]) -> Decimal:
    return sum(amounts, ZERO)


def balance(state: State, account: Account) -> Decimal:
    return account.opening + total(each.signed for each in state.having(Transaction, "account", account.name))


def post(state: State, account: str, amount: Decimal, *, party: str, category: str, memo: str = "") -> None:
    """Move a signed `amount` into an account, as a side effect. All money that tools move comes this way."""
    if not amount:
        return
    held = account_named(state, account)
    if -amount > (available := balance(state, held) + held.limit) and amount < 0:
        message = f"insufficient funds: {held.name} has {available} available, and this takes {-amount}"
        raise ToolError("not_allowed", message)
    entry = Transaction(
        day=state.clock.today,
        party=party,
        amount=abs(amount),
        direction="in" if amount > 0 else "out",
        account=held.name,
        category=category,
        memo=memo,
    )
    with state.side_effects():
        state.add(entry)
