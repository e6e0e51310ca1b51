"""The leaderboard: a board for each set of comparable conditions, with a row for each agent and model."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path

import orjson
from attrs import frozen

from lifekernel.actors.suites import load_suite
from lifekernel.kernel.reports import figures
from lifekernel.kernel.reports.conditions import SHORT_DIGEST, ScoredRun
from lifekernel.kernel.reports.figures import grouped
from lifekernel.kernel.reports.rates import mean
from lifekernel.kernel.store.folder import find_runs
from lifekernel.kernel.store.scores import Score, joint_digest
from lifekernel.protocol.messages import JsonObject

SMALL_N = 20
"""Fewer families or lives than this are marked."""
MARKS = {
    "incomplete": "some of its planned episodes are unscored",
    "privileged": "a built-in oracle or shortcut, which knows the answers",
    "weak sandbox": "it ran outside bubblewrap, or with the sandbox opened",
    "unmetered": "it could reach models past the gateway, so its cost may be higher",
    "rejudged": "its episodes were graded again",
    "duplicates": "several runs played the same episode, and only the earliest counts",
    "small n": f"fewer than {SMALL_N} families or lives",
}


@frozen
class _Part:
    """The episodes of a run that had one kind of user and judge."""

    run: ScoredRun
    conditions: JsonObject
    scores: list[Score]


def leaderboard(folders: Sequence[Path]) -> JsonObject:
    """What leaderboard.json holds, for the runs in or below the folders. It reads no trace."""
    runs = sorted(map(ScoredRun.read, find_runs(folders)), key=lambda run: run.settings.created)
    parts = [part for run in runs for part in _parts(run)]
    alike = grouped(parts, lambda part: (part.run.settings.suite, orjson.dumps(part.conditions)))
    boards = [_board(group) for group in alike.values()]
    boards.sort(key=lambda board: (board["suite"], -len(board["rows"]), -board["conditions"]["scenarios"]))
    return {"boards": boards}


def _headline(row: JsonObject) -> str:
    """The figure that a row is ranked by."""
    return str(next(iter(row.get("ci95") or ["mean_score"])))


def _parts(run: ScoredRun) -> Iterator[_Part]:
    modes = grouped(run.scores, attrgetter("mode"))
    for alike in grouped(modes, lambda mode: tuple(run.settings.players(mode).values())).values():
        scores = [score for mode in alike for score in modes[mode]]
        scenarios = {score.scenario for score in scores}
        selection = {
            "scenarios": len(scenarios),
            "scenario": min(scenarios) if len(scenarios) == 1 else None,
            "domains": sorted({score.domain for score in scores}),
            "modes": sorted(alike, reverse=True),
            "selection_hash": joint_digest(scenarios)[:SHORT_DIGEST],
            "scenario_hash": joint_digest(score.source for score in scores)[:SHORT_DIGEST],
        }
        yield _Part(run, selection | run.conditions(alike[0]), scores)


def _board(parts: Sequence[_Part]) -> JsonObject:
    def entrant(part: _Part) -> tuple[object, ...]:
        settings = part.run.settings
        return settings.agent, settings.models.get("agent"), part.run.agent_version

    def rank(row: JsonObject) -> tuple[object, ...]:
        value = row[_headline(row)]
        return "privileged" in row["marks"], "incomplete" in row["marks"], value is None, -(value or 0)

    rows = sorted(map(_row, grouped(parts, entrant).values()), key=rank)
    return {"suite": parts[0].run.settings.suite, "conditions": parts[0].conditions, "rows": rows}


def _row(parts: Sequence[_Part]) -> JsonObject:
    run = parts[0].run
    planned = {score.place for part in parts for score in part.scores}
    played = [score for part in parts for score in part.scores if score.scored]
    # The earliest stands, so that playing an episode again can neither raise a score nor narrow its interval.
    scores = sorted({score.place: score for score in reversed(played)}.values(), key=attrgetter("place"))
    if run.settings.own_figures:
        own = figures.suite_figures(load_suite(run.settings.suite), scores)
        units = len({(score.scenario, score.seed) for score in scores})
        own["cost_per_life_usd"] = figures.mean_cost(scores)
    else:
        own = _pass_rates(scores, len(planned) // parts[0].conditions["scenarios"])
        units = own["families"]
    found = {
        "incomplete": len(scores) < len(planned),
        "duplicates": len(scores) < len(played),
        "small n": units < SMALL_N,
    }
    marks = {mark for part in parts for mark in part.run.marks} | {mark for mark in found if found[mark]}
    return {
        "agent": run.settings.agent,
        "model": run.settings.models.get("agent"),
        "agent_version": run.agent_version,
        "runs": [str(part.run.folder) for part in parts],
        "marks": [mark for mark in MARKS if mark in marks],
        "n": len(scores),
        "planned": len(planned),
        "seeds": len({score.seed for score in scores}),
        "mean_score": mean(score.score or 0.0 for score in scores),
        **own,
    }


def _pass_rates(scores: Sequence[Score], k: int) -> JsonObject:
    return figures.pass_figures(scores, k) | {
        "pass_hat_curve": figures.pass_hat_curve(scores, k),
        "by": figures.breakdowns(scores, k),
        "cost_per_episode_usd": figures.mean_cost(scores),
    }
