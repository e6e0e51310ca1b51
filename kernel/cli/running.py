"""`run` and `resume`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.browsing import show_scenarios
from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.kernel.cli.flags import option
from lifekernel.kernel.reports.text import describe, falls_short
from lifekernel.kernel.runs.options import Options

if TYPE_CHECKING:
    from lifekernel.kernel.reports.summary import Summary


@click.command(cls=Command)
@flags.agent
@flags.selection
@option("seed", "N", "The first seed: any 64-bit number.")
@option("seeds", "K", "Play seeds N to N+K-1, each another world.")
@option("repeats", "R", "Play each world this many times.")
@flags.lives
@flags.models
@flags.limits
@flags.spread
@flags.sandbox
@option("actors", "task|process", "Where the actors run.")
@option("debug", "", "Play one episode with no deadline, showing its messages and log.")
@option("fail_under", "P", "Exit with status 1 if pass@1, or a life's H, is under P, from 0 to 1.", float)
@option("out", "DIR", "The run folder.  [default: a new one in runs/]")
@click.option("--list-scenarios", is_flag=True, help="Do what `list` does.")
@click.option("--count-scenarios", is_flag=True, help="Do what `list --count` does.")
@flags.as_json
def run(*, as_json: bool, list_scenarios: bool, count_scenarios: bool, **given: Any) -> Status | None:
    """Play scenarios with an agent, and score it."""
    options = Options(**given)
    if list_scenarios or count_scenarios:
        return show_scenarios(options, count=count_scenarios, as_json=as_json)

    from lifekernel.kernel.cli.progress import open_watcher
    from lifekernel.kernel.runs import playing

    with open_watcher() as watcher:
        summary = playing.run(options, watcher)
    return _conclude(summary, as_json=as_json)


@click.command(cls=Command)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--max-cost-usd", metavar="X", type=float, help="A new cap on the whole run, spend so far included."
)
@click.option("--concurrency", metavar="N", type=int, help="Episodes in play at once.  [default: as before]")
@flags.spread
@flags.as_json
def resume(folder: Path, *, as_json: bool, **changes: Any) -> Status:
    """Play the episodes of a run that are still unscored."""
    from lifekernel.kernel.cli.progress import open_watcher
    from lifekernel.kernel.runs import playing

    with open_watcher() as watcher:
        summary = playing.resume(folder, watcher, **changes)
    return _conclude(summary, as_json=as_json)


def _conclude(summary: "Summary", *, as_json: bool) -> Status:
    if as_json:
        say_json(summary)
    say(describe(summary), err=as_json)
    if not summary["complete"]:
        return Status.INCOMPLETE
    return Status.FAILED if falls_short(summary) else Status.OK
