"""Showing a run as it goes, on stderr: a progress bar on a terminal, and log lines anywhere else."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import structlog

from lifekernel.kernel.budget import Budget
from lifekernel.kernel.cli.command import say
from lifekernel.kernel.log import log
from lifekernel.kernel.reports.escaping import one_line, printable
from lifekernel.kernel.reports.text import dollars
from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.runs.playing import Watcher
from lifekernel.protocol.outcome import Entry, Outcome, Ticket

if TYPE_CHECKING:
    from rich.progress import Progress


class _Terminal(Watcher):
    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._bar: Progress | None = None
        self._tally = {"passed": 0, "failed": 0}
        self._budget: Budget | None = None
        self._left = 0

    def began(self, run: Run, planned: int, scored: int) -> None:
        self._left = planned - scored
        super().began(run, planned, scored)
        if sys.stderr.isatty() and not run.settings.options.debug:
            self._bar = self._stack.enter_context(_progress_bar())
            self._bar.add_task("", total=planned, completed=scored)
        else:
            log.info("run began", run=str(run.folder), planned=planned, scored=scored)

    def metered(self, budget: Budget) -> None:
        self._budget = budget

    def traced(self, entry: Entry) -> None:
        message = dict(entry.message)
        kind = message.pop("type")
        if kind == "start":
            message["tools"] = [tool["name"] for tool in message["tools"]]
        for line in message["text"].splitlines() if kind == "log" else [one_line(message)]:
            say(f"{entry.sender:<8} {kind:<11} {line}", err=True)

    def finished(self, ticket: Ticket, outcome: Outcome) -> None:
        self._left -= outcome.scored
        spend = self._spend()
        if self._bar is None:
            facts = {"passed": outcome.passed, "score": outcome.score, "reason": outcome.terminated_reason}
            fault = {"fault": outcome.fault, "detail": printable(outcome.detail)} if outcome.fault else {}
            log.info("episode", scenario=ticket.scenario.id, seed=ticket.seed, **facts, **fault, **spend)
        elif outcome.scored:
            self._tally["passed" if outcome.passed else "failed"] += 1
            tally = ", ".join(f"{figure} {name}" for name, figure in (self._tally | spend).items())
            self._bar.update(self._bar.task_ids[0], advance=1, description=tally)

    def _spend(self) -> dict[str, str]:
        budget = self._budget
        if budget is None or budget.mean_cost is None:
            return {}
        return {
            "spent": dollars(float(budget.spent)),
            "projected": dollars(float(budget.projected(self._left))),
        }


def _progress_bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    console = Console(stderr=True)
    return progress.Progress(
        *columns, "{task.description}", console=console, transient=True, redirect_stdout=False
    )


@contextmanager
def open_watcher() -> Iterator[Watcher]:
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper("iso"),
            structlog.processors.LogfmtRenderer(
                key_order=["timestamp", "level", "event"], bool_as_flag=False
            ),
        ],
    )
    with ExitStack() as stack:
        yield _Terminal(stack)
