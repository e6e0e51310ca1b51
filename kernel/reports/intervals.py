"""95% intervals. benchmarks/intervals.py measures how often they hold the truth."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from lifekernel.kernel.reports.distributions import beta_quantile, t_quantile

TAIL = 0.025

_UNSEEN = 0.5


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


def paired_interval(clusters: Sequence[Cluster], step: float) -> list[float] | None:
    """For the pooled mean of paired differences: Student's interval, with a jackknife over the clusters.

    Differences are symmetric if nothing has changed, so it raises no more false alarms than it should. Its
    variance is that of a sample with one more difference of `step` each way, so pairs that are all alike
    still give it a width.
    """
    count, centre = len(clusters), pooled_mean(clusters)
    if centre is None or count < 2:
        return None
    total = sum(size for _, size in clusters)
    without = [(centre * total - mean * size) / (total - size) for mean, size in clusters]
    variance = (count - 1) * pvariance(without) + 2 * (step / total) ** 2
    reach = t_quantile(1 - TAIL, count - 1) * sqrt(variance)
    return [centre - reach, centre + reach]
