"""Pass rates over repeated trials. Each is a mean over scenarios, so no scenario outweighs another."""

from collections.abc import Iterable, Sequence
from math import comb, fsum


def mean(values: Iterable[float]) -> float | None:
    numbers = list(values)
    return fsum(numbers) / len(numbers) if numbers else None


def pass_at(k: int, trials: Iterable[Sequence[bool]]) -> float | None:
    """The chance that at least one of k trials passes, over the scenarios that have k or more."""
    return mean(1 - comb(len(t) - sum(t), k) / comb(len(t), k) for t in trials if len(t) >= k)


def pass_hat(k: int, trials: Iterable[Sequence[bool]]) -> float | None:
    """The chance that all of k trials pass, over the scenarios that have k or more."""
    return mean(comb(sum(t), k) / comb(len(t), k) for t in trials if len(t) >= k)
