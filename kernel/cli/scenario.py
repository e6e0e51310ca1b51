"""`scenario new`, `scenario schema` and `scenario validate`."""

import shlex
from pathlib import Path
from typing import Any

import click
from attrs import asdict

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.kernel.runs.options import Options
from lifekernel.protocol.errors import InputError, suggest


@click.group()
def scenario() -> None:
    """Work on scenarios."""


@scenario.command(cls=Command)
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--suite", metavar="NAME", default="lifeops", show_default=True, help="lifetime, for a town.")
def new(path: Path, suite: str) -> None:
    """Write a working family, or the folder of a small town, to start from. Nothing is overwritten."""
    from lifekernel.actors.suites import load_suite
    from lifekernel.kernel.runs.starters import write_starter

    written = shlex.quote(str(write_starter(load_suite(suite), path)))
    say(f"Wrote {written}. Edit it, and then:")
    say(f"  lifekernel scenario validate {written}")
    say(f"  lifekernel run --agent perfect --scenario {written}")


@scenario.command(cls=Command)
@click.argument("name")
def schema(name: str) -> None:
    """Print the JSON Schema of a scenario file: family, or one of a town's, such as map."""
    from lifekernel.actors.suites import installed_suites, load_suite

    schemas = {key: each for suite in installed_suites() for key, each in load_suite(suite).schemas().items()}
    if name not in schemas:
        raise InputError(f"no schema is named '{name}'; {suggest(name, schemas)}")
    say_json(schemas[name])


@scenario.command(cls=Command)
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@flags.selection
@flags.option("seed", "N", "The first seed.")
@click.option("--seeds", metavar="K", default=3, show_default=True, help="How many seeds to prove each on.")
@flags.option("workers", "N", "Prove in N processes.", int)
@flags.as_json
def validate(paths: tuple[str, ...], *, scenario: tuple[str, ...], as_json: bool, **given: Any) -> Status:
    """Prove scenarios fair: the built-in ones, or those in your files.

    The solution and its honest variations must pass, and every shortcut must fail.
    """
    from lifekernel.kernel.runs.catalogue import select
    from lifekernel.kernel.runs.validation import find_problems

    options = Options(scenario=(*paths, *scenario), **given)
    catalogue = select(options, Path.cwd(), tolerant=True)
    seeds, count = range(options.seed, options.seed + options.seeds), len(catalogue.entries)
    problems = find_problems(catalogue, seeds, options.workers or 1)
    if as_json:
        say_json({"scenarios": count, "seeds": options.seeds, "problems": [asdict(p) for p in problems]})
    else:
        for problem in problems:
            say(str(problem))
        proved = f"{_count(count, 'scenario')} on {_count(options.seeds, 'seed')}"
        say(f"{proved if count else 'no scenario could be read'}: {_count(len(problems), 'problem')}")
    return Status.FAILED if problems else Status.OK


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
