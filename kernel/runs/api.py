"""`lifekernel.run` and `lifekernel.resume`: the commands, from Python."""

import os
from pathlib import Path
from typing import Any

from attrs import fields_dict

from lifekernel.kernel.reports.summary import Summary
from lifekernel.kernel.runs import playing
from lifekernel.kernel.runs.options import Options
from lifekernel.protocol.errors import suggest


def run(agent: str | os.PathLike[str] | None = None, **options: Any) -> Summary:
    """Do what `lifekernel run` does, and return what it prints with `--json`.

    Each flag is a keyword: `run("perfect", domain="calendar", seeds=3)`. Bad input raises `InputError`.
    """
    for name in options.keys() - fields_dict(Options).keys():
        raise TypeError(f"run() has no option '{name}'; {suggest(name, fields_dict(Options))}")
    return _unless_interrupted(playing.run(Options(agent=agent, **options), playing.Watcher()))


def resume(
    folder: str | os.PathLike[str],
    *,
    max_cost_usd: float | None = None,
    concurrency: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
) -> Summary:
    """Do what `lifekernel resume` does."""
    changes: dict[str, Any] = {"max_cost_usd": max_cost_usd, "concurrency": concurrency}
    changes |= {"workers": workers, "cluster": cluster}
    return _unless_interrupted(playing.resume(Path(folder), playing.Watcher(), **changes))


def _unless_interrupted(summary: Summary) -> Summary:
    if summary["stopped"] == playing.INTERRUPTED:
        raise KeyboardInterrupt(f"to finish the run: lifekernel resume {summary['run']}")
    return summary
