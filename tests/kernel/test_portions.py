"""`--subset` and `--split`, and the corpus's hash."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from lifekernel.kernel.runs.catalogue import select
from lifekernel.kernel.runs.options import Selection
from lifekernel.kernel.runs.portions import split_of, subset
from lifekernel.protocol.suite import Scenario
from support.commands import cli
from support.errands import errands

SPLITS = ("train", "dev", "test")


@cache
def corpus() -> list[Scenario]:
    return [entry.scenario for entry in select(Selection(), Path()).entries]


@pytest.mark.parametrize(("name", "each"), [("smoke", 1), ("core", 10)])
def test_a_subset_has_as_many_of_each_domain_and_mode(name: str, each: int) -> None:
    cells = Counter((scenario.domain, scenario.mode) for scenario in subset(name, corpus()))
    assert (len(cells), set(cells.values())) == (20, {each})


def test_each_subset_lies_within_the_next_whatever_the_order_of_the_files() -> None:
    smoke, core, full = (set(subset(name, corpus())) for name in ("smoke", "core", "full"))
    assert smoke < core < full == set(corpus())
    assert set(subset("core", corpus()[::-1])) == core


def test_the_splits_share_no_family_and_leave_none_out() -> None:
    families = {
        split: {each["family"] for each in json.loads(cli("list", "--split", split, "--json").stdout)}
        for split in SPLITS
    }
    assert sorted(name for names in families.values() for name in names) == sorted(
        {each.family for each in corpus()}
    )
    assert all(each.family in families[split_of(each)] for each in corpus())
    assert len(families["train"]) > len(families["test"]) > 0


def test_a_run_records_the_hash_of_the_corpus_only_if_it_plays_from_it(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    listed = json.loads(cli("list", "--count", "--json").stdout)["corpus_hash"]
    for name, scenario, expected in (("ours", corpus()[0].id, listed), ("theirs", errands(), None)):
        assert (
            cli("run", "--agent", "perfect", "--scenario", scenario, "--out", tmp_path / name).exit_code == 0
        )
        assert f'"corpus_hash": {json.dumps(expected)}' in (tmp_path / name / "summary.json").read_text()


def test_a_limit_takes_the_first_of_those_that_fit() -> None:
    first = select(Selection(mode="live", split="test", limit=9), Path()).entries
    fitting = [each for each in corpus() if (each.mode, split_of(each)) == ("live", "test")]
    assert [entry.scenario for entry in first] == fitting[:9]
