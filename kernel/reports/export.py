"""A run's episodes and traces as rows, in JSON Lines or CSV."""

import csv
from collections.abc import Iterable, Iterator
from typing import TextIO

from lifekernel.kernel.reports.escaping import one_line, printable
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.settings import Settings
from lifekernel.protocol import codec
from lifekernel.protocol.messages import JsonObject

TRACE_COLUMNS = ("scenario", "seed", "repeat", "seq", "from", "message")

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def episode_rows(db: Database) -> Iterator[JsonObject]:
    """One for each planned episode. Timings are left out, so equal runs have equal rows but for `episode`."""
    settings = codec.structure(db.settings(), Settings)
    firsts = db.scores.first_verdicts()
    for row in db.rows():
        ticket, scenario, outcome = row.ticket, row.ticket.scenario, row.outcome
        yield {
            "episode": outcome.episode,
            "scenario": scenario.id,
            "family": scenario.family,
            "seed": ticket.seed,
            "repeat": ticket.repeat,
            "domain": scenario.domain,
            "mode": scenario.mode,
            "framing": scenario.framing,
            "capability": scenario.capability,
            "difficulty": scenario.difficulty,
            "persona": outcome.persona,
            **settings.players(scenario.mode),
            "scored": outcome.scored,
            "passed": outcome.passed,
            "score": outcome.score,
            "turns": outcome.turns,
            "calls": outcome.calls,
            "malformed": outcome.malformed,
            "tokens": outcome.tokens,
            "cost_usd": outcome.cost_usd,
            "state_hash": outcome.state_hash,
            "fault": outcome.fault,
            "terminated_reason": outcome.terminated_reason,
            "privileged": settings.privileged,
            "detail": outcome.detail,
            "checks": [codec.unstructure(check) for check in outcome.checks],
            "metrics": outcome.metrics,
            "first_verdict": codec.unstructure(firsts.get(ticket.number)),
        }


def trace_rows(db: Database) -> Iterator[JsonObject]:
    for ticket in [row.ticket for row in db.rows()]:
        for seq, entry in enumerate(db.trace(ticket.number)):
            values = (ticket.scenario.id, ticket.seed, ticket.repeat, seq, entry.sender, entry.message)
            yield dict(zip(TRACE_COLUMNS, values, strict=True))


def write_jsonl(rows: Iterable[JsonObject], out: TextIO) -> None:
    for row in rows:
        out.write(one_line(row) + "\n")


def write_csv(rows: Iterable[JsonObject], out: TextIO) -> None:
    writer = csv.writer(out)
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(row)
        writer.writerow(map(_cell, row.values()))


def _cell(value: object) -> object:
    if isinstance(value, str):
        # A spreadsheet would run such a cell as a formula, and the text may be an agent's.
        text = printable(value)
        return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text
    return one_line(value) if isinstance(value, dict | list | bool) else value
