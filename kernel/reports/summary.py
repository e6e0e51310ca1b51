"""A run's summary: what summary.json holds, `--json` prints and `lifekernel.run` returns."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any, get_args

from attrs import Factory, define, evolve, fields_dict

from lifekernel.kernel.reports.figures import grouped, mean_cost, pass_figures, suite_figures
from lifekernel.kernel.reports.rates import mean
from lifekernel.kernel.reports.text import CAP_SPENT
from lifekernel.kernel.runs.options import GUESTS, PLAY, SERVE, Options, flag
from lifekernel.kernel.store.database import Database, Row
from lifekernel.kernel.store.journal import Spend
from lifekernel.kernel.store.scores import Score
from lifekernel.kernel.store.settings import Settings
from lifekernel.protocol import codec
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.models.calls import Role
from lifekernel.protocol.outcome import Ticket
from lifekernel.protocol.suite import Suite

SHOWN_FAILURES = 5

_NOT_FOR_ONE_EPISODE = (
    *("scenario", "domain", "mode", "subset", "difficulty", "capability"),
    *("framings", "limit", "seed", "seeds", "repeats"),
    *("concurrency", "workers", "cluster", "per_scenario_timeout_s", "debug", "fail_under", "out"),
)


class Fields(dict[str, Any]):
    """A dict whose keys can also be read as attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


class Summary(Fields):
    """What summary.json holds."""


@define
class _Troubles:
    """Gathered in one pass, because a large run's rows and their checks need not fit in memory."""

    faults: Counter[str] = Factory(Counter)
    malformed: int = 0
    hit_cap: bool = False
    first_failures: list[Row] = Factory(list)

    @classmethod
    def among(cls, rows: Iterable[Row], *, only_faults: bool) -> "_Troubles":
        found = cls()
        for row in rows:
            outcome = row.outcome
            found.malformed += outcome.malformed
            found.hit_cap |= outcome.terminated_reason == "cost_exceeded" and not outcome.scored
            if outcome.fault:
                found.faults[outcome.fault] += 1
            failed = outcome.fault or (outcome.passed is False and not only_faults)
            if failed and len(found.first_failures) < SHOWN_FAILURES:
                found.first_failures.append(row)
        return found


def summarise(folder: Path, db: Database, suite: Suite, stopped: str | None = None) -> Summary:
    settings = codec.structure(db.settings(), Settings)
    options, planned = settings.options, db.scores.planned()
    scored = [score for score in planned if score.scored]
    figures = suite_figures(suite, scored)
    # A suite with figures of its own is not summed up by what passed, so only its faults are failures.
    troubles = _Troubles.among(db.rows(), only_faults=bool(figures))
    if troubles.hit_cap:
        stopped = stopped or CAP_SPENT
    return Summary(
        run=str(folder),
        suite=settings.suite,
        suite_version=settings.suite_version,
        scenario_hash=settings.scenario_hash,
        corpus_hash=settings.corpus_hash,
        subset=options.subset,
        split=options.split,
        agent=settings.agent,
        model=settings.models.get("agent"),
        privileged=settings.privileged,
        complete=len(scored) == len(planned),
        stopped=stopped if len(scored) < len(planned) else None,
        episodes={"planned": len(planned), "scored": len(scored), "unscored": len(planned) - len(scored)},
        faults=dict(troubles.faults),
        malformed_calls=troubles.malformed,
        sandbox=settings.sandbox,
        openings=_openings(options),
        **(_of_lives(figures, scored, options) if figures else _pass_rates(scored, settings)),
        **_costs(db.journal.spending(), settings),
        fail_under=options.fail_under,
        failures=[_failure(row, options) for row in troubles.first_failures],
    )


def _mean_score(scores: Sequence[Score]) -> float | None:
    return mean(each.score or 0.0 for each in scores)


def _pass_at_1(scores: Sequence[Score]) -> Any:
    return pass_figures(scores, 1)["pass_at_1"]


def _pass_rates(scores: Sequence[Score], settings: Settings) -> JsonObject:
    domains, modes = (grouped(scores, attrgetter(facet)) for facet in ("domain", "mode"))
    return {
        **pass_figures(scores, settings.options.seeds * settings.options.repeats),
        "mean_score": _mean_score(scores),
        "mean_score_per_domain": {domain: _mean_score(domains[domain]) for domain in sorted(domains)},
        "modes": {
            mode: {**settings.players(mode), "episodes": len(group), "pass_at_1": _pass_at_1(group)}
            for mode, group in sorted(modes.items(), reverse=True)
        },
        "framings": _framings(scores),
    }


def _framings(scores: Sequence[Score]) -> JsonObject:
    """Each drop is paired: it compares a framed episode with the plain one on the same seed."""

    def place(score: Score) -> tuple[str, int, int]:
        return score.scenario.removesuffix(f"@{score.framing}"), score.seed, score.repeat

    groups = grouped(scores, attrgetter("framing"))
    plain = {place(each): each.passed for each in groups.pop("", [])}
    return {
        framing: {
            "pass_at_1": _pass_at_1(group),
            "drop": mean(plain[place(each)] - each.passed for each in group if place(each) in plain),
        }
        for framing, group in groups.items()
    }


def _of_lives(figures: JsonObject, scores: Sequence[Score], options: Options) -> JsonObject:
    return figures | {
        "cost_per_life_usd": mean_cost(scores),
        "immortal": options.immortal,
        "restart_every": options.restart_every,
        "max_home_bytes": options.max_home_bytes,
    }


def _costs(spending: Sequence[Spend], settings: Settings) -> JsonObject:
    def total(spends: Sequence[Spend]) -> float | None:
        return None if any(each.unpriced for each in spends) else float(sum(each.known for each in spends))

    return {
        "total_cost_usd": total(spending),
        "cost_usd": {
            role: total([each for each in spending if each.role == role]) for role in get_args(Role)
        },
        "cost_is_estimate": any(each.estimated for each in spending),
        "unmetered": settings.unmetered,
        "max_cost_usd": settings.options.cost_cap,
        "usage": [
            {"role": each.role, "model": each.model, "calls": each.calls, **codec.unstructure(each.usage)}
            for each in spending
        ],
    }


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
    words, debug = ["lifekernel", "run"], ["--debug"]
    if options.agent in GUESTS:
        words, debug = (SERVE if options.agent == SERVE else PLAY).split(), []
        options = evolve(options, agent=None)
    for field in sorted(fields_dict(Options).values(), key=lambda field: not field.name.startswith("agent")):
        value = getattr(options, field.name)
        if field.name not in _NOT_FOR_ONE_EPISODE and value != field.default:
            for item in value if isinstance(value, tuple) else [value]:
                words += [flag(field.name)] if item is True else [flag(field.name), str(item)]
    own_file = f"{ticket.source}::" if Path(ticket.source).is_absolute() else ""
    return shlex.join(
        [*words, "--scenario", own_file + ticket.scenario.id, "--seed", str(ticket.seed), *debug]
    )
