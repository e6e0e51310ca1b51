"""`score`, `compare` and `verify`."""

from collections.abc import Iterable
from pathlib import Path

import click

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.protocol.errors import InputError

_FOLDER = click.Path(path_type=Path)


@click.command(cls=Command)
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=_FOLDER)
@click.option(
    "--out", metavar="DIR", type=_FOLDER, help="Where the leaderboard is written.  [default: the first DIR]"
)
@click.option("--rejudge", is_flag=True, help="First grade the episodes again. The first verdicts are kept.")
@flags.as_json
def score(folders: tuple[Path, ...], out: Path | None, *, rejudge: bool, as_json: bool) -> None:
    """Rank the runs below some folders, in leaderboard.json and leaderboard.md."""
    import orjson

    from lifekernel.kernel.reports.leaderboard import leaderboard
    from lifekernel.kernel.reports.markdown import render
    from lifekernel.kernel.store.folder import find_runs

    runs, out = find_runs(folders), out or folders[0]
    if not runs:
        raise InputError(f"there is no run in or below {', '.join(map(str, folders))}")
    if rejudge:
        _rejudge(runs)
    boards = leaderboard(runs)
    tables = render(boards)
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / "leaderboard.json").write_bytes(orjson.dumps(boards, option=orjson.OPT_INDENT_2) + b"\n")
        (out / "leaderboard.md").write_text(tables, encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write to {out}: {error.strerror}; choose another --out") from None
    if as_json:
        say_json(boards)
    else:
        say(tables)
    say(f"Wrote leaderboard.json and leaderboard.md in {out}", err=True)


def _rejudge(runs: Iterable[Path]) -> None:
    from lifekernel.kernel.reports.findings import describe_rejudging
    from lifekernel.kernel.reports.verification import rejudge

    for run in runs:
        say("\n".join(describe_rejudging(rejudge(run))), err=True)


@click.command(cls=Command)
@click.argument("first", metavar="A", type=_FOLDER)
@click.argument("second", metavar="B", type=_FOLDER)
@click.option("--fail-on-regression", is_flag=True, help="Exit with status 1 if B is worse, beyond noise.")
@flags.as_json
def compare(first: Path, second: Path, *, fail_on_regression: bool, as_json: bool) -> Status:
    """Say whether run B did better or worse than run A."""
    from lifekernel.kernel.reports import comparison
    from lifekernel.kernel.reports.findings import describe_comparison

    found = comparison.compare(first, second)
    if as_json:
        say_json(found)
    say("\n".join(describe_comparison(found)), err=as_json)
    if fail_on_regression and not found["complete"]:
        return Status.INCOMPLETE
    return Status.FAILED if fail_on_regression and found["verdict"] == "worse" else Status.OK


@click.command(cls=Command)
@click.argument("folder", metavar="DIR", type=_FOLDER)
@flags.as_json
def verify(folder: Path, *, as_json: bool) -> Status:
    """Replay a run's moves with no agent or model, and report what differs."""
    from lifekernel.kernel.reports import verification
    from lifekernel.kernel.reports.findings import describe_verification

    found = verification.verify(folder)
    if as_json:
        say_json(found)
    say("\n".join(describe_verification(found)), err=as_json)
    return Status.OK if found["verified"] else Status.FAILED
