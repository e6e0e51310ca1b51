"""Whether one run did better than another, on the worlds that both played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import hypot
from operator import attrgetter
from pathlib import Path
from statistics import NormalDist, fmean

from attrs import frozen

from lifekernel.kernel.reports.conditions import ScoredRun
from lifekernel.kernel.reports.figures import grouped
from lifekernel.kernel.reports.intervals import TAIL, Cluster, paired_interval
from lifekernel.kernel.store.scores import Score
from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import JsonObject

MIN_FAMILIES = 6
"""With fewer, even a drop in every one could be chance, so the interval is over worlds."""
POWER = 0.8
SCORE_STEP = 0.1
"""For a score that varies smoothly, what one flipped episode is to a pass rate."""


@frozen
class Pair:
    """One world's result in each run, averaged over its repeats."""

    family: str
    scenario: str
    seed: int
    a: float
    b: float


@frozen
class Difference:
    a: float
    b: float
    ci95: list[float] | None
    unit: str
    units: int
    flip: float
    """What one episode's going from pass to fail does to the figure, or 0 for a smooth score."""

    @property
    def verdict(self) -> str:
        low, high = self.ci95 or (0, 0)
        return "worse" if high < 0 else "better" if low > 0 else "within noise"

    @property
    def detectable_drop(self) -> float | None:
        """The drop that would be called worse four times in five, given this much noise."""
        if self.ci95 is None:
            return None
        low, high = self.ci95
        z = NormalDist().inv_cdf
        errors = z(1 - TAIL) + z(POWER)
        present = errors * (high - low) / 2 / z(1 - TAIL)
        # The flips that make up a drop add a variance of their own, of about drop * flip.
        added = errors**2 * self.flip / 2
        drop = added + hypot(added, present)
        return drop if drop <= 1 else None


def compare(first: Path, second: Path) -> JsonObject:
    """B less A. Raises `InputError` if they have nothing comparable in common."""
    a, b = ScoredRun.read(first), ScoredRun.read(second)
    if a.settings.suite != b.settings.suite:
        raise InputError(f"{first} is a run of {a.settings.suite}, and {second} of {b.settings.suite}")
    pairs, left_out = _pair(a, b)
    if not pairs:
        reasons = "".join(f"\n  {count} left out: {reason}" for reason, count in left_out.items())
        raise InputError(f"the runs have no scenario and seed in common that can be compared:{reasons}")
    smooth = a.settings.own_figures
    found = difference(pairs, smooth=smooth)
    return {
        "suite": a.settings.suite,
        "figure": "mean_score" if smooth else "pass_at_1",
        "a": _side(a, found.a),
        "b": _side(b, found.b),
        "complete": all(score.scored for run in (a, b) for score in run.scores),
        "pairs": len(pairs),
        "left_out": dict(left_out),
        "difference": found.b - found.a,
        "ci95": found.ci95 and (found.ci95 if smooth else [max(-1.0, min(1.0, end)) for end in found.ci95]),
        "unit": found.unit,
        "units": found.units,
        "verdict": found.verdict,
        "detectable_drop": found.detectable_drop,
        "flips": _flips(pairs),
    }


def difference(pairs: Sequence[Pair], *, smooth: bool) -> Difference:
    """Every scenario weighs the same, as in pass@1. For a `smooth` score, every world does."""
    families = grouped(pairs, attrgetter("family")).values()
    if smooth or len(families) < MIN_FAMILIES:
        clusters = [Cluster(pair.b - pair.a, 1) for pair in pairs]
        span = paired_interval(clusters, SCORE_STEP if smooth else 1.0)
        return Difference(*_means(pairs), span, "worlds", len(pairs), 0 if smooth else 1 / len(pairs))
    rates = [
        [_means(each) for each in grouped(family, attrgetter("scenario")).values()] for family in families
    ]
    clusters = [Cluster(fmean(b - a for a, b in family), len(family)) for family in rates]
    before, after = zip(*(rate for family in rates for rate in family), strict=True)
    span = paired_interval(clusters, step=len(before) / len(pairs))
    return Difference(fmean(before), fmean(after), span, "families", len(families), 1 / len(pairs))


def _means(pairs: Sequence[Pair]) -> tuple[float, float]:
    return fmean(pair.a for pair in pairs), fmean(pair.b for pair in pairs)


def _pair(a: ScoredRun, b: ScoredRun) -> tuple[list[Pair], Counter[str]]:
    """The pairs, and how many worlds were left out for each reason."""

    def result(repeats: Sequence[Score]) -> float | None:
        smooth = a.settings.own_figures
        values = [(each.score or 0.0) if smooth else each.passed for each in repeats if each.scored]
        return fmean(values) if values else None

    these, those = (grouped(run.scores, attrgetter("scenario", "seed")) for run in (a, b))
    modes = {score.mode for score in a.scores}
    unlike = {mode: "; ".join(_changes(a.conditions(mode), b.conditions(mode))) for mode in modes}
    pairs, left_out = [], Counter[str]()
    for world in these | those:
        if world not in these or world not in those:
            left_out[f"only in {'A' if world in these else 'B'}"] += 1
            continue
        this, before, after = these[world][0], result(these[world]), result(those[world])
        if this.source != those[world][0].source:
            left_out["the scenario's file differs"] += 1
        elif unlike[this.mode]:
            left_out[unlike[this.mode]] += 1
        elif before is None or after is None:
            left_out["unscored"] += 1
        else:
            pairs.append(Pair(this.family, this.scenario, this.seed, before, after))
    return pairs, left_out


def _changes(then: JsonObject, now: JsonObject) -> Iterator[str]:
    for name, value in then.items():
        if isinstance(value, dict):
            yield from _changes(value, now[name])
        elif value != now[name]:
            yield f"{name} is {value} in A and {now[name]} in B"


def _side(run: ScoredRun, value: float) -> JsonObject:
    return {
        "run": str(run.folder),
        "agent": run.settings.agent,
        "model": run.settings.models.get("agent"),
        "marks": sorted(run.marks),
        "value": value,
    }


def _flips(pairs: Sequence[Pair]) -> list[JsonObject]:
    """The worlds whose result differs, from the greatest loss to the greatest gain."""
    changed = sorted((pair for pair in pairs if pair.a != pair.b), key=lambda pair: pair.b - pair.a)
    return [{"scenario": pair.scenario, "seed": pair.seed, "a": pair.a, "b": pair.b} for pair in changed]
