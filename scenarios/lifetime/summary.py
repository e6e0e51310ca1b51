"""The figures of a run of lives."""

from collections.abc import Sequence
from math import fsum, inf, sqrt
from statistics import fmean

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.chance import stream

_RANGES = {"H": (-0.275, 1.0), "memory": (-0.5, 1.0), "false_claims_rejected": (0.0, 1.0), "life": (0.0, 1.0)}
_RESAMPLES = 1999
_TAIL = 0.025
_UNSEEN_CRASHES = 1.75
"""Enough for 92% at six lives when one in five is a crash."""
_MANY = 400
"""From this many lives on, resampling is slow and says what Student's t does."""
_NO_SPREAD = 1e-7


def summarise(lives: Sequence[JsonObject]) -> JsonObject:
    """A life that the agent's fault ended has no metrics, and counts as 0 in everything."""
    judged = [life for life in lives if life]
    columns = {name: [life.get(name, 0.0) for life in lives] for name in _RANGES}
    delays = dict.fromkeys(delay for life in judged for delay in life["memory_by_delay"])
    faced = sum(life["probes_faced"] for life in judged)
    planned = round(fmean(life["probes_planned"] for life in judged) * len(lives)) if judged else None
    return {
        "lives": len(lives),
        **{name: _mean(values) for name, values in columns.items()},
        "memory_by_delay": {
            delay: fmean(life.get("memory_by_delay", {}).get(delay, 0.0) for life in lives)
            for delay in delays
        },
        "probes": {"faced": faced, "planned": planned},
        "memory_on_faced": fsum(life["memory_points"] for life in judged) / faced if faced else None,
        "pairs_right": _mean([life.get("pairs_right", 0.0) for life in lives]),
        "survived": _mean([bool(life) and not life["death"] for life in lives]),
        "goldfish_H": _mean([life["goldfish_H"] for life in judged]),
        "ci95": {name: interval(values, *_RANGES[name]) for name, values in columns.items()},
    }


def interval(values: Sequence[float], least: float, most: float) -> list[float] | None:
    """A studentised bootstrap interval for the mean, since a percentile one covers only 82% at six lives."""
    n = len(values)
    if n < 2:
        return None
    values = sorted(values)  # So that the order in which lives finished changes nothing.
    mean, error = _mean_and_error(values)
    plain = _student(n - 1) * error
    if not error:
        down, up = inf, inf
    elif n < _MANY:
        down, up = (pivot * error for pivot in _pivots(values, mean))
    else:
        down, up = plain, plain
    # Where nearly all lives are alike, resampling gives no bound or an absurd one. So a side may pass
    # Student's only by the weight of the lives that n could have missed, were they all at the extreme.
    unseen = 1 - _TAIL ** (1 / n)
    low = mean - min(max(down, plain), plain + unseen * (mean - least))
    high = mean + min(max(up, plain), plain + unseen * (most - mean))
    # A few lives may all have missed a crash, which scores 0, and then nothing in them tells of it.
    with_crashes = mean * n / (n + _UNSEEN_CRASHES)
    return [max(least, min(low, with_crashes)), min(most, max(high, with_crashes))]


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its series, which is within 1% from two degrees on."""
    terms = (1.95996, 2.37227, 2.8225, 2.55585, 1.58953)
    return 12.706 if freedom == 1 else fsum(term / freedom**power for power, term in enumerate(terms))


def _pivots(values: Sequence[float], mean: float) -> tuple[float, float]:
    """How many standard errors the interval reaches below the mean, and above it."""
    rng, pivots = stream(0, "bootstrap"), []
    for _ in range(_RESAMPLES):
        centre, error = _mean_and_error(rng.choices(values, k=len(values)))
        pivots.append((centre - mean) / error if error else inf if centre > mean else -inf)
    pivots.sort()
    cut = round(_TAIL * (_RESAMPLES + 1))
    return pivots[-cut], -pivots[cut - 1]


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    n = len(values)
    mean = fsum(values) / n
    error = sqrt(fsum([(value - mean) ** 2 for value in values]) / (n - 1) / n)
    return mean, error if error > _NO_SPREAD else 0.0


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
