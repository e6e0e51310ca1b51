"""`list` and `export`."""

import io
import sys
from pathlib import Path
from typing import Any

import click
from attrs import asdict

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.kernel.runs.options import Selection
from lifekernel.protocol.errors import InputError


@click.command("list", cls=Command)
@flags.selection
@click.option("--count", is_flag=True, help="Count them.")
@flags.as_json
def list_scenarios(*, count: bool, as_json: bool, **given: Any) -> Status:
    """List scenarios."""
    return show_scenarios(Selection(**given), count=count, as_json=as_json)


def show_scenarios(selection: Selection, *, count: bool, as_json: bool) -> Status:
    from lifekernel.kernel.runs.catalogue import select

    scenarios = [entry.scenario for entry in select(selection, Path.cwd()).entries]
    bases = [scenario for scenario in scenarios if not scenario.framing]
    counts = {
        "families": len({scenario.family for scenario in scenarios}),
        **{mode: sum(scenario.mode == mode for scenario in bases) for mode in ("static", "live")},
        "base": len(bases),
        "with_framings": sum(1 + len(scenario.framings) for scenario in bases),
    }
    if as_json:
        say_json(counts if count else [asdict(scenario) for scenario in scenarios])
        return Status.OK
    lines = counts if count else {scenario.id: scenario.about for scenario in scenarios}
    width = max(map(len, lines)) + 2
    for name, value in lines.items():
        say(f"{name:<{width}}{value}")
    return Status.OK


@click.command(cls=Command)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["jsonl", "csv", "junit", "chat"], False),
    default="jsonl",
    show_default=True,
)
@click.option("--traces", is_flag=True, help="One row for each message, not for each episode.")
def export(folder: Path, form: str, *, traces: bool) -> None:
    """Print a run's episodes: as rows, as a JUnit report, or as chats in OpenAI's form."""
    from lifekernel.kernel.reports.chat import chat_rows
    from lifekernel.kernel.reports.export import episode_rows, trace_rows, write_csv, write_jsonl
    from lifekernel.kernel.reports.junit import write_junit
    from lifekernel.kernel.store.folder import read_run

    if traces and form not in ("jsonl", "csv"):
        raise InputError("--traces goes with --format jsonl or csv")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    with read_run(folder) as db:
        if form == "junit":
            write_junit(db, sys.stdout)
        else:
            rows = chat_rows if form == "chat" else trace_rows if traces else episode_rows
            write = write_csv if form == "csv" else write_jsonl
            write(rows(db), sys.stdout)
