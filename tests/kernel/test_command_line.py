"""The public surface: flags, exit statuses, what goes to which stream, and `lifekernel.run`."""

import json
import os
import pty
import shlex
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import lifekernel
from support.commands import LIFEKERNEL, awkward_agent, cli, command, finish, rows, started
from support.errands import errands

LIVE_CASE = "{about: A chat., mode: live, goal: A reminder., request: Remind me.}"


def test_json_is_all_that_stdout_holds_and_is_what_python_returns() -> None:
    flags = ("--agent-cmd", awkward_agent(), "--scenario", errands("chatter", "meddle"), "--seeds", 2)
    result = command("run", *flags, "--json", "--out", "out")
    summary = json.loads(result.stdout)
    assert result.returncode == 0, "a complete run succeeds, whatever its score"
    assert summary == json.loads(Path("out/summary.json").read_text())
    assert summary["episodes"] == {"planned": 4, "scored": 4, "unscored": 0}
    assert [summary[key] for key in ("pass_at_1", "pass_at_k", "pass_hat_k")] == [0.5, 0.5, 0.5]
    assert summary["mean_score_per_domain"] == {"reminders": 0.5}
    assert summary["total_cost_usd"] == 0
    assert result.stderr.count("event=episode") == 4
    assert "\x1b" not in result.stderr

    returned = lifekernel.run(agent_cmd=awkward_agent(), scenario="errands.yaml", seeds=2)
    assert returned | {"run": "out"} == summary


def test_python_can_run_it_off_the_main_thread() -> None:
    with ThreadPoolExecutor() as pool:
        assert pool.submit(lifekernel.run, "perfect", scenario=Path(errands())).result().pass_at_1 == 1


def test_python_is_told_of_a_misspelt_option() -> None:
    with pytest.raises(TypeError, match="did you mean 'repeats'"):
        lifekernel.run("perfect", repeat=2)


@pytest.mark.parametrize(("threshold", "status"), [(0.5, 0), (0.51, 1)])
def test_fail_under_decides_the_status(threshold: float, status: int) -> None:
    flags = ("--agent-cmd", awkward_agent(), "--scenario", errands("calm", "meddle"))
    assert cli("run", *flags, "--fail-under", threshold).exit_code == status


def test_a_failure_names_its_check_and_a_command_that_plays_it_again() -> None:
    flags = ("--agent-cmd", awkward_agent(), "--scenario", errands("calm", "meddle"), "--seed", 7)
    report = cli("run", *flags, "--out", "first").stdout
    assert "FAILED reminders.errand.meddle, seed 7" in report
    assert "nothing else changed" in report
    [again] = [shlex.split(line)[2:] for line in report.splitlines() if "again: lifekernel" in line]
    cli(*again, "--out", "second")
    assert [row["state_hash"] for row in rows("second")] == [rows("first")[1]["state_hash"]]


def test_debug_plays_one_episode_with_no_deadline_and_shows_it() -> None:
    flags = ("--agent-cmd", awkward_agent(), "--scenario", errands("chatter", "calm"), "--seeds", 3)
    result = cli("run", *flags, "--debug", "--per-scenario-timeout-s", 0.001, "--out", "out")
    assert [row["passed"] for row in rows("out")] == [True]
    for shown in ("remind me to mist", "create_reminder", "a note", "thinking aloud", r"\x1b[31mon stderr"):
        assert shown in result.stderr


def test_a_terminal_gets_a_progress_bar_in_place_of_log_lines() -> None:
    ours, theirs = pty.openpty()
    words = ("run", "--agent", "perfect", "--scenario", errands(), "--seeds", 3, "--json")
    with started(*LIFEKERNEL, *words, stderr=theirs, env={"TERM": "xterm", "COLUMNS": "100"}) as run:
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as screen, suppress(OSError):  # noqa: PTH123
            while data := screen.read(4096):
                shown += data
        assert json.loads(finish(run).stdout)["complete"]
    assert b"3/3" in shown
    assert b"3 passed" in shown
    assert b"event=" not in shown


def test_the_process_tier_is_announced_in_one_line_and_recorded_with_its_openings() -> None:
    flags = ("--sandbox", "process", "--env", "COLOUR=blue", "--allow-read", ".", "--json")
    result = cli("run", "--agent", "perfect", "--scenario", errands(), "--seeds", 2, *flags)
    assert sum("Files and network are open" in line for line in result.stderr.splitlines()) == 1
    summary = json.loads(result.stdout)
    assert (summary["sandbox"], summary["openings"]) == ("process", {"read": ["."], "variables": ["COLOUR"]})


def test_out_never_overwrites() -> None:
    lifekernel.run("perfect", scenario=errands(), out="out")
    before = Path("out/run.db").read_bytes()
    for folder, cause in {
        "out": "already holds a run",
        ".": "not empty",
        "errands.yaml": "cannot make",
    }.items():
        result = cli("run", "--agent", "wrong", "--scenario", errands(), "--out", folder)
        assert (result.exit_code, cause in result.stderr) == (2, True)
    assert Path("out/run.db").read_bytes() == before
    assert sorted(path.name for path in Path("out").iterdir()) == ["run.db", "summary.json"]


@pytest.mark.parametrize("seed", [-(2**63), 2**64 - 1])
def test_a_seed_may_be_any_64_bit_number(seed: int) -> None:
    summary = lifekernel.run("perfect", scenario=errands(), seed=seed)
    assert [(row["seed"], row["passed"]) for row in rows(summary.run)] == [(seed, True)]


def test_seeds_are_other_worlds_and_repeats_are_the_same_one() -> None:
    summary = lifekernel.run("perfect", scenario=errands(), seed=5, seeds=2, repeats=2)
    played = [(row["seed"], row["state_hash"]) for row in rows(summary.run)]
    assert [seed for seed, _ in played] == [5, 5, 6, 6]
    assert len(set(played)) == len({state for _, state in played}) == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "name an agent"),
        ("--agent perfekt", "did you mean 'perfect'"),
        ("--agent missing.py", "no agent file"),
        ("--agent perfect --agent-cmd true", "either --agent or --agent-cmd"),
        ("--agent zmq", "needs --listen"),
        ("--agent zmq --listen 5555", "tcp://HOST:PORT"),
        ("--agent perfect --domain remindrs", "did you mean 'reminders'"),
        ("--agent perfect --scenario missing.yaml", "no such file"),
        ("--agent perfect --mode live", "no scenario matches"),
        ("--agent perfect --seeds 0", "--seeds must be"),
        ("--agent perfect --concurrency many", "--concurrency"),
        ("--agent perfect --per-scenario-timeout-s nan", "--per-scenario-timeout-s must be"),
        ("--agent perfect --fail-under 80", "from 0 to 1"),
        ("--agent perfect --sandbox jail", "no sandbox called"),
        ("--agent perfect --allow-read missing", "no such file"),
        ("--agent perfect --env MY_TOKEN=made-up", "export it"),
    ],
)
def test_bad_usage_is_status_2_with_a_cause_and_leaves_no_run(flags: str, cause: str) -> None:
    result = cli("run", "--scenario", errands(), *flags.split(), "--json", "--out", "out")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert not Path("out").exists()


def test_run_lists_and_counts_as_list_does() -> None:
    selection = ("--scenario", errands("one", "two", "three") + "::*.t*", "--json")
    listed, counted = cli("list", *selection).stdout, cli("list", "--count", *selection).stdout
    assert [each["id"] for each in json.loads(listed)] == ["reminders.errand.two", "reminders.errand.three"]
    assert json.loads(counted).items() >= {"families": 1, "static": 2, "live": 0, "base": 2}.items()
    assert cli("run", "--list-scenarios", *selection).stdout == listed
    assert cli("run", "--count-scenarios", *selection).stdout == counted


def test_with_no_scenario_run_takes_the_static_ones(monkeypatch: pytest.MonkeyPatch) -> None:
    Path("corpus").mkdir()
    Path("corpus/a.yaml").write_text(Path(errands("calm")).read_text() + "  chat: " + LIVE_CASE)
    monkeypatch.setattr("lifekernel.scenarios.lifeops.suite.CORPUS", Path("corpus"))
    for options, modes in [
        ({}, ["static"]),
        ({"mode": "live"}, ["live"]),
        ({"scenario": "*"}, ["static", "live"]),
    ]:
        assert [row["mode"] for row in rows(lifekernel.run("silent", **options).run)] == modes


def test_doctor_names_the_sandbox_that_a_run_gets() -> None:
    findings = json.loads(cli("doctor", "--json").stdout)
    assert findings["sandbox"] == lifekernel.run("perfect", scenario=errands()).sandbox
    assert "lifeops" in findings["suites"]
