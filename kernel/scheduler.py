"""Playing every planned episode, some at a time, and again if the harness was at fault."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

import trio

from lifekernel.kernel.episode import Episode, Stage
from lifekernel.protocol.outcome import Entry, Outcome, Ticket

MAX_ATTEMPTS = 3

Recorder: TypeAlias = Callable[[Ticket, Outcome, Sequence[Entry]], None]


async def play_all(stage: Stage, tickets: Sequence[Ticket], concurrency: int, record: Recorder) -> None:
    """`record` gets every attempt, and a later one replaces an earlier."""

    async def work(queue: Iterator[Ticket], lost: list[Ticket]) -> None:
        for ticket in queue:
            episode = Episode(stage, ticket)
            outcome = await episode.play()
            record(ticket, outcome, episode.trace.entries())
            if outcome.fault == "harness":
                lost.append(ticket)

    for attempt in range(1, MAX_ATTEMPTS + 1):
        queue, lost = iter(tickets), list[Ticket]()
        # The last attempt is made alone, so an episode that kills an actor takes no neighbour with it.
        workers = 1 if attempt == MAX_ATTEMPTS else min(concurrency, len(tickets))
        async with trio.open_nursery() as nursery:
            for _ in range(workers):
                nursery.start_soon(work, queue, lost)
        tickets = sorted(lost, key=lambda ticket: ticket.number)
