"""A few short episodes in the real kernel, each of which leans on another part of the protocol."""

import math
import tempfile
from collections.abc import Callable, Sequence

import trio
from attrs import Factory, evolve, frozen

from lifekernel.kernel import episode
from lifekernel.kernel.conformance.rules import Breach, diagnose
from lifekernel.kernel.conformance.tap import Tap
from lifekernel.kernel.runs.options import Options
from lifekernel.kernel.runs.planning import Run, begin
from lifekernel.kernel.runs.staging import open_stage
from lifekernel.kernel.seat import GRACE_SECONDS
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.folder import hold_run
from lifekernel.protocol.errors import InputError, RunHalted, causes
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Entry

PATIENCE_SECONDS = 20.0
"""An agent's time in one drill, unless it has a model to wait for."""


@frozen
class Drill:
    name: str
    turns: int
    rule: str = ""
    """What an agent has broken if it passes the earlier drills and not this one."""
    extra: JsonObject = Factory(dict)
    restart_every: int | None = None
    """In a life."""


DRILLS = (
    Drill("plays an episode", 10, restart_every=6),
    Drill(
        "ignores unknown fields",
        3,
        "A receiver ignores fields that it does not know.",
        {"not_in_protocol_1": {"type": "end"}},
    ),
    Drill(
        "reads long messages in UTF-8",
        3,
        "A message is UTF-8, may be long, and ends only at a line feed.",
        {"not_in_protocol_1": "Niccolò 水 🙂\u2028" * 8_000},
    ),
    Drill("takes an early end", 1, "The kernel may send `end` in place of any of its messages."),
)


@frozen
class Finding:
    drill: str
    breach: Breach | None = None
    advice: str = ""
    """About something that costs no score."""


def check(options: Options, report: Callable[[Finding], None]) -> None:
    """Report each drill, up to the first that the agent fails. Raises `RunHalted` if the fault is not its."""
    with tempfile.TemporaryDirectory(prefix="lifekernel-check-") as folder:
        run = begin(evolve(options, out=folder, limit=1))
        with hold_run(run.folder) as db:
            try:
                trio.run(_drill, run, db, report)
            except BaseExceptionGroup as group:
                cause = causes(group)[0]
                raise (
                    cause if isinstance(cause, InputError | RunHalted | KeyboardInterrupt) else group
                ) from None


async def _drill(run: Run, db: Database, report: Callable[[Finding], None]) -> None:
    ticket = next(db.rows()).ticket
    unhurried = "agent" in run.casting.roles or run.settings.options.per_scenario_timeout_s
    seconds = run.limits.timeout_s if unhurried else PATIENCE_SECONDS
    async with open_stage(run, db, None) as shared:
        for number, drill in enumerate(DRILLS):
            tap = Tap(shared.connect, drill.extra, (seconds or math.inf) if number else math.inf)
            stage = evolve(
                shared,
                connect=tap.connect,
                limits=evolve(run.limits, max_turns=drill.turns, timeout_s=seconds),
                restart_every=drill.restart_every if run.settings.own_figures else None,
                # So that a program which dies at once is a finding, and not a mistake in the flags.
                agent_has_started=True,
            )
            outcome, trace = await episode.play(stage, ticket)
            if not outcome.scored:
                raise RunHalted(outcome.detail)
            db.record(ticket, outcome, trace)
            if outcome.fault == "agent" and outcome.terminated_reason in ("error", "timeout"):
                report(Finding(drill.name, diagnose(outcome.detail, tap, _log(trace), drill.rule)))
                break
            report(Finding(drill.name, advice=_advice(tap, _log(trace))))


def _log(trace: Sequence[Entry]) -> str:
    return "".join(entry.message["text"] for entry in trace if entry.message["type"] == "log")


def _advice(tap: Tap, log: str) -> str:
    if tap.lingered:
        return f"it had not left {GRACE_SECONDS:g} s after `end`, which slows a run by that much an episode"
    return "it printed a traceback; `run --debug` shows it" if "Traceback (most recent call" in log else ""
