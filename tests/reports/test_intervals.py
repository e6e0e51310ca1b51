"""The statistics, against SciPy, against the slow way of working them out, and against the truth."""

from functools import partial
from itertools import product
from math import sqrt

import intervals as simulation
import numpy
import pytest
from scipy import stats

from lifekernel.kernel.reports.distributions import beta_quantile, t_quantile
from lifekernel.kernel.reports.intervals import Cluster, paired_interval, rate_interval


def test_the_quantiles_are_scipys():
    shapes = (0.1, 0.5, 1, 7.7, 200, 1e6)
    for share, a, b in product((0.025, 0.975), shapes, shapes):
        assert beta_quantile(share, a, b) == pytest.approx(stats.beta.ppf(share, a, b), abs=1e-8)
    for degrees in (1, 2, 5, 23, 10**5):
        assert t_quantile(0.975, degrees) == pytest.approx(stats.t.ppf(0.975, degrees), rel=1e-5)


@pytest.mark.parametrize(("passed", "n"), [(1, 2), (19, 24), (190, 200)])
def test_single_trials_give_jeffreys_interval(passed, n):
    clusters = [Cluster(float(each < passed), 1) for each in range(n)]
    assert rate_interval(clusters) == pytest.approx(stats.beta.interval(0.95, passed + 0.5, n - passed + 0.5))


def test_the_closed_form_is_what_resampling_families_gives():
    rng = numpy.random.default_rng(0)
    sizes = rng.integers(3, 9, 24)
    rates = rng.binomial(sizes, rng.beta(1.2, 0.3, 24)) / sizes
    weights = rng.dirichlet([*[1] * 24, 0.5, 0.5], 50_000) * [*sizes, sizes.mean(), sizes.mean()]
    resampled = numpy.quantile(weights @ [*rates, 0, 1] / weights.sum(axis=1), [0.025, 0.975])
    assert rate_interval(list(map(Cluster, rates, sizes))) == pytest.approx(resampled.tolist(), abs=0.01)


def test_more_scenarios_that_go_with_their_family_add_no_certainty():
    few, many = ([Cluster(float(each < 18), size) for each in range(24)] for size in (1, 50))
    assert rate_interval(many) == pytest.approx(rate_interval(few))


def test_a_sample_that_is_all_alike_has_a_width():
    assert rate_interval([Cluster(1.0, 5)] * 24) == [pytest.approx(stats.beta.ppf(0.025, 24.5, 0.5)), 1]
    assert rate_interval([Cluster(0.0, 5)] * 24) == [0, pytest.approx(stats.beta.ppf(0.975, 0.5, 24.5))]
    reach = stats.t.ppf(0.975, 23) * sqrt(2) / 120
    assert paired_interval([Cluster(0.0, 5)] * 24, step=1) == pytest.approx([-reach, reach])
    assert rate_interval([]) is paired_interval([Cluster(0.5, 9)], step=1) is None


def test_single_pairs_give_the_paired_t_interval():
    before, after = [0.31, 0.46, 0.36, 0.52, 0.28, 0.41], [0.42, 0.44, 0.51, 0.6, 0.45, 0.43]
    clusters = [Cluster(b - a, 1) for a, b in zip(before, after, strict=True)]
    assert paired_interval(clusters, step=0) == pytest.approx(
        stats.ttest_rel(after, before).confidence_interval()
    )


def test_the_jackknife_over_unequal_families_worked_by_hand():
    # The mean is 1/4. Without each family in turn it is 0, 1/3 and 1/2, whose squares about their mean of
    # 5/18 sum to 7/54. Times 2/3, that is a variance of 7/81.
    reach = 4.302653 * sqrt(7 / 81)
    clusters = [Cluster(1.0, 1), Cluster(0.0, 1), Cluster(0.0, 2)]
    assert paired_interval(clusters, step=0) == pytest.approx([0.25 - reach, 0.25 + reach])


@pytest.mark.parametrize(("families", "rate"), list(product(simulation.FAMILIES, simulation.RATES)))
def test_pass_rates_are_covered_without_needless_width(families, rate):
    coverage, width = simulation.of_pass_rates(families, rate, 0.4, trials=300)
    assert coverage >= 0.92
    assert width < 1.3


@pytest.mark.parametrize("lives", simulation.LIVES)
def test_lives_are_covered_without_needless_width(lives):
    coverage, width = simulation.of_lives(lives, "steady", trials=max(50, 1200 // lives))
    assert coverage >= 0.92
    assert width < 2


def test_six_lives_are_covered_though_they_may_all_have_missed_a_crash():
    assert simulation.of_lives(6, "crashes in 1 of 5", trials=100).coverage >= 0.92


@pytest.mark.parametrize(
    "compared",
    [partial(simulation.compared_families, 24, 0.8), partial(simulation.compared_lives, 12, "steady")],
    ids=["families", "lives"],
)
def test_compare_seldom_cries_wolf_and_catches_the_drop_that_it_says_it_can(compared):
    gate = simulation.of_gate(partial(compared, trials=300))
    assert gate.false_alarms < 0.05
    assert 0.65 < gate.caught < 0.9
    assert gate.coverage >= 0.92
