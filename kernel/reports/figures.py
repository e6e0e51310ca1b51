"""The figures of a set of scored episodes, with their intervals. Summaries and leaderboards share them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar

from lifekernel.kernel.reports.intervals import Cluster, pooled_mean, rate_interval
from lifekernel.kernel.reports.rates import mean, pass_at, pass_hat
from lifekernel.kernel.store.scores import Score
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.suite import Suite

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
Trials: TypeAlias = list[list[bool]]
"""For each scenario, whether each of its episodes passed."""

FACETS = ("domain", "mode", "persona", "capability", "difficulty", "framing")
PLAIN = "plain"
"""What the breakdown by framing calls a scenario as it is written."""
MAX_CURVE = 32


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def pass_figures(scores: Iterable[Score], k: int) -> JsonObject:
    return _rates(_by_family(scores), k)


def pass_hat_curve(scores: Iterable[Score], k: int) -> list[float | None]:
    """pass^1, pass^2 and so on."""
    trials = [each for family in _by_family(scores) for each in family]
    return [pass_hat(step, trials) for step in range(1, min(k, MAX_CURVE) + 1)]


def breakdowns(scores: Sequence[Score], k: int) -> JsonObject:
    def figures(group: Sequence[Score]) -> JsonObject:
        families = _by_family(group)
        # The seed picks the persona, so a group may hold only some of a scenario's trials.
        fewest = min(len(each) for family in families for each in family)
        return {"n": len(group), **_rates(families, min(k, fewest))}

    return {
        facet: {
            name or PLAIN: figures(group)
            for name, group in sorted(grouped(scores, attrgetter(facet)).items())
            if name or facet == "framing"
        }
        for facet in FACETS
    }


def suite_figures(suite: Suite, scores: Sequence[Score]) -> JsonObject:
    """Empty for a suite that is summed up by what passed."""
    figures = suite.summarise([score.metrics for score in scores])
    worlds = grouped(scores, attrgetter("scenario", "seed")).values()
    if "ci95" in figures and len(worlds) < len(scores):
        # Repeats of one world are not independent lives, and would make the interval too narrow.
        averaged = [_averaged([score.metrics for score in world]) for world in worlds]
        figures["ci95"] = suite.summarise(averaged)["ci95"]
    return figures


def mean_cost(scores: Sequence[Score]) -> float | None:
    costs = [score.cost_usd for score in scores]
    return None if None in costs else mean(cost or 0.0 for cost in costs)


def _by_family(scores: Iterable[Score]) -> list[Trials]:
    families: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for score in scores:
        families[score.family][score.scenario].append(score.passed)
    return [list(scenarios.values()) for scenarios in families.values()]


def _rates(families: Sequence[Trials], k: int) -> JsonObject:
    def estimate(rate: Callable[[int, Trials], float | None], k: int) -> tuple[float | None, Any]:
        clusters = [
            Cluster(value, sum(len(each) >= k for each in family))
            for family in families
            if (value := rate(k, family)) is not None
        ]
        return pooled_mean(clusters), rate_interval(clusters)

    once = estimate(pass_at, 1)
    estimates = {
        "pass_at_1": once,
        "pass_at_k": estimate(pass_at, k) if k > 1 else once,
        "pass_hat_k": estimate(pass_hat, k) if k > 1 else once,
    }
    return {
        "families": len(families),
        "k": k,
        **{name: value for name, (value, _) in estimates.items()},
        "ci95": {name: span for name, (_, span) in estimates.items()},
    }


def _averaged(metrics: Sequence[JsonObject]) -> JsonObject:
    """A number that is missing counts as 0, as it does for an episode that the agent's fault ended."""
    merged = {name: value for each in metrics for name, value in each.items()}
    for name, value in merged.items():
        if type(value) in (int, float):
            merged[name] = mean(each.get(name) or 0 for each in metrics)
    return merged
