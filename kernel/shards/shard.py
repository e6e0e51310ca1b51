"""A few episodes and a lease of money, and how a worker plays them with the ordinary kernel."""

from collections.abc import Awaitable, Callable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Protocol

import trio
from attrs import Factory, frozen

from lifekernel.actors.suites import load_suite
from lifekernel.kernel.budget import Budget
from lifekernel.kernel.runs.agents import resolve
from lifekernel.kernel.runs.catalogue import Catalogue
from lifekernel.kernel.runs.models import cast_models
from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.runs.staging import open_stage
from lifekernel.kernel.scheduler import Scheduler
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.settings import Settings
from lifekernel.protocol.errors import InputError, RunHalted, causes
from lifekernel.protocol.outcome import Entry, Outcome, Ticket


@frozen
class Shard:
    tickets: tuple[Ticket, ...]
    lease: Decimal
    """The most that it may spend."""
    can_have_more: bool
    """Whether an episode that runs out of money will be sent again with a larger lease."""

    @property
    def numbers(self) -> list[int]:
        return [ticket.number for ticket in self.tickets]


@frozen
class Receipt:
    """How each episode that was played went, by its number, and what stopped the shard if something did."""

    outcomes: dict[int, Outcome] = Factory(dict)
    stop: InputError | RunHalted | None = None


class ShardLost(Exception):
    """Its worker died, or could no longer be reached."""


class Crew(Protocol):
    """The workers."""

    async def size(self) -> int: ...

    async def play(self, shard: Shard) -> Receipt:
        """When this returns or raises `ShardLost`, run.db holds all that is known of the shard."""

    async def recall(self) -> None:
        """Ask every shard in play to stop, and to hand in what it has."""


def assemble(folder: Path, settings: Settings, agents_base: Path, hidden: Sequence[Path] = ()) -> Run:
    """The run as a worker needs it. It reads no scenario file, since their text is in the database."""
    suite = load_suite(settings.suite)
    contestant = resolve(settings.options, suite, agents_base)
    if contestant.is_link:
        raise InputError("an agent's server that is already running cannot be shared among workers")
    return Run(
        folder,
        settings,
        Catalogue(settings.suite, suite, (), ()),
        contestant,
        cast_models(settings.options, Path(settings.base)),
        tuple(hidden),
    )


async def play(run: Run, db: Database, shard: Shard, recalled: Callable[[], Awaitable[object]]) -> Receipt:
    """Play the shard into `db`, until it is done or `recalled` returns."""
    outcomes: dict[int, Outcome] = {}
    stop: InputError | RunHalted | None = None

    def record(ticket: Ticket, outcome: Outcome, trace: Sequence[Entry]) -> None:
        db.record(ticket, outcome, trace)
        outcomes[ticket.number] = outcome

    async def heed() -> None:
        await recalled()
        nursery.cancel_scope.cancel()

    try:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(heed)
            async with open_stage(run, db, None) as stage:
                if stage.metering:
                    _hold_to_lease(stage.metering.budget, shard)
                await Scheduler(stage, record).play_all(shard.tickets, run.settings.options.concurrency)
            nursery.cancel_scope.cancel()
    except* (InputError, RunHalted) as group:
        cause = causes(group)[0]
        stop = (InputError if isinstance(cause, InputError) else RunHalted)(str(cause))
    return Receipt(outcomes, stop)


def _hold_to_lease(budget: Budget, shard: Shard) -> None:
    budget.spent = budget.cap - shard.lease  # The rest is spent, or is other shards' to spend.
    if shard.can_have_more:
        budget.max_cut_short = 1
