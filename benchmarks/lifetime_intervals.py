"""How often the 95% interval of H holds the true mean, and how wide it is.

python benchmarks/lifetime_intervals.py [TRIALS]
"""

import sys
from collections.abc import Sequence
from random import Random
from statistics import fmean

from lifetime_lives import venice

from lifekernel.scenarios.lifetime.summary import interval


def coverage(population: Sequence[float], n: int, trials: int) -> tuple[float, float]:
    rng, truth = Random(n), fmean(population)
    intervals = [interval(rng.choices(population, k=n), -0.275, 1.0) for _ in range(trials)]
    covered = fmean(low <= truth <= high for low, high in intervals)
    return covered, fmean(high - low for low, high in intervals)


def main(trials: int) -> None:
    steady = [venice().cast(seed).judge["goldfish_h"] for seed in range(200)]
    crashing = [0.0 if index % 5 == 0 else score for index, score in enumerate(steady)]
    print("| Coverage (and width) | 6 lives | 12 | 50 |\n|---|---|---|---|")
    for name, scores in {"`goldfish`": steady, "the same, crashing in one life of five": crashing}.items():
        cells = (
            f"{share:.1%} ({width:.3f})"
            for share, width in (coverage(scores, n, trials) for n in (6, 12, 50))
        )
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
