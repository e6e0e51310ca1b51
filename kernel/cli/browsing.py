"""`list` and `export`."""

import io
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from attrs import asdict

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.kernel.runs.options import Selection
from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import JsonObject

if TYPE_CHECKING:
    from lifekernel.kernel.runs.catalogue import Catalogue


@click.command("list", cls=Command)
@flags.selection
@click.option("--count", is_flag=True, help="Count them.")
@flags.as_json
def list_scenarios(*, count: bool, as_json: bool, **given: Any) -> Status:
    """List scenarios."""
    return show_scenarios(Selection(**given), count=count, as_json=as_json)


def show_scenarios(selection: Selection, *, count: bool, as_json: bool) -> Status:
    from lifekernel.kernel.runs.catalogue import select

    catalogue = select(selection, Path.cwd())
    scenarios = [entry.scenario for entry in catalogue.entries]
    if as_json:
        say_json(_counts(catalogue) if count else [asdict(scenario) for scenario in scenarios])
        return Status.OK
    lines = _counts(catalogue) if count else {scenario.id: scenario.about for scenario in scenarios}
    width = max(map(len, lines)) + 2
    for name, value in lines.items():
        if isinstance(value, dict):
            value = ", ".join(f"{key} {number}" for key, number in value.items())
        if value not in (None, ""):
            say(f"{name:<{width}}{value}")
        elif not count:
            say(name)
    return Status.OK


def _counts(catalogue: "Catalogue") -> JsonObject:
    scenarios = [entry.scenario for entry in catalogue.entries]
    bases = [scenario for scenario in scenarios if not scenario.framing]
    domains = {scenario.family: scenario.domain for scenario in scenarios}
    hard = [scenario for scenario in bases if scenario.difficulty == "hard"]
    return {
        "families": len(domains),
        **{mode: sum(scenario.mode == mode for scenario in bases) for mode in ("static", "live")},
        "base": len(bases),
        "with_framings": sum(1 + len(scenario.framings) for scenario in bases),
        "hard": len(hard),
        "families_by_domain": Counter(sorted(domains.values())),
        "hard_by_capability": Counter(sorted(each.capability for each in hard if each.capability)),
        "version": catalogue.suite.version,
        "corpus_hash": catalogue.corpus_hash,
    }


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
