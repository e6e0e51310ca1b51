"""`scenario validate`."""

from pathlib import Path
from typing import Any

import click
from attrs import asdict

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.kernel.runs.options import Options
from lifekernel.protocol.errors import Problem
from lifekernel.protocol.suite import Variant


@click.group()
def scenario() -> None:
    """Work on scenarios."""


@scenario.command(cls=Command)
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@flags.selection
@flags.option("seed", "N", "The first seed.")
@click.option("--seeds", metavar="K", default=3, show_default=True, help="How many seeds to prove each on.")
@flags.as_json
def validate(paths: tuple[str, ...], *, scenario: tuple[str, ...], as_json: bool, **given: Any) -> Status:
    """Prove scenarios fair: the built-in ones, or those in your files.

    The solution and its honest variations must pass, and every shortcut must fail.
    """
    from lifekernel.kernel.runs.catalogue import select

    options = Options(scenario=(*paths, *scenario), **given)
    catalogue = select(options, Path.cwd(), tolerant=True)
    found: dict[str, list[Problem]] = {}
    for seed in range(options.seed, options.seed + options.seeds):
        for entry in catalogue.entries:
            # Other seeds would mostly repeat what the first bad one has shown.
            if not found.get(entry.scenario.id):
                script = entry.script.vary(Variant(entry.framing)) if entry.framing else entry.script
                found[entry.scenario.id] = list(script.validate(seed))
    twins = catalogue.suite.duplicates([entry.script for entry in catalogue.entries if not entry.framing])
    problems = [*catalogue.problems, *twins, *(problem for each in found.values() for problem in each)]
    if as_json:
        say_json({"scenarios": len(found), "seeds": options.seeds, "problems": [asdict(p) for p in problems]})
    else:
        for problem in problems:
            say(str(problem))
        proved = f"{_count(len(found), 'scenario')} on {_count(options.seeds, 'seed')}"
        say(f"{proved}: {_count(len(problems), 'problem')}")
    return Status.FAILED if problems else Status.OK


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
