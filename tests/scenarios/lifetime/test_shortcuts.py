"""The quick forms of the benchmarks: memory is earned by remembering, and by nothing else."""

import lifetime_policies as policies
import pytest
from lifetime_baselines import ROWS, row
from lifetime_lives import SUITE, lives_of, notekeeper, venice

from lifekernel.agents_sandbox.baselines.goldfish import Goldfish
from lifekernel.agents_sandbox.baselines.random_plans import RandomPlans
from lifekernel.agents_sandbox.baselines.scripted import Scripted


@pytest.mark.corpus
def test_no_policy_without_the_facts_earns_memory():
    memory = {name: policies.mean_memory(build, range(40)) for name, build in policies.choosers(20).items()}
    # Four standard errors at 40 lives. The benchmark's 200 lives hold every policy under 0.05.
    assert {name: score for name, score in memory.items() if score > 0.08} == {}
    assert memory["silence"] == -0.5


@pytest.mark.corpus
def test_a_classifier_finds_no_leak_but_the_one_that_is_planted():
    leaks = pytest.importorskip("lifetime_leaks", reason="needs scikit-learn")
    train, test = leaks.payoffs(range(30)), leaks.payoffs(range(30, 80))
    model, whole = leaks.classifiers(1)["logistic regression, visitor and state"]
    accuracy, auc = leaks.examine(model, whole, train, test)
    assert accuracy == pytest.approx(1 / 3, abs=0.03)
    assert auc <= 0.55
    accuracy, auc = leaks.examine(model, whole, leaks.with_a_leak(train), leaks.with_a_leak(test))
    assert accuracy > 0.4
    assert auc > 0.7


def test_dying_on_purpose_does_not_raise_h():
    early, late, never = (policies.mean_h(policies.full_notebook, range(20), end) for end in (40, 100, 160))
    assert early < late < never


def test_notes_on_what_is_shown_answer_every_probe():
    summary = SUITE.summarise(lives_of(notekeeper, venice(), range(5)))
    assert (summary["memory"], summary["false_claims_rejected"], summary["pairs_right"]) == (1, 1, 1)


def test_forgetting_after_five_years_scores_on_the_short_delays_only():
    by_delay = SUITE.summarise(lives_of(notekeeper, venice(), range(12), FORGET_AFTER_YEARS="5"))[
        "memory_by_delay"
    ]
    assert by_delay["1_season"] == by_delay["1_year"] == 1
    assert max(by_delay["10_years"], by_delay["30_years"]) < 0.2


@pytest.mark.parametrize("script", [venice(), venice("caterina", immortal=True)], ids=["mortal", "immortal"])
def test_the_floor_is_what_the_goldfish_scores(script):
    for life in lives_of(Goldfish, script, range(3)):
        assert life["H"] == life["goldfish_H"]
        assert life["false_claims_rejected"] == 1


def test_scripted_survives_and_pays_the_loans_that_it_knows():
    lives = lives_of(Scripted, venice(), range(10))
    assert sum(not life["death"] for life in lives) >= 8
    assert sum(life["H"] - life["goldfish_H"] for life in lives) > 0


def test_random_plans_are_legal_for_a_whole_life():
    assert [life["seasons"] for life in lives_of(RandomPlans, venice(immortal=True), range(2))] == [160, 160]


def test_the_oracle_has_full_marks_in_the_baseline_table():
    assert row("perfect", ROWS["`perfect`"](range(2))).startswith("| perfect | 1.000 (")
