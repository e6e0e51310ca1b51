"""Playing a run until it is complete, or until something stops it."""

import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from typing import Any, NoReturn, Protocol

import trio

from lifekernel.kernel.budget import Budget
from lifekernel.kernel.links import Arrival, Link
from lifekernel.kernel.reports.summary import Summary, summarise
from lifekernel.kernel.reports.text import how_to_finish
from lifekernel.kernel.runs.options import GUESTS, Options
from lifekernel.kernel.runs.planning import Run, begin, reopen
from lifekernel.kernel.runs.staging import open_stage
from lifekernel.kernel.scheduler import Scheduler
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.folder import discard_run, hold_run, write_summary
from lifekernel.protocol.errors import InputError, RunHalted, causes
from lifekernel.protocol.outcome import Entry, Outcome, Ticket

INTERRUPTED = "interrupted"


class Watcher:
    """Hears how a run is going. This one only says what the user must know before trusting it."""

    def began(self, run: Run, planned: int, scored: int) -> None:
        for notice in _notices(run):
            print(notice, file=sys.stderr)

    def metered(self, budget: Budget) -> None:
        """Called if the run's models have prices."""

    def traced(self, entry: Entry) -> None:
        """Called with `--debug` only."""

    def finished(self, ticket: Ticket, outcome: Outcome) -> None:
        pass


class Guest(Protocol):
    """An agent inside this process, which says when each episode is played."""

    def connect(self, arrival: Arrival) -> AbstractAsyncContextManager[Link]: ...

    async def lead(self, scheduler: Scheduler, db: Database) -> None: ...


def _notices(run: Run) -> Iterator[str]:
    roles = run.casting.roles
    if run.settings.sandbox == "process":
        yield "Sandbox: process. Files and network are open to the agent; see `lifekernel doctor`."
    if run.settings.sandbox == "landlock":
        yield (
            "Sandbox: landlock. File names, file modes and the gateway's port on other hosts "
            "are open to the agent; see docs/sandbox.md."
        )
    live = any(entry.scenario.mode == "live" for entry in run.catalogue.entries)
    if live and ("user" in roles or "judge" in roles):
        players = ", ".join(f"{role}: {who}" for role, who in run.settings.players("live").items())
        yield f"Live scenarios are included ({players}). Leave them out with --mode static."
    for model in run.casting.unpriced:
        yield f"The price of {model} is not known, so no cost cap holds for it. Give it with --price."


def run(options: Options, watcher: Watcher, guest: Guest | None = None) -> Summary:
    planned = begin(options)
    untouched = False
    try:
        with hold_run(planned.folder) as db:
            try:
                return _play(planned, db, watcher, guest)
            except InputError:
                untouched = not db.has_history()
                raise
    finally:
        if untouched:
            discard_run(planned.folder)


def resume(folder: Path, watcher: Watcher, guest: Guest | None = None, **changes: Any) -> Summary:
    """`changes` are options that cannot alter a result, such as `concurrency`. None leaves one as it was."""
    with hold_run(folder) as db:
        given = {name: value for name, value in changes.items() if value is not None}
        return _play(reopen(folder, db, given), db, watcher, guest)


def _play(run: Run, db: Database, watcher: Watcher, guest: Guest | None) -> Summary:
    before = _conclude(run, db, None)
    counts = before["episodes"]
    watcher.began(run, counts["planned"], counts["scored"])
    if before["complete"]:
        return before
    if guest is None and run.settings.agent in GUESTS:
        raise InputError(f"{run.settings.agent} plays this run. {how_to_finish(before)}")
    stops: Sequence[BaseException] = ()
    try:
        trio.run(_play_pending, run, db, watcher, guest)
    except* (InputError, RunHalted) as group:
        stops = causes(group)
    summary = _conclude(run, db, str(stops[0]) if stops else None)
    if stops and isinstance(stops[0], InputError):
        raise stops[0]
    return summary


def _conclude(run: Run, db: Database, stopped: str | None) -> Summary:
    summary = summarise(run.folder, db, run.catalogue.suite, stopped)
    # On a full disk the summary can still be printed, and run.db holds all that it is made from.
    with suppress(OSError):
        write_summary(run.folder, summary)
    return summary


async def _play_pending(run: Run, db: Database, watcher: Watcher, guest: Guest | None) -> None:
    def record(ticket: Ticket, outcome: Outcome, trace: Sequence[Entry]) -> None:
        db.record(ticket, outcome, trace)
        watcher.finished(ticket, outcome)

    options = run.settings.options
    tickets = [row.ticket for row in db.rows() if not row.outcome.scored]
    async with trio.open_nursery() as nursery:
        if threading.current_thread() is threading.main_thread():
            await nursery.start(_halt_on_signal)
        if options.sharded:
            from lifekernel.kernel.shards.dealing import play_in_shards

            await play_in_shards(run, db, tickets, watcher.finished)
            nursery.cancel_scope.cancel()
            return
        echo = watcher.traced if options.debug else None
        async with open_stage(run, db, echo, guest.connect if guest else None) as stage:
            if stage.metering and stage.metering.prices:
                watcher.metered(stage.metering.budget)
            scheduler = Scheduler(stage, record)
            await (guest.lead(scheduler, db) if guest else scheduler.play_all(tickets, options.concurrency))
        nursery.cancel_scope.cancel()


async def _halt_on_signal(task_status: trio.TaskStatus[None]) -> NoReturn:
    with trio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
        task_status.started()
        await anext(signals)
    raise RunHalted(INTERRUPTED)
