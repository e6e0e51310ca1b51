"""`verify`, which holds a run's record against a replay of it, and `--rejudge`, which grades it again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import product
from math import fsum, isclose
from pathlib import Path

import orjson

from lifekernel.kernel.reports.recording import Mismatch, as_sent, check_same
from lifekernel.kernel.reports.replay import Replay, Replayer
from lifekernel.kernel.reports.summary import summarise
from lifekernel.kernel.runs.options import ENV
from lifekernel.kernel.store.database import Database, Row
from lifekernel.kernel.store.folder import SUMMARY, hold_run, read_run, write_summary
from lifekernel.kernel.store.scores import digest, joint_digest
from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import Calls, JsonObject
from lifekernel.protocol.outcome import Entry, Outcome, Ticket
from lifekernel.protocol.suite import Verdict

_FORFEIT = Verdict(passed=False, score=0.0)


def verify(folder: Path) -> JsonObject:
    """The first difference in each episode, and any in the run as a whole."""
    differences: list[JsonObject] = []
    with read_run(folder) as db:
        replayer = Replayer(db)
        settings, version = replayer.settings, replayer.suite.version
        if version not in (settings.suite_version, settings.rejudged_by):
            raise InputError(
                f"{folder} was played with version {settings.suite_version} of {settings.suite}, and this is "
                f"{version}; verify it with Lifekernel {settings.lifekernel}"
            )
        rows, firsts = list(db.rows()), db.scores.first_verdicts()
        for row in rows:
            with _noting(differences.append, row.ticket):
                _check_episode(db, replayer, row, firsts.get(row.ticket.number))
        with _noting(differences.append):
            hashed = joint_digest(digest(source.text) for source in db.sources())
            check_same("the hash of its sources", settings.scenario_hash, hashed)
        with _noting(differences.append):
            _check_plan(db, replayer, [row.ticket for row in rows])
        if not differences:
            with _noting(differences.append):
                _check_summary(folder, db, replayer)
    scored = sum(row.outcome.scored for row in rows)
    return {
        "run": str(folder),
        "verified": not differences,
        "replayed": scored,
        "unscored": len(rows) - scored,
        "scenario_hash": settings.scenario_hash,
        "differences": differences,
    }


def rejudge(folder: Path) -> JsonObject:
    """An episode in which the agent would now have seen something else keeps its verdict."""
    kept: list[JsonObject] = []
    verdicts = {}
    with hold_run(folder) as db:
        replayer = Replayer(db)
        judged = [row for row in db.rows() if row.outcome.scored and not row.outcome.fault]
        for row in judged:
            with _noting(kept.append, row.ticket):
                verdict = replayer.replay(row.ticket, db.trace(row.ticket.number)).verdict
                _check_intact(db, row.ticket)
                if verdict is not None and verdict != _verdict(row.outcome):
                    verdicts[row.ticket.number] = verdict
        # A run of which only some episodes could be graded again has not been judged by this version.
        version = replayer.suite.version
        db.scores.revise(verdicts, f"{version}, in part" if kept else version)
        write_summary(folder, summarise(folder, db, replayer.suite))
    return {"run": str(folder), "graded": len(judged) - len(kept), "changed": len(verdicts), "kept": kept}


@contextmanager
def _noting(note: Callable[[JsonObject], None], ticket: Ticket | None = None) -> Iterator[None]:
    try:
        yield
    except Mismatch as found:
        note(
            {
                "scenario": ticket and ticket.scenario.id,
                "seed": ticket and ticket.seed,
                "repeat": ticket and ticket.repeat,
                "what": found.what,
                "recorded": found.recorded,
                "replayed": found.replayed,
            }
        )


def _check_episode(db: Database, replayer: Replayer, row: Row, first: Verdict | None) -> None:
    try:
        trace = db.trace(row.ticket.number)
    except (ValueError, TypeError, LookupError) as error:
        raise Mismatch(f"its trace cannot be read: {error!r}") from None
    if row.outcome.scored:
        replay = replayer.replay(row.ticket, trace)
        _check_outcome(row.outcome, replay)
        _check_cost(row.outcome, trace)
        kept = first or _verdict(row.outcome)
        check_same("first verdict", as_sent(kept), as_sent(replay.first_verdict or _FORFEIT))
    elif _was_decided(trace):
        raise Mismatch("it is unscored, though its trace shows how it ended")
    _check_intact(db, row.ticket)


def _check_outcome(outcome: Outcome, replay: Replay) -> None:
    expected = as_sent(replay.verdict or _FORFEIT) | {
        "state_hash": replay.state_hash,
        "fault": None if replay.verdict else "agent",
    }
    if replay.verdict:
        # A move that breaks a rule is counted and not stored, so these hold only where there was no fault.
        calls = sum(len(move.calls) for move in replay.moves if isinstance(move, Calls))
        expected |= {"terminated_reason": replay.reason, "turns": len(replay.moves), "calls": calls}
    recorded = as_sent(outcome)
    for name, value in expected.items():
        check_same(name, recorded[name], value)


def _check_cost(outcome: Outcome, trace: Sequence[Entry]) -> None:
    calls = [each.message for each in trace if each.sender == "models" and each.message["role"] == "agent"]
    costs = [call["cost_usd"] for call in calls if call["type"] == "model_call"]
    total = None if None in costs else fsum(costs)
    if total is None or outcome.cost_usd is None or not isclose(total, outcome.cost_usd):
        check_same("cost_usd", outcome.cost_usd, total)


def _was_decided(trace: Sequence[Entry]) -> bool:
    """Whether there is a verdict, or a report of the world after an ending that is the agent's fault."""
    kinds = {(entry.sender, entry.message["type"]): entry.message for entry in trace}
    reason = kinds.get(("kernel", "end"), {}).get("reason")
    # A user who has lost patience ends with `max_turns` too, but only ever after a reply.
    moves = [entry.message["type"] for entry in trace if entry.message["type"] in ("calls", "reply")]
    forfeit = reason in ("timeout", "error", "cost_exceeded") or (
        reason == "max_turns" and moves[-1:] != ["reply"]
    )
    return ("judge", "verdict") in kinds or (forfeit and ("world", "report") in kinds)


def _check_intact(db: Database, ticket: Ticket) -> None:
    """This catches an edit that changes no result, such as another wording of a reply."""
    if not db.trace_is_intact(ticket.number):
        raise Mismatch("its trace has changed since it was stored")


def _check_plan(db: Database, replayer: Replayer, tickets: Sequence[Ticket]) -> None:
    options = replayer.settings.options
    if options.agent == ENV:
        return  # Its episodes were chosen one by one, so it has no plan to be held to.
    seeds = range(options.seed, options.seed + options.seeds)
    planned = sorted(product(db.scenario_ids(), seeds, range(options.repeats)))
    found = sorted((ticket.scenario.id, ticket.seed, ticket.repeat) for ticket in tickets)
    check_same("the number of episodes", len(found), len(planned))
    check_same("the plan", as_sent(found), as_sent(planned))


def _check_summary(folder: Path, db: Database, replayer: Replayer) -> None:
    """A run that is in play, or was killed, has a summary that lags behind, or none."""
    with suppress(FileNotFoundError):
        try:
            stored = dict(orjson.loads((folder / SUMMARY).read_bytes()))
        except (ValueError, TypeError):
            raise Mismatch(f"{SUMMARY} is not a JSON object") from None
        if stored.get("complete"):
            fresh = as_sent(dict(summarise(folder, db, replayer.suite)))
            for name in [name for name in fresh if name not in ("run", "stopped")]:
                check_same(f"{SUMMARY}: {name}", _rounded(stored.get(name)), _rounded(fresh[name]))


def _rounded(value: object) -> object:
    """The last digits of an interval depend on the machine's maths library."""
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_rounded, value))
    return round(value, 6) if isinstance(value, float) else value


def _verdict(outcome: Outcome) -> Verdict:
    return Verdict(bool(outcome.passed), outcome.score or 0.0, outcome.checks, outcome.metrics)
