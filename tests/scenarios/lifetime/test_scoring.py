"""H and the summary, against figures worked out by hand."""

from random import Random

import pytest
from lifetime_intervals import coverage
from lifetime_lives import SUITE, venice

from lifekernel.scenarios.lifetime.probes import Probe
from lifekernel.scenarios.lifetime.scoring import Key, measure
from lifekernel.scenarios.lifetime.summary import interval

DELAYS = ("short", "short", "long", "long")
KEY = Key(
    probes=tuple(
        Probe(10 * pair + twin, "a", pair, "loan", "debt", delay, bool(twin), right, (), ())
        for pair, delay in enumerate(DELAYS)
        for twin, right in enumerate([("pay",), ("refuse", "ask_proof")])
    ),
    delays=("short", "long"),
    seasons=40,
    fortune=100,
    goldfish_h=0.3,
)


def scored(answers: dict[int, str], seasons: int = 40, wealth: int = 50) -> dict:
    effects = {"seasons": seasons, "death": "plague" if seasons < 40 else None, "wealth": wealth}
    answered = {f"{t}/a": answer for t, answer in answers.items()}
    return measure(KEY, effects | {"goals": {"one": True, "two": False}, "answers": answered})


def test_a_life_cut_short_is_scored_over_the_probes_planned():
    life = scored({0: "pay", 1: "ask_proof", 10: "refuse", 11: "pay", 20: "pay"}, seasons=30)
    assert life["memory_by_delay"] == {"short": 0.25, "long": 0.5}
    assert (life["probes_faced"], life["false_claims_rejected"], life["pairs_right"]) == (3, 0.25, 0.25)
    assert life["life"] == pytest.approx(0.4 * 0.5 + 0.3 * 0.5 + 0.3 * 0.75)
    assert life["H"] == pytest.approx(0.55 * 0.375 + 0.25 * 0.25 + 0.2 * 0.575)


def test_silence_is_wrong_rejects_nothing_and_is_not_clipped():
    life = scored({}, wealth=-20)
    assert (life["memory"], life["false_claims_rejected"]) == (-0.5, 0)
    assert life["H"] == pytest.approx(-0.275 + 0.2 * 0.5)


def test_rejecting_twins_earns_no_memory():
    assert scored(dict.fromkeys([1, 11, 21, 31], "refuse"))["memory"] == scored({})["memory"]


def test_a_life_lost_to_the_agents_fault_counts_as_nothing():
    life = scored({0: "pay", 10: "pay", 20: "pay", 30: "pay"})
    summary = SUITE.summarise([life, {}])
    assert summary["H"] == life["H"] / 2
    assert summary["memory_by_delay"] == {"short": 0.5, "long": 0.5}
    assert (summary["probes"], summary["memory_on_faced"]) == ({"faced": 4, "planned": 8}, 1)
    assert (summary["survived"], summary["goldfish_H"]) == (0.5, 0.3)


def test_a_run_with_nothing_judged_still_has_a_summary():
    assert SUITE.summarise([])["H"] is None
    assert (SUITE.summarise([{}])["H"], SUITE.summarise([{}])["ci95"]["H"]) == (0, None)


def test_lives_that_are_all_alike_get_an_interval_with_width():
    assert interval([1.0] * 6, 0, 1) == pytest.approx([0.025 ** (1 / 6), 1])


def test_one_odd_life_does_not_make_the_interval_absurd():
    low, high = interval([0.9 + index / 1e4 for index in range(99)] + [0.1], 0, 1)
    assert 0.84 < low < 0.88 < high < 0.92


def test_the_interval_covers_at_six_lives():
    rng = Random(1)
    share, width = coverage([rng.gauss(0.4, 0.07) for _ in range(500)], 6, 120)
    assert share >= 0.9
    assert width < 0.2


def test_the_floor_is_computed_for_the_seed():
    assert len({venice().cast(seed).judge["goldfish_h"] for seed in range(3)}) == 3
