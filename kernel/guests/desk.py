"""A run that a guest leads with blocking calls, while the kernel plays it in a thread of its own."""

import math
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self

import orjson
import trio
from attrs import evolve, fields

from lifekernel.kernel.guests.moves import Moves
from lifekernel.kernel.guests.sitting import Sitting
from lifekernel.kernel.links import Arrival, Link
from lifekernel.kernel.reports.summary import Summary
from lifekernel.kernel.runs import playing
from lifekernel.kernel.runs.options import Options, flag
from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.scheduler import Scheduler
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.folder import DATABASE, read_run
from lifekernel.protocol import codec
from lifekernel.protocol.errors import InputError, RunHalted
from lifekernel.protocol.messages import VERSION
from lifekernel.protocol.outcome import Outcome, Ticket


class Desk(playing.Watcher):
    """Plays one episode at a time. If `options.out` holds a run of this guest's, it carries that on."""

    run: Run
    keeps_moves = True
    """Whether an episode that is left unfinished can be carried on."""

    def __init__(self, options: Options, watcher: playing.Watcher | None = None) -> None:
        self.pending: deque[Ticket] = deque()
        self.planned = 0
        self.sitting: Sitting | None = None
        self._watcher = watcher or playing.Watcher()
        self._play = self._choose(options)
        self._ending: Summary | BaseException | None = None
        self._token: trio.lowlevel.TrioToken | None = None
        self._wishes, self._wished = trio.open_memory_channel[Ticket](math.inf)
        self._leading = trio.CancelScope()
        self._opened, self._guard = threading.Event(), threading.Lock()
        self._thread = threading.Thread(target=self._host, name="lifekernel", daemon=True)
        self._thread.start()
        self._opened.wait()
        self.check()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def exhausted(self) -> bool:
        """Whether there is no episode left to begin."""
        return not self.pending or self._ending is not None

    def sit(self, ticket: Ticket | None = None) -> Sitting:
        """Begin that episode, or the next in the plan. One that was left unfinished goes on where it was."""
        ticket = ticket or self.pending.popleft()
        assert self._token is not None
        sitting = Sitting(ticket, self._token, self.run.limits.max_line_bytes)
        with self._guard:
            self.sitting = sitting
            if self._ending is None:
                with suppress(trio.RunFinishedError):
                    self._token.run_sync_soon(self._wishes.send_nowait, ticket)
            else:
                sitting.finish(self._loss())
        sitting.wait()
        if self.keeps_moves:
            moves = Moves(self.run.folder, ticket.number)
            for message in moves.so_far():
                sitting.send(message)
            sitting.keep = moves.keep
        self.check()
        return sitting

    def check(self) -> None:
        """Raise what stopped the kernel, if an error did."""
        if isinstance(self._ending, BaseException):
            raise self._ending

    def wait(self) -> None:
        """Return when the run is over, and its summary written."""
        self._thread.join()

    def close(self) -> Summary:
        """An episode in hand stays unscored."""
        if self._token is not None:
            with suppress(trio.RunFinishedError):
                self._token.run_sync_soon(self._leading.cancel)
        self.wait()
        self.check()
        assert isinstance(self._ending, Summary)
        return self._ending

    # The rest runs in the kernel's thread.

    def began(self, run: Run, planned: int, scored: int) -> None:
        self.run, self.planned = run, planned
        self._watcher.began(run, planned, scored)

    def finished(self, ticket: Ticket, outcome: Outcome) -> None:
        assert self.sitting is not None
        self._watcher.finished(ticket, outcome)
        if outcome.scored:
            Moves(self.run.folder, ticket.number).discard()
        self.sitting.finish(outcome)

    @asynccontextmanager
    async def connect(self, arrival: Arrival) -> AsyncIterator[Link]:
        assert self.sitting is not None
        ready = {"type": "ready", "protocol": VERSION, "name": self.run.settings.agent}
        self.sitting.link.deliveries.send_nowait(orjson.dumps(ready))
        yield self.sitting.link

    async def lead(self, scheduler: Scheduler, db: Database) -> None:
        self._token = trio.lowlevel.current_trio_token()
        with self._leading:
            await self._play_wishes(scheduler, db)
        if self._leading.cancelled_caught:
            raise RunHalted(playing.INTERRUPTED)

    async def _play_wishes(self, scheduler: Scheduler, db: Database) -> None:
        tickets = [row.ticket for row in db.rows() if not row.outcome.scored]
        self.pending.extend(tickets)
        self._opened.set()
        for _ in tickets:
            await scheduler.play_once(await self._wished.receive())

    def _host(self) -> None:
        ending: Summary | BaseException
        try:
            ending = self._play()
        except BaseException as error:
            ending = error
        with self._guard:
            self._ending = ending
            if self.sitting is not None and self.sitting.outcome is None:
                self.sitting.finish(self._loss())
        self._opened.set()

    def _loss(self) -> Outcome:
        cause = self._ending["stopped"] if isinstance(self._ending, Summary) else repr(self._ending)
        return Outcome(fault="harness", terminated_reason="error", detail=f"the run has stopped: {cause}")

    def _choose(self, options: Options) -> Callable[[], Summary]:
        folder = Path(options.out or "").expanduser()
        if options.out is None or not self.keeps_moves or not (folder / DATABASE).exists():
            return partial(playing.run, options, self, self)
        with read_run(folder) as db:
            _check_same(options, codec.structure(db.settings()["options"], Options))
        return partial(playing.resume, folder, self, self, max_cost_usd=options.max_cost_usd)


def _check_same(given: Options, stored: Options) -> None:
    """A run is carried on with its own flags, so any that are given again must agree with them."""
    if given.agent != stored.agent:
        raise InputError(f"{given.out} already holds a run of another agent; choose another --out")
    given = evolve(given, out=None, max_cost_usd=None)
    for field in fields(Options):
        if getattr(given, field.name) not in (field.default, getattr(stored, field.name)):
            raise InputError(
                f"the run in {stored.out} was made with another {flag(field.name)}; "
                "leave the flag out to carry that run on, or choose another --out"
            )
