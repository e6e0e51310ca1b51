"""The tools that show balances and transactions, and file them."""

from collections import defaultdict
from datetime import date
from decimal import Decimal
from typing import Annotated

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.finance.books import (
    OWN_TRANSFER,
    ZERO,
    Account,
    Direction,
    Transaction,
    account_named,
    balance,
    total,
)
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.listing import PAGE, matching, page
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State


def list_accounts(state: State) -> JsonObject:
    """Bank accounts and balances. A card's negative balance is owed."""
    accounts = [_show_account(state, account) for account in state.all(Account)]
    return {"currency": state.owner.currency, "accounts": accounts}


def search_transactions(
    state: State,
    *,
    query: str = "",
    account: str = "",
    category: str = "",
    direction: Direction | None = None,
    since: date | None = None,
    until: Annotated[date | None, "included"] = None,
    min_amount: Decimal | None = None,
    max_amount: Decimal | None = None,
    limit: int = PAGE,
    offset: int = 0,
) -> JsonObject:
    """Find bank transactions, newest first, with totals over all pages. Amounts are positive."""
    held_in = account_named(state, account).name if account else ""
    filed_under = fields.line(category).lower()

    def keep(each: Transaction) -> bool:
        return (
            held_in in ("", each.account)
            and filed_under in ("", each.category)
            and direction in (None, each.direction)
            and (since or date.min) <= each.day <= (until or date.max)
            and (min_amount or ZERO) <= each.amount <= (max_amount or each.amount)
        )

    matches, note = matching(state, Transaction, query, keep)
    found = list(matches)
    if filed_under and not any(state.having(Transaction, "category", filed_under)):
        categories = fields.tags(each.category for each in state.all(Transaction))
        note = f"There is no such category. There are: {', '.join(categories)}."
    return page("transactions", found, state.show, limit, offset, note) | _totals(found)


def categorize_transactions(state: State, *, ids: list[str], category: str) -> JsonObject:
    """File transactions under a category, old or new."""
    if not ids:
        raise ToolError("bad_arguments", "'ids' is empty; take ids from search_transactions")
    filed = [state.edit(state.get(Transaction, id), category=category) for id in dict.fromkeys(ids)]
    return {"transactions": [state.show(each) for each in filed]}


def _show_account(state: State, account: Account) -> JsonObject:
    held = balance(state, account)
    shown = state.show(account, omit=["opening"] if account.limit else ["opening", "limit"])
    return shown | {"balance": str(held), "available": str(held + account.limit)}


def _totals(found: list[Transaction]) -> JsonObject:
    spent: dict[str, Decimal] = defaultdict(lambda: ZERO)
    for each in found:
        if each.direction == "out":
            spent[each.category] += each.amount
    totals: JsonObject = {
        "money_out": str(total(spent.values())),
        "money_in": str(total(each.amount for each in found if each.direction == "in")),
    }
    if len(spent) > 1:
        totals["out_by_category"] = {category: str(spent[category]) for category in sorted(spent)}
        if OWN_TRANSFER in spent:
            totals["out_less_own_transfers"] = str(total(spent.values()) - spent[OWN_TRANSFER])
    return totals
