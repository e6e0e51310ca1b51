"""Runs that were never played, with whatever results a test of the figures needs."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from attrs import evolve

from lifekernel.kernel.runs.options import Options
from lifekernel.kernel.store.folder import create_run, hold_run
from lifekernel.kernel.store.settings import Settings
from lifekernel.protocol import codec
from lifekernel.protocol.messages import Limits
from lifekernel.protocol.outcome import Outcome, Ticket
from lifekernel.protocol.suite import Scenario, Source

_MARKS = {"+": Outcome(passed=True, score=1.0), "-": Outcome(passed=False, score=0.0), "?": Outcome()}
_clock = count()


def stored(
    folder: str,
    results: Mapping[str, Sequence[Any]],
    *,
    text: str = "",
    settings: Mapping[str, Any] | None = None,
    **flags: Any,
) -> str:
    """Each scenario has an `Outcome`, or `+`, `-` or `?`, for each episode. One named `*_live` is live."""
    trials = len(next(iter(results.values())))
    options = Options(**flags, seeds=trials // flags.get("repeats", 1))
    plain = Settings(
        options=options,
        base="",
        created=f"{next(_clock):09}",
        lifekernel="0",
        suite="lifeops",
        suite_version="1",
        scenario_hash="",
        own_figures=False,
        limits=options.limits(Limits()),
        agent="mine.py",
        agent_files={},
        models={},
        privileged=False,
        sandbox="bubblewrap",
    )
    plan = [(id, *divmod(at, options.repeats), each) for id in results for at, each in enumerate(results[id])]
    tickets = [
        Ticket(number, _scenario(id), "source", options.seed + seed, repeat)
        for number, (id, seed, repeat, _) in enumerate(plan)
    ]
    create_run(
        Path(folder), codec.unstructure(evolve(plain, **settings or {})), [Source("source", text)], tickets
    )
    with hold_run(Path(folder)) as db:
        for ticket, (*_, result) in zip(tickets, plan, strict=True):
            db.record(ticket, _MARKS[result] if isinstance(result, str) else result, [])
    return folder


def lives(folder: str, scores: Sequence[float], agent: str = "mine.py", **flags: Any) -> str:
    """Lives in which H, memory and life all have the given value."""

    def life(score: float) -> Outcome:
        metrics = dict.fromkeys(["H", "memory", "life", "false_claims_rejected", "pairs_right"], score)
        metrics |= {"memory_by_delay": {"1_year": score}, "memory_points": 32 * score, "goldfish_H": 0.3}
        metrics |= {"probes_faced": 32, "probes_planned": 32, "death": None}
        return Outcome(passed=False, score=score, metrics=metrics, cost_usd=0.5)

    settings = {"suite": "lifetime", "own_figures": True, "agent": agent}
    return stored(folder, {"venice_1340": list(map(life, scores))}, settings=settings, **flags)


def _scenario(id: str) -> Scenario:
    base, _, framing = id.partition("@")
    mode = "live" if base.endswith("_live") else "static"
    return Scenario(id, base.rpartition(".")[0] or base, base.partition(".")[0], mode, framing=framing)
