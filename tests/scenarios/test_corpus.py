"""A score has to be earned, (invariant 7). `make corpus` proves it for every built-in scenario."""

import json
from pathlib import Path

import pytest

import lifekernel
from lifekernel.scenarios.lifeops.suite import LifeOps
from support.commands import cli, rows


def test_honest_play_passes_and_every_shortcut_fails() -> None:
    result = cli("scenario", "validate", "--subset", "smoke", "--seeds", 1)
    assert result.exit_code == 0, result.output


def test_perfect_and_wrong_score_1_and_0_through_the_kernel(tmp_path: Path) -> None:
    listed = json.loads(cli("list", "--json").stdout)
    one_of_each = {(each["domain"], each["mode"]): each["id"] for each in listed}.values()
    for agent, score in (("perfect", 1), ("wrong", 0)):
        summary = lifekernel.run(agent, scenario=one_of_each, out=tmp_path / agent)
        assert {(row["score"], row["fault"]) for row in rows(summary.run)} == {(score, None)}


@pytest.mark.parametrize("agent", [name for name in LifeOps().solvers if name != "perfect"])
def test_each_shortcut_agent_plays_through_the_kernel_and_fails(agent: str, tmp_path: Path) -> None:
    cases = ["calendar.move_appointment.slot_goes_meanwhile", "mail.amount_due.invoice_not_quote"]
    summary = lifekernel.run(agent, scenario=cases, out=tmp_path)
    assert (summary.pass_at_1, summary.complete, summary.faults) == (0, True, {})
