"""The model that drafts. Its calls take the way that a run's do, with the same reservations and retries."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from decimal import Decimal
from pathlib import Path

import zmq
from attrs import frozen

from lifekernel.kernel.budget import Budget
from lifekernel.kernel.buyer import Buyer, Metering
from lifekernel.kernel.runs.models import Casting
from lifekernel.kernel.runs.options import Options
from lifekernel.kernel.store.journal import SCHEMA, StoredJournal
from lifekernel.kernel.supervisor import Role, open_actors
from lifekernel.kernel.trace import Trace
from lifekernel.protocol.errors import InputError, ProviderFault
from lifekernel.protocol.models import asking
from lifekernel.protocol.models.calls import Model
from lifekernel.protocol.requests import Setup
from lifekernel.protocol.suite import Consult

LEDGER = "spend.db"
PATIENCE_SECONDS = 600.0


@frozen
class Answer:
    text: str
    cut_short: bool


@frozen
class Author:
    model: Model
    _buyer: Buyer

    async def ask(self, consult: Consult) -> Answer:
        paid, _ = await self._buyer.buy("agent", asking.question(self.model, consult), 0)
        if paid.attempt.result == "refused":
            raise ProviderFault(f"{self.model} refused the request: {paid.attempt.problem}")
        return Answer(asking.answer_text(paid.attempt.body), paid.attempt.truncated)


def metering(options: Options, casting: Casting) -> Metering:
    return Metering(
        models=casting.roles,
        prices=casting.prices,
        budget=Budget(Decimal(str(options.cost_cap)), Decimal(0), max_turns=1),
        cache=None,
        max_output_tokens=options.max_output_tokens,
        timeout_s=options.model_timeout_s or PATIENCE_SECONDS,
        retries=options.model_retries,
        max_episode_cost=None,
        max_episode_tokens=None,
    )


@contextmanager
def open_ledger(folder: Path) -> Iterator[StoredJournal]:
    """The record of all that was ever spent on a review folder. A call is in it before it is made."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(folder / LEDGER, timeout=30)
        if not db.execute("SELECT 1 FROM sqlite_master").fetchall():
            db.executescript(f"BEGIN; {SCHEMA} COMMIT;")
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"cannot keep {LEDGER} in {folder}: {error}") from None
    with closing(db):
        yield StoredJournal(db)


@asynccontextmanager
async def open_author(terms: Metering, ledger: StoredJournal) -> AsyncIterator[Author]:
    role = Role("lifekernel.actors.models:ModelsActor", Setup("lifeops", folder=str(Path.cwd())))
    with zmq.Context() as context:
        async with open_actors(context, {"models": role}, None) as actors:
            yield Author(terms.models["agent"], Buyer(terms, actors, ledger, 0, Trace("drafts", 0, None)))
