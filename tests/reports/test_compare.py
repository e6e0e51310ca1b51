"""`compare`, as a report and as a gate."""

import json

import pytest

from support.commands import cli
from support.stored import lives, stored

GOOD = {f"mail.family{family}.case{case}": "++" for family in range(8) for case in range(4)}


def compared(*words):
    result = cli("compare", "a", "b", "--json", *words)
    return result.exit_code, json.loads(result.stdout), result.stderr


def test_a_drop_across_families_fails_the_gate_and_a_gain_does_not():
    stored("a", GOOD)
    stored("b", GOOD | {id: "+-" for id in GOOD if id.endswith(("case0", "case1"))})
    status, found, text = compared("--fail-on-regression")
    assert (status, found["verdict"], found["difference"], found["units"]) == (1, "worse", -0.25, 8)
    assert len(found["flips"]) == 16
    assert "mail.family0.case0, seed 1: 1 to 0" in text
    assert compared()[0] == 0
    gain = cli("compare", "b", "a", "--fail-on-regression")
    assert (gain.exit_code, "B is better than A." in gain.stdout) == (0, True)


def test_a_few_flips_are_within_noise_and_still_shown():
    stored("a", GOOD | {"mail.family0.case0": "-+"})
    stored("b", GOOD | {"mail.family1.case0": "--"})
    status, found, text = compared("--fail-on-regression")
    assert (status, found["verdict"], found["difference"]) == (0, "within noise", -1 / 64)
    assert [(flip["seed"], flip["a"], flip["b"]) for flip in found["flips"]] == [
        (0, 1, 0),
        (1, 1, 0),
        (0, 0, 1),
    ]
    assert "The difference is within noise." in text
    assert f"a drop of about {found['detectable_drop']:.3f}" in text


def test_pairing_sees_through_differences_between_lives():
    scores = [0.1, 0.3, 0.5, 0.7, 0.8, 0.9]
    lives("a", scores)
    lives("b", [score - 0.1 for score in scores])
    status, found, _ = compared("--fail-on-regression")
    assert (status, found["figure"], found["difference"]) == (1, "mean_score", pytest.approx(-0.1))


def test_a_collapse_in_one_family_is_a_regression_when_that_is_all_there_is():
    family = [f"mail.send.case{case}" for case in range(6)]
    stored("a", dict.fromkeys(family, "+"))
    stored("b", dict.fromkeys(family, "-"))
    status, found, text = compared("--fail-on-regression")
    assert (status, found["unit"], found["ci95"][0]) == (1, "worlds", -1)
    assert "these scenarios only" in text


def test_one_world_can_show_nothing():
    stored("a", {"mail.send.one": "++"}, repeats=2)
    stored("b", {"mail.send.one": "-"})
    status, found, text = compared("--fail-on-regression")
    assert (status, found["pairs"], found["ci95"], found["detectable_drop"]) == (0, 1, None, None)
    assert "too small to detect" in text


def test_only_shared_worlds_count_and_an_incomplete_run_does_not_pass_the_gate():
    stored("a", {"mail.send.one": "-++", "mail.send.two_live": "+++"})
    stored(
        "b",
        {"mail.send.one": "+?-", "mail.send.two_live": "---"},
        seed=1,
        settings={"models": {"user": "x/y"}},
    )
    status, found, _ = compared("--fail-on-regression")
    assert (status, found["pairs"], found["difference"]) == (3, 1, 0)
    assert found["left_out"] == {
        "only in A": 2,
        "only in B": 2,
        "unscored": 1,
        "user is scripted in A and x/y in B": 2,
    }


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({"seed": 9}, "only in B"),
        ({"text": "edited"}, "file differs"),
        ({"max_turns": 5}, "max_turns is 50 in A and 5 in B"),
        ({"settings": {"suite": "lifetime"}}, "b of lifetime"),
    ],
)
def test_runs_with_nothing_comparable_are_refused(other, cause):
    result = cli("compare", stored("a", GOOD), stored("b", GOOD, **other))
    assert result.exit_code == 2
    assert cause in result.stderr
