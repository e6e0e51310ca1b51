"""95% intervals. benchmarks/intervals.py measures how often they hold the truth."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from lifekernel.kernel.reports.distributions import beta_quantile, t_quantile

TAIL = 0.025

_UNSEEN = 0.5
_NO_SPREAD = 1e-9


class Cluster(NamedTuple):
    """Values that go together, such as the pass rates of one family's scenarios."""

    mean: float
    size: int


def pooled_mean(clusters: Sequence[Cluster]) -> float | None:
    total = sum(size for _, size in clusters)
    return fsum(mean * size for mean, size in clusters) / total if total else None


def rate_interval(clusters: Sequence[Cluster]) -> list[float] | None:
    """For the pooled mean of values from 0 to 1: a Bayesian bootstrap over the clusters, in closed form.

    A plain bootstrap cannot draw what the sample lacks, so it covers 82% near a rate of 0.95 and has no width
    if everything passed. Here half a cluster that always fails and half one that always passes are resampled
    with the rest. The result is read from the beta distribution with the bootstrap's mean and variance, which
    for clusters of one trial each is exactly Jeffreys' interval.
    """
    observed = pooled_mean(clusters)
    if observed is None:
        return None
    typical = fmean(size for _, size in clusters)
    drawn = [(1.0, *cluster) for cluster in clusters] + [(_UNSEEN, end, typical) for end in (0.0, 1.0)]
    count = fsum(weight for weight, _, _ in drawn)
    total = fsum(weight * size for weight, _, size in drawn)
    centre = fsum(weight * size * mean for weight, mean, size in drawn) / total
    scatter = fsum(weight * (size * (mean - centre)) ** 2 for weight, mean, size in drawn)
    trials = centre * (1 - centre) / (scatter / total**2 * count / (count + 1)) - 1
    low, high = (beta_quantile(share, centre * trials, (1 - centre) * trials) for share in (TAIL, 1 - TAIL))
    return [min(low, observed), max(high, observed)]


def difference_interval(clusters: Sequence[Cluster]) -> list[float] | None:
    """The same for paired differences of rates, which run from -1 to 1."""
    span = rate_interval([Cluster((mean + 1) / 2, size) for mean, size in clusters])
    return span and [2 * end - 1 for end in span]


def mean_interval(differences: Sequence[float]) -> list[float] | None:
    """Student's interval, for paired differences of scores that vary smoothly, such as those of lives."""
    n = len(differences)
    if n < 2:
        return None
    centre, spread = fmean(differences), stdev(differences)
    if spread < _NO_SPREAD:
        # Pairs that are all alike say nothing of the spread.
        return difference_interval([Cluster(max(-1.0, min(1.0, centre)), 1)] * n)
    reach = t_quantile(1 - TAIL, n - 1) * spread / sqrt(n)
    return [centre - reach, centre + reach]
