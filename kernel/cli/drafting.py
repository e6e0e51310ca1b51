"""`scenario generate`, `scenario import` and `scenario ingest`."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from attrs import asdict

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.kernel.cli.flags import option
from lifekernel.kernel.runs.options import DEFAULT_COST_CAP, Options
from lifekernel.protocol.errors import InputError

if TYPE_CHECKING:
    from decimal import Decimal

    from lifekernel.kernel.drafting.drafts import Batch, Candidate
    from lifekernel.kernel.trajectories.material import Material

MAX_SHOWN = 5

_PATH = click.Path(path_type=Path)
_EXISTING = click.Path(exists=True, path_type=Path)
_proving = flags.together(
    option("seed", "N", "The first seed."),
    click.option(
        "--seeds", metavar="K", default=3, show_default=True, help="How many seeds to prove each on."
    ),
)
_strict = click.option("--strict", is_flag=True, help="Stop at a credential, instead of redacting it.")


@click.command(cls=Command)
@click.option("--model", metavar="PROVIDER/NAME", help="The model that drafts.")
@click.option(
    "--count",
    metavar="N",
    type=click.IntRange(1, 1000),
    default=3,
    show_default=True,
    help="Families to ask for.",
)
@click.option("--about", metavar="TEXT", default="", help="What they should be about.")
@option("domain", "D", "Their domain. Several take turns.")
@option("capability", "AREA", "Their capability area. Several take turns.")
@option("mode", "static|live", "The mode of every case.")
@option("difficulty", "standard|hard", "The tier of every case.")
@click.option(
    "--from",
    "sources",
    metavar="PATH",
    type=_EXISTING,
    multiple=True,
    help="Trajectories to draw on, one for each family. They are always filtered. Repeatable.",
)
@_strict
@click.option(
    "--beside",
    metavar="PATH",
    type=_EXISTING,
    multiple=True,
    help="Families of your own, which must not be repeated either. Repeatable.",
)
@click.option(
    "--attempts",
    metavar="N",
    type=click.IntRange(1, 20),
    default=3,
    show_default=True,
    help="Drafts of one family, the first included.",
)
@_proving
@option("price", "IN,OUT", "Dollars per million tokens.")
@option("max_cost_usd", "X", f"The cap on this command.  [default: {DEFAULT_COST_CAP:g}]", float)
@option("max_output_tokens", "N", "The output limit of a call.")
@option("model_timeout_s", "S", "When a call counts as hung.  [default: 600]", float)
@option("model_retries", "N", "Further attempts at a call that the provider fails.")
@click.option(
    "--out",
    "folder",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="review",
    show_default=True,
    help="The review folder.",
)
@click.option("--dry-run", is_flag=True, help="Print what would be sent, and send nothing.")
@flags.as_json
def generate(
    *,
    count: int,
    about: str,
    sources: tuple[Path, ...],
    strict: bool,
    beside: tuple[Path, ...],
    attempts: int,
    folder: Path,
    dry_run: bool,
    as_json: bool,
    **given: Any,
) -> Status:
    """Have a model draft lifeops families. The valid ones go to a folder, for you to review."""
    from lifekernel.kernel.drafting.author import metering
    from lifekernel.kernel.drafting.drafts import Batch
    from lifekernel.kernel.drafting.prompts import first_request
    from lifekernel.kernel.drafting.shelf import Shelf
    from lifekernel.kernel.drafting.wishes import wishes
    from lifekernel.kernel.runs.models import cast_models
    from lifekernel.kernel.trajectories.privacy import Filter

    options, privacy = Options(**given), Filter()
    if not (options.model or dry_run):
        raise InputError("say which model is to draft, with --model PROVIDER/NAME")
    about = privacy.text(about)
    if strict and privacy.found["credential"]:
        say("stopped: --about holds a credential", err=True)
        return Status.FAILED
    material = _gather(sources, strict=strict) if sources else None
    if sources and not material:
        return Status.FAILED
    shelf = Shelf([*beside, *([folder] if folder.exists() else [])], _seeds(options))
    asked = islice(wishes(options, about, material.chats if material else [], shelf.families), count)
    if dry_run:
        requests = [first_request(wish, shelf.families) for wish in asked]
        if as_json:
            say_json([asdict(request) for request in requests])
        else:
            say("\n\n# Request\n\n".join([requests[0].system, *(request.prompt for request in requests)]))
        return Status.OK
    terms = metering(options, cast_models(options, Path.cwd()))
    if not terms.prices:
        say(f"warning: no cost cap holds, since {options.model} has no known price; see --price", err=True)
    batch = Batch(folder, shelf, attempts, lambda candidate: _show(candidate, err=as_json))
    batch.run(asked, terms)
    return _conclude(batch, terms.budget.spent if terms.prices else None, as_json=as_json)


def _show(candidate: "Candidate", *, err: bool) -> None:
    outcome = "kept" if candidate.family else "rejected"
    say(f"{outcome} {candidate.file} (attempts: {candidate.attempts})", err=err)
    for problem in candidate.problems[:MAX_SHOWN]:
        say(f"  {' '.join(str(problem).split())[:400]}", err=err)


def _conclude(batch: "Batch", cost: "Decimal | None", *, as_json: bool) -> Status:
    kept = [each for each in batch.candidates if each.family]
    costs = {"cost_usd": cost, "folder_cost_usd": batch.folder_cost}
    if as_json:
        candidates = [
            {
                "file": str(each.file),
                "kept": each.family is not None,
                "attempts": each.attempts,
                "problems": [asdict(problem) for problem in each.problems],
            }
            for each in batch.candidates
        ]
        dollars = {name: None if amount is None else float(amount) for name, amount in costs.items()}
        say_json(
            {"complete": not batch.stopped, "stopped": batch.stopped, "candidates": candidates, **dollars}
        )
    now, ever = ("an unknown sum" if amount is None else f"${amount:.4f}" for amount in costs.values())
    in_all = f" ({ever} on this folder in all)" * (ever != now)
    say(f"{len(kept)} of {len(batch.candidates)} kept, for {now}{in_all}.", err=as_json)
    if kept:
        say(
            f"Read them, delete any that is unfair, then: lifekernel scenario import {batch.folder}",
            err=as_json,
        )
    if batch.stopped:
        say(f"stopped early: {batch.stopped}", err=True)
        return Status.INCOMPLETE
    return Status.OK if kept else Status.FAILED


@click.command("import", cls=Command)
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=_EXISTING)
@click.option(
    "--into", metavar="DIR", type=_PATH, default="corpus", show_default=True, help="The folder to add to."
)
@_proving
@flags.as_json
def import_reviewed(paths: tuple[Path, ...], *, into: Path, as_json: bool, **given: Any) -> Status:
    """Add reviewed families to a corpus. They are validated again, and all are added or none."""
    from lifekernel.kernel.drafting.importing import add_reviewed

    added, problems = add_reviewed(paths, into, _seeds(Options(**given)))
    if as_json:
        say_json({"added": list(map(str, added)), "problems": [asdict(each) for each in problems]})
    for line in [*map(str, problems), *(f"added {place}" for place in added)]:
        say(line, err=as_json)
    if not added:
        say("Nothing was added." if problems else f"All of these are in {into} already.", err=as_json)
    return Status.FAILED if problems else Status.OK


@click.command(cls=Command)
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=_EXISTING)
@click.option(
    "--out",
    metavar="FILE",
    type=_PATH,
    default="material.jsonl",
    show_default=True,
    help="A new file, or - for stdout.",
)
@_strict
@flags.as_json
def ingest(paths: tuple[Path, ...], *, out: Path, strict: bool, as_json: bool) -> Status:
    """Redact real trajectories, as material for `generate`.

    It reads JSON and JSON Lines: elizaOS trajectories, and chats in OpenAI's form. Names, street addresses
    and health details are not redacted, so read the result before it goes to a model.
    """
    from lifekernel.kernel.drafting.saving import create
    from lifekernel.kernel.trajectories.patterns.rules import KINDS

    to_stdout = str(out) == "-"
    if to_stdout and as_json:
        raise InputError("--json and --out - both want stdout; give one or the other")
    if not to_stdout and out.exists():
        raise InputError(f"{out} exists, and is not overwritten; name a new file with --out")
    if not (material := _gather(paths, strict=strict)):
        return Status.FAILED
    if to_stdout:
        click.echo(material.lines().encode(), nl=False)
    else:
        create({out: material.lines()})
    if as_json:
        say_json(
            {
                "out": str(out),
                "files": material.files,
                "chats": len(material.chats),
                "redacted": {kind: material.redacted[kind] for kind in KINDS},
                "skipped": [asdict(each) for each in material.skipped],
            }
        )
    if not to_stdout:
        say(f"Read {out}, then: lifekernel scenario generate --from {out} --model ...", err=as_json)
    return Status.OK


def _gather(paths: Sequence[Path], *, strict: bool) -> "Material | None":
    """None if --strict has stopped it."""
    from lifekernel.kernel.trajectories.material import CredentialFound, gather

    try:
        material = gather(paths, strict=strict)
    except CredentialFound as error:
        say(f"stopped: {error}", err=True)
        return None
    for problem in list(dict.fromkeys(material.skipped))[:MAX_SHOWN]:
        say(f"skipped {problem}", err=True)
    redacted = ", ".join(f"{kind} {number}" for kind, number in sorted(material.redacted.items()))
    counts = f"files: {material.files}, chats: {len(material.chats)}, skipped: {len(material.skipped)}"
    say(f"{counts}; redacted: {redacted or 'nothing'}", err=True)
    return material


def _seeds(options: Options) -> range:
    return range(options.seed, options.seed + options.seeds)
