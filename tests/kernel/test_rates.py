"""pass@k and pass^k."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.kernel.reports.rates import pass_at, pass_hat


def test_three_passes_in_four_trials() -> None:
    trials = [[True, False, True, True]]
    assert [pass_hat(k, trials) for k in (1, 2, 3, 4)] == [0.75, 0.5, 0.25, 0]
    assert [pass_at(k, trials) for k in (1, 2, 3, 4)] == [0.75, 1, 1, 1]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.booleans(), min_size=3, max_size=7), st.integers(1, 3))
def test_the_formulas_agree_with_counting_every_draw(trials: list[bool], k: int) -> None:
    draws = list(combinations(trials, k))
    assert pass_at(k, [trials]) == pytest.approx(sum(map(any, draws)) / len(draws))
    assert pass_hat(k, [trials]) == pytest.approx(sum(map(all, draws)) / len(draws))


def test_scenarios_weigh_the_same_and_too_few_trials_give_no_rate() -> None:
    assert pass_at(1, [[True] * 9, [False]]) == 0.5
    assert pass_hat(2, [[True]]) is None
