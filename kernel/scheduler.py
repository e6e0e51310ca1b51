"""Playing every planned episode, some at a time, and again if the harness was at fault."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

import trio

from lifekernel.kernel import episode
from lifekernel.kernel.stage import Stage
from lifekernel.protocol.errors import CapReached, RunHalted
from lifekernel.protocol.outcome import Entry, Outcome, Ticket

MAX_ATTEMPTS = 3
MAX_OUTAGE_EPISODES = 16
"""When this many in a row are lost to a provider, the rest are kept for when it is back."""

Recorder: TypeAlias = Callable[[Ticket, Outcome, Sequence[Entry]], None]


class Scheduler:
    def __init__(self, stage: Stage, record: Recorder) -> None:
        """`record` gets every attempt, and a later one replaces an earlier."""
        self._stage, self._record = stage, record
        self._budget = stage.metering.budget if stage.metering and stage.metering.prices else None
        self._outage = 0

    async def play_all(self, tickets: Sequence[Ticket], concurrency: int) -> None:
        for attempt in range(1, MAX_ATTEMPTS + 1):
            queue, lost = iter(tickets), list[Ticket]()
            # The last attempt is made alone, so an episode that kills an actor takes no neighbour with it.
            workers = 1 if attempt == MAX_ATTEMPTS else min(concurrency, len(tickets))
            async with trio.open_nursery() as nursery:
                for _ in range(workers):
                    nursery.start_soon(self._work, queue, lost)
            tickets = sorted(lost, key=lambda ticket: ticket.number)

    async def play_once(self, ticket: Ticket) -> None:
        await self._work(iter([ticket]), [])

    async def _work(self, queue: Iterator[Ticket], lost: list[Ticket]) -> None:
        for ticket in queue:
            outcome, trace = await self._play(ticket)
            self._record(ticket, outcome, trace)
            if outcome.fault == "harness":
                lost.append(ticket)
            self._outage = self._outage + 1 if outcome.fault == "provider" else 0
            if self._outage == MAX_OUTAGE_EPISODES:
                raise RunHalted(f"{self._outage} episodes in a row were lost to a provider; {outcome.detail}")

    async def _play(self, ticket: Ticket) -> tuple[Outcome, Sequence[Entry]]:
        if self._budget is None:
            return await episode.play(self._stage, ticket)
        async with self._budget.admission(ticket.number) as affordable:
            if not affordable:
                await trio.lowlevel.checkpoint()
                cap = self._budget.reached("another episode")
                return Outcome(terminated_reason=cap.reason, detail=str(cap)), []
            outcome, trace = await episode.play(self._stage, ticket)
            if outcome.scored:
                self._budget.finished(ticket.number)
            elif outcome.terminated_reason == CapReached.reason:
                self._budget.cut_short(ticket.number)
            return outcome, trace
