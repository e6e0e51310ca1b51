"""A run's summary: what summary.json holds, `--json` prints and `lifekernel.run` returns."""

import shlex
from collections import Counter, defaultdict
from math import fsum
from pathlib import Path
from typing import Any

from attrs import fields_dict

from lifekernel.kernel.reports.rates import mean, pass_at, pass_hat
from lifekernel.kernel.runs.options import Options, flag
from lifekernel.kernel.store.database import Database, Row
from lifekernel.kernel.store.settings import Settings
from lifekernel.protocol import codec
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Ticket

SHOWN_FAILURES = 5

_NOT_FOR_ONE_EPISODE = (
    *("scenario", "domain", "mode", "limit", "seed", "seeds", "repeats"),
    *("concurrency", "per_scenario_timeout_s", "debug", "fail_under", "out"),
)


class Summary(dict[str, Any]):
    """A dict whose keys can also be read as attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


def summarise(folder: Path, db: Database, stopped: str | None = None) -> Summary:
    settings = codec.structure(db.settings(), Settings)
    options, rows = settings.options, list(db.rows())
    scored = [row for row in rows if row.outcome.scored]
    trials: dict[str, list[bool]] = defaultdict(list)
    scores: dict[str, list[float]] = defaultdict(list)
    for row in scored:
        trials[row.ticket.scenario.id].append(bool(row.outcome.passed))
        scores[row.ticket.scenario.domain].append(row.outcome.score or 0.0)
    k, pass_at_1 = options.seeds * options.repeats, pass_at(1, trials.values())
    costs = [row.outcome.cost_usd for row in rows]
    failures = [row for row in rows if row.outcome.episode and not row.outcome.passed]
    return Summary(
        run=str(folder),
        suite=settings.suite,
        agent=settings.agent,
        privileged=settings.privileged,
        complete=len(scored) == len(rows),
        stopped=stopped if len(scored) < len(rows) else None,
        episodes={"planned": len(rows), "scored": len(scored), "unscored": len(rows) - len(scored)},
        faults=dict(Counter(row.outcome.fault for row in rows if row.outcome.fault)),
        sandbox=settings.sandbox,
        openings=_openings(options),
        k=k,
        pass_at_1=pass_at_1,
        pass_at_k=pass_at(k, trials.values()),
        pass_hat_k=pass_hat(k, trials.values()),
        mean_score=mean(score for domain in scores.values() for score in domain),
        mean_score_per_domain={domain: mean(scores[domain]) for domain in sorted(scores)},
        total_cost_usd=None if None in costs else fsum(cost or 0.0 for cost in costs),
        fail_under=options.fail_under,
        failures=[_failure(row, options) for row in failures[:SHOWN_FAILURES]],
    )


def _openings(options: Options) -> JsonObject:
    opened = {
        "read": list(options.allow_read),
        "write": list(options.allow_write),
        "variables": [setting.partition("=")[0] for setting in options.env],
        "port": options.allow_port,
        "network": options.allow_network,
    }
    return {name: value for name, value in opened.items() if value}


def _failure(row: Row, options: Options) -> JsonObject:
    outcome = row.outcome
    return {
        "scenario": row.ticket.scenario.id,
        "seed": row.ticket.seed,
        "fault": outcome.fault,
        "detail": outcome.detail,
        "checks": [codec.unstructure(check) for check in outcome.checks if not check.passed],
        "command": _command(row.ticket, options),
    }


def _command(ticket: Ticket, options: Options) -> str:
    """The command that plays one episode again."""
    words = ["lifekernel", "run"]
    for field in sorted(fields_dict(Options).values(), key=lambda field: not field.name.startswith("agent")):
        value = getattr(options, field.name)
        if field.name not in _NOT_FOR_ONE_EPISODE and value != field.default:
            for item in value if isinstance(value, tuple) else [value]:
                words += [flag(field.name)] if item is True else [flag(field.name), str(item)]
    own_file = f"{ticket.source}::" if Path(ticket.source).is_absolute() else ""
    return shlex.join(
        [*words, "--scenario", own_file + ticket.scenario.id, "--seed", str(ticket.seed), "--debug"]
    )
