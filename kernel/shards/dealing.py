"""Cutting a run's pending episodes into shards, and sending again those that come back unfinished."""

import math
from collections import Counter, deque
from collections.abc import Callable, Sequence
from decimal import Decimal

import trio

from lifekernel.kernel.log import log
from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.scheduler import MAX_ATTEMPTS, MAX_OUTAGE_EPISODES
from lifekernel.kernel.shards.cluster import open_cluster
from lifekernel.kernel.shards.local import open_workers
from lifekernel.kernel.shards.purse import Lease, Purse
from lifekernel.kernel.shards.shard import Crew, Receipt, Shard, ShardLost
from lifekernel.kernel.store.database import Database
from lifekernel.protocol.errors import CapReached, InputError, RunHalted
from lifekernel.protocol.outcome import Outcome, Ticket

ROUNDS_PER_SHARD = 4
"""Times --concurrency, this is the most episodes in a shard."""
GRACE_SECONDS = 10.0
"""How long a run that is stopping waits for its shards to come back."""


async def play_in_shards(
    run: Run, db: Database, tickets: Sequence[Ticket], finished: Callable[[Ticket, Outcome], None]
) -> None:
    if run.contestant.is_link:
        raise InputError("--workers and --cluster cannot go with an agent's server that is already running")
    async with (open_cluster if run.settings.options.cluster else open_workers)(run, db) as crew:
        await _Dealer(run, db, crew, tickets, finished).play_all()


class _Dealer:
    def __init__(
        self,
        run: Run,
        db: Database,
        crew: Crew,
        tickets: Sequence[Ticket],
        finished: Callable[[Ticket, Outcome], None],
    ) -> None:
        self._db, self._crew, self._finished = db, crew, finished
        self._pending, self._total = deque(tickets), len(tickets)
        self._largest = ROUNDS_PER_SHARD * run.settings.options.concurrency
        spent = sum((each.known for each in db.journal.spending()), Decimal(0))
        self._purse = Purse(Decimal(str(run.settings.options.cost_cap)) - spent)
        self._in_play: set[trio.CancelScope] = set()
        self._came_back = trio.Event()
        self._losses = Counter[int]()
        self._outage = 0
        self._stop: Exception | None = None

    async def play_all(self) -> None:
        async with trio.open_nursery() as nursery:
            try:
                while (self._pending or self._in_play) and not self._stop:
                    self._came_back = trio.Event()
                    self._deal(nursery, await self._crew.size())
                    if self._in_play:
                        await self._came_back.wait()
            finally:
                for scope in self._in_play:
                    scope.deadline = trio.current_time() + GRACE_SECONDS
                with trio.move_on_after(GRACE_SECONDS, shield=True):
                    await self._crew.recall()
        if self._stop:
            raise self._stop

    def _deal(self, nursery: trio.Nursery, workers: int) -> None:
        while self._pending and len(self._in_play) < workers and not self._stop:
            size = min(self._largest, math.ceil(self._total / workers), len(self._pending))
            if self._losses[self._pending[0].number] == MAX_ATTEMPTS - 1:
                size = 1  # So that an episode which kills its worker takes no neighbour with it.
            if (lease := self._purse.lend(size, workers)) is None:
                return
            tickets = tuple(self._pending.popleft() for _ in range(size))
            shard = Shard(tickets, lease.amount, can_have_more=not lease.is_everything)
            # Shielded, so that a shard can still hand in its episodes and its spend when the run is stopped.
            self._in_play.add(scope := trio.CancelScope(shield=True))
            nursery.start_soon(self._send, shard, lease, scope)

    async def _send(self, shard: Shard, lease: Lease, scope: trio.CancelScope) -> None:
        before = self._db.transfer.spent_on(shard.numbers)
        with scope:
            try:
                again = self._receive(shard, lease, await self._crew.play(shard))
            except ShardLost as loss:
                again = self._salvage(shard, str(loss))
            self._pending.extendleft(reversed(again))
        self._purse.settle(lease, self._db.transfer.spent_on(shard.numbers) - before)
        self._in_play.remove(scope)
        self._came_back.set()

    def _receive(self, shard: Shard, lease: Lease, receipt: Receipt) -> list[Ticket]:
        """Returns the episodes that were cut off by the lease, and not by the cap."""
        self._stop = self._stop or receipt.stop
        again = []
        for ticket in shard.tickets:
            outcome = receipt.outcomes.get(ticket.number)
            if outcome and _ran_dry(outcome) and not lease.is_everything:
                again.append(ticket)
            elif outcome:
                self._note(ticket, outcome)
        if again:
            self._purse.fell_short(lease)
        last = receipt.outcomes.get(shard.tickets[-1].number)
        if last and _ran_dry(last) and lease.is_everything:
            while self._pending:
                unplayed = Outcome(terminated_reason=last.terminated_reason, detail=last.detail)
                self._give_up(self._pending.popleft(), unplayed)
        return again

    def _salvage(self, shard: Shard, cause: str) -> list[Ticket]:
        """Returns the episodes of a lost shard that are to be tried again."""
        log.warning("shard lost", episodes=len(shard.tickets), cause=cause)
        numbers, again = set(shard.numbers), []
        for row in [row for row in self._db.rows() if row.ticket.number in numbers]:
            self._losses[row.ticket.number] += 1
            if row.outcome.scored:
                self._note(row.ticket, row.outcome)
            elif self._losses[row.ticket.number] < MAX_ATTEMPTS:
                again.append(row.ticket)
            else:
                self._give_up(row.ticket, Outcome(fault="harness", terminated_reason="error", detail=cause))
        return again

    def _give_up(self, ticket: Ticket, outcome: Outcome) -> None:
        self._db.record(ticket, outcome, [])
        self._note(ticket, outcome)

    def _note(self, ticket: Ticket, outcome: Outcome) -> None:
        self._finished(ticket, outcome)
        # A shard may be too small to tell an outage by itself.
        self._outage = self._outage + 1 if outcome.fault == "provider" else 0
        if self._outage == MAX_OUTAGE_EPISODES and not self._stop:
            lost = f"{self._outage} episodes in a row were lost to a provider"
            self._stop = RunHalted(f"{lost}; {outcome.detail}")


def _ran_dry(outcome: Outcome) -> bool:
    return not outcome.scored and outcome.terminated_reason == CapReached.reason
