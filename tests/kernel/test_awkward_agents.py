"""Limits are enforced from outside, and an agent's fault costs only its own episode (invariants 3 and 5)."""

from pathlib import Path

import pytest

import lifekernel
from support.commands import (
    awkward_agent,
    by_case,
    cli,
    in_both_tiers,
    needs_bubblewrap,
    results,
    rows,
    survivors,
)
from support.errands import errands

FAULTS = {
    "exit_early": ("error", "exited"),
    "exit_behind_grandchild": ("error", "5"),
    "crash": ("error", "SIGSEGV"),
    "flood_stdout": ("error", "flooded its log"),
    "flood_stderr": ("error", "flooded its log"),
    "flood_notes": ("error", "notes in one turn"),
    "endless_line": ("error", "longer than the limit"),
    "broken_json": ("error", "broken JSON"),
    "out_of_turn": ("error", "sent 'ready' where"),
    "hoard": ("error", "exited"),
    "hoard_in_children": ("error", "memory"),
    "dither": ("max_turns", "50 turns"),
    "overcall": ("max_turns", "200 calls"),
}
HARMLESS = ("calm", "leave_grandchild", "make_mistakes", "chatter", "linger")
HANGS = ("spin", "ignore_sigterm", "stop_reading")


def alone() -> dict[str, object]:
    """The row of the calm case, with no neighbours."""
    return results(lifekernel.run(agent_cmd=awkward_agent(), scenario=errands("calm")).run)[0]


@in_both_tiers
def test_each_fault_ends_its_own_episode_with_its_reason(tier: str) -> None:
    summary = lifekernel.run(
        agent_cmd=awkward_agent(),
        scenario=errands(*HARMLESS, *FAULTS),
        sandbox=tier,
        concurrency=20,
        max_memory_mb=200,
        per_scenario_timeout_s=40,
    )
    played = by_case(summary.run)
    for case, (reason, detail) in FAULTS.items():
        row = played[case]
        assert (row["fault"], row["score"], row["terminated_reason"]) == ("agent", 0, reason), case
        assert detail in row["detail"], case
    assert [case for case, row in played.items() if row["passed"]] == list(HARMLESS)
    assert summary.complete
    assert summary.pass_at_1 == pytest.approx(len(HARMLESS) / len(played))
    assert survivors() == []
    assert played["calm"] | {"episode": None} == alone()

    logs = [row for row in rows(summary.run, "--traces") if row["message"]["type"] == "log"]
    assert max(len(row["message"]["text"]) for row in logs) < 257 << 10
    assert [row["scenario"] for row in logs if "MemoryError" in row["message"]["text"]] == [
        "reminders.errand.hoard"
    ]


@in_both_tiers
def test_a_deadline_kills_an_agent_that_hangs_and_spares_its_neighbour(tier: str) -> None:
    summary = lifekernel.run(
        agent_cmd=awkward_agent(), scenario=errands(*HANGS, "calm"), sandbox=tier, per_scenario_timeout_s=3
    )
    played = by_case(summary.run)
    for case in HANGS:
        assert (played[case]["terminated_reason"], played[case]["score"]) == ("timeout", 0), case
    assert survivors() == []
    assert played["calm"] | {"episode": None} == alone()


def test_an_agent_that_never_reads_or_speaks_times_out() -> None:
    summary = lifekernel.run(agent_cmd="sleep 600", scenario=errands(), per_scenario_timeout_s=0.2)
    assert [(row["fault"], row["terminated_reason"]) for row in rows(summary.run)] == [("agent", "timeout")]


def test_an_agent_that_thinks_for_15_seconds_is_not_killed() -> None:
    assert lifekernel.run(agent_cmd=awkward_agent(), scenario=errands("think")).pass_at_1 == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--agent-cmd", "no-such-program"), "'no-such-program' was not found"),
        (("--agent-cmd", "echo bad flag >&2; exit 4"), "bad flag"),
        (("--agent", "zmq", "--agent-cmd", "echo bad flag >&2; exit 4"), "bad flag"),
        (("--agent", "broken.py"), "No module named 'no_such_module'"),
    ],
)
def test_an_agent_that_cannot_start_stops_the_run_with_its_error(flags: tuple[str, ...], cause: str) -> None:
    Path("broken.py").write_text("import no_such_module")
    result = cli("run", *flags, "--scenario", errands(), "--seeds", 50, "--out", "out")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not Path("out").exists()


@needs_bubblewrap
def test_an_episode_keeps_nothing_for_the_next() -> None:
    Path("squirrel.py").write_text("""
import os
from contextlib import suppress
from lifekernel import Agent

class Squirrel(Agent):
    def act(self, observation):
        nuts = [f"{folder}/nut" for folder in (os.environ["HOME"], "/tmp", "/dev/shm", os.getcwd())]
        found = [nut for nut in nuts if os.path.exists(nut)]
        for nut in nuts:
            with suppress(OSError):
                open(nut, "w").close()
        return f"found {found}"
""")
    summary = lifekernel.run("squirrel.py", scenario=errands(), repeats=2, concurrency=1)
    messages = [row["message"] for row in rows(summary.run, "--traces")]
    assert [each["text"] for each in messages if each["type"] == "reply"] == ["found []"] * 2
