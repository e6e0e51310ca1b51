"""How often 95% intervals hold the truth and how wide they are, and how often `compare` is right.

python benchmarks/intervals.py [TRIALS]
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from lifekernel.kernel.reports.comparison import Difference, Pair, difference
from lifekernel.kernel.reports.intervals import Cluster, pooled_mean, rate_interval
from lifekernel.scenarios.lifetime.summary import interval

Draw = Callable[[Random], float]

FAMILIES, RATES, LIVES = (24, 200), (0.5, 0.8, 0.95), (6, 12, 50)
CORRELATIONS = (0.1, 0.4, 1.0)
"""Between two scenarios of one family. At 1, a family passes or fails as a whole."""
H: dict[str, tuple[Draw, float]] = {
    "steady": (lambda rng: rng.gauss(0.5, 0.08), 0.5),
    "skewed": (lambda rng: rng.betavariate(8, 2), 0.8),
    "dies young in 3 of 10": (lambda rng: rng.gauss(0.25 if rng.random() < 0.3 else 0.6, 0.1), 0.495),
    "crashes in 1 of 5": (lambda rng: 0.0 if rng.random() < 0.2 else rng.gauss(0.5, 0.08), 0.4),
}
"""Kinds of agent: how a life's H is drawn, and its mean."""


class Quality(NamedTuple):
    coverage: float
    width: float
    """As a multiple of the range that holds 95% of the estimates, which only somebody who knew the truth
    could use."""

    def __str__(self) -> str:
        return f"{self.coverage:.1%} ({self.width:.2f})"


def quality(estimates: Sequence[float], spans: Sequence[Sequence[float]], truth: float) -> Quality:
    least, *_, most = quantiles(estimates, n=40)
    covered = fmean(low <= truth <= high for low, high in spans)
    return Quality(covered, fmean(high - low for low, high in spans) / (most - least))


def draw_family(rng: Random, rate: float, correlation: float) -> tuple[float, int]:
    """Its own pass rate, and its number of scenarios."""
    weight = 1 / correlation - 1
    own = rng.betavariate(rate * weight, (1 - rate) * weight) if weight else float(rng.random() < rate)
    return own, rng.randint(3, 8)


def of_pass_rates(families: int, rate: float, correlation: float, trials: int) -> Quality:
    rng = Random(f"{families} {rate} {correlation}")

    def play() -> Cluster:
        own, size = draw_family(rng, rate, correlation)
        return Cluster(sum(rng.random() < own for _ in range(size)) / size, size)

    samples = [[play() for _ in range(families)] for _ in range(trials)]
    return quality(list(map(pooled_mean, samples)), list(map(rate_interval, samples)), rate)


def of_lives(lives: int, kind: str, trials: int) -> Quality:
    rng, (draw, truth) = Random(f"{lives} {kind}"), H[kind]
    samples = [[draw(rng) for _ in range(lives)] for _ in range(trials)]
    return quality(list(map(fmean, samples)), [interval(each, -0.275, 1.0) for each in samples], truth)


def compared_families(families: int, rate: float, drop: float, trials: int) -> list[Difference]:
    """B is another draw of A, which then loses each pass with the chance that makes up the drop."""
    rng = Random(f"{families} {rate} {drop}")

    def play(name: str) -> Iterable[Pair]:
        own, size = draw_family(rng, rate, 0.4)
        for case in range(size):
            yield Pair(name, str(case), 0, rng.random() < own, rng.random() < own * (1 - drop / rate))

    samples = ([pair for name in range(families) for pair in play(str(name))] for _ in range(trials))
    return [difference(pairs, smooth=False) for pairs in samples]


def compared_lives(lives: int, kind: str, drop: float, trials: int) -> list[Difference]:
    rng, (draw, _) = Random(f"{lives} {kind} {drop}"), H[kind]
    samples = (
        [Pair("", "", seed, draw(rng), draw(rng) - drop) for seed in range(lives)] for _ in range(trials)
    )
    return [difference(pairs, smooth=True) for pairs in samples]


class Gate(NamedTuple):
    false_alarms: float
    drop: float
    """What `compare` says that it could detect, when nothing has changed."""
    caught: float
    coverage: float

    def __str__(self) -> str:
        return f"{self.false_alarms:.1%} | {self.drop:.3f} | {self.caught:.0%} | {self.coverage:.1%}"


def of_gate(compared: Callable[[float], Sequence[Difference]]) -> Gate:
    alike = compared(0.0)
    drop = fmean(each.detectable_drop or 1.0 for each in alike)
    worse = compared(drop)
    alarms, caught = (fmean(each.verdict == "worse" for each in found) for found in (alike, worse))
    return Gate(alarms, drop, caught, fmean(each.ci95[0] <= -drop <= each.ci95[1] for each in worse))


def _line(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _header(*cells: object) -> None:
    print()
    _line(*cells)
    print("|---" * len(cells) + "|")


def main(trials: int) -> None:
    _header("Families", "pass@1", *(f"Correlation {each:g}" for each in CORRELATIONS))
    for families in FAMILIES:
        for rate in RATES:
            _line(families, rate, *(of_pass_rates(families, rate, each, trials) for each in CORRELATIONS))
    _header("H", *(f"{lives} lives" for lives in LIVES))
    for kind in H:
        _line(kind, *(of_lives(lives, kind, trials // 4) for lives in LIVES))
    _header("Runs of", "False alarms", "Detectable drop", "That drop caught", "and covered")
    for families in FAMILIES:
        for rate in RATES:
            gate = of_gate(lambda drop, f=families, r=rate: compared_families(f, r, drop, trials // 2))
            _line(f"{families} families at {rate}", gate)
    for lives in LIVES:
        _line(
            f"{lives} steady lives", of_gate(lambda drop, n=lives: compared_lives(n, "steady", drop, trials))
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
