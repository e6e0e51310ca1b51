"""The finance app."""

from lifekernel.scenarios.lifeops.apps.finance import statements, subscriptions, transfers
from lifekernel.scenarios.lifeops.apps.finance.books import Account, Transaction
from lifekernel.scenarios.lifeops.apps.finance.subscriptions import Subscription
from lifekernel.scenarios.lifeops.apps.finance.transfers import Payee, Transfer
from lifekernel.scenarios.lifeops.world.app import App

__all__ = ["APP", "Account", "Payee", "Subscription", "Transaction", "Transfer"]

APP = App(
    "finance",
    records=(Transaction, Account, Subscription, Payee, Transfer),
    reads=(
        statements.list_accounts,
        statements.search_transactions,
        subscriptions.list_subscriptions,
        transfers.list_payees,
        transfers.list_transfers,
    ),
    writes=(
        statements.categorize_transactions,
        subscriptions.cancel_subscription,
        transfers.add_payee,
        transfers.delete_payee,
        transfers.transfer_money,
        transfers.cancel_transfer,
    ),
)
