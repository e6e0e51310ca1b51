"""A run that is stopped loses no finished episode, and `resume` finishes it (invariants 5 and 6)."""

import json
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

import lifekernel
from lifekernel.scenarios.lifeops.suite import LifeOps
from support.commands import (
    LIFEKERNEL,
    awkward_agent,
    cli,
    finish,
    results,
    rows,
    scored,
    started,
    survivors,
    traces,
    wait_until,
)
from support.errands import errands

CASES = ("calm", "meddle", "exit_early", "wait_at_gate")


@contextmanager
def stuck_run(*flags: object) -> Iterator[subprocess.Popen[str]]:
    """A run in `out` that has scored six episodes of eight. The other two wait for gate/open."""
    Path("gate").mkdir()
    words = ("--agent-cmd", awkward_agent(), "--scenario", errands(*CASES), "--seeds", 2, "--out", "out")
    with started(*LIFEKERNEL, "run", *words, *flags) as run:
        wait_until(lambda: scored("out") == 6 or run.poll() is not None)
        assert survivors(), finish(run).stderr
        yield run


def test_kill_9_and_resume_give_the_rows_of_an_unbroken_run() -> None:
    with stuck_run() as run:
        run.kill()
    wait_until(lambda: not survivors())
    finished = [row for row in rows("out") if row["scored"]]
    assert (len(finished), len(rows("out"))) == (6, 8)

    Path("gate/open").touch()
    assert cli("resume", "out").exit_code == 0
    assert all(row in rows("out") for row in finished)
    unbroken = lifekernel.run(agent_cmd=awkward_agent(), scenario=errands(*CASES), seeds=2)
    assert results("out") == results(unbroken.run)
    assert traces("out") == traces(unbroken.run)
    assert json.loads(Path("out/summary.json").read_text()) == unbroken | {"run": "out"}


@pytest.mark.parametrize(("stop", "actors"), [(signal.SIGINT, "task"), (signal.SIGTERM, "process")])
def test_a_signal_stops_the_run_and_says_how_to_resume_it(stop: signal.Signals, actors: str) -> None:
    with stuck_run("--json", "--fail-under", 1, "--actors", actors) as run:
        second = cli("resume", "out")
        run.send_signal(stop)
        result = finish(run)
    assert (second.exit_code, "another process is playing out" in second.stderr) == (2, True)
    assert result.returncode == 3, "incomplete outranks --fail-under"
    assert "lifekernel resume out" in result.stderr
    assert "Traceback" not in result.stderr
    summary = json.loads(result.stdout)
    assert (summary["complete"], summary["episodes"]) == (False, {"planned": 8, "scored": 6, "unscored": 2})
    assert survivors() == []


def test_resuming_a_complete_run_plays_nothing_again() -> None:
    summary = lifekernel.run("perfect", scenario=errands())
    before = rows(summary.run)
    assert lifekernel.resume(summary.run) == summary
    assert rows(summary.run) == before


def test_resume_works_from_another_folder(monkeypatch: pytest.MonkeyPatch) -> None:
    folder = Path(lifekernel.run(agent_cmd=awkward_agent(), scenario=errands()).run).absolute()
    monkeypatch.chdir(folder)
    assert cli("resume", folder).exit_code == 0


@pytest.mark.parametrize("changed", ["agent.py", "helper.py", "errands.yaml"])
def test_resume_refuses_and_says_which_file_changed(changed: str) -> None:
    Path("helper.py").write_text("REPLY = 'Hello.'\n")
    Path("agent.py").write_text(
        "import helper, lifekernel\nclass A(lifekernel.Agent):\n  def act(self, seen): return helper.REPLY\n"
    )
    lifekernel.run("agent.py", scenario=errands(), out="out")
    Path(changed).write_text(Path(changed).read_text() + "# edited\n")
    result = cli("resume", "out")
    assert result.exit_code == 2
    assert f"{changed} has changed" in result.stderr


def test_resume_refuses_another_version_of_the_suite(monkeypatch: pytest.MonkeyPatch) -> None:
    lifekernel.run("perfect", scenario=errands(), out="out")
    monkeypatch.setattr(LifeOps, "version", "next")
    with pytest.raises(lifekernel.InputError, match="and is next"):
        lifekernel.resume("out")


@pytest.mark.parametrize("verb", ["resume", "export"])
@pytest.mark.parametrize(("content", "cause"), [(None, "no run.db"), (b"", "not a"), (b"junk" * 99, "not a")])
def test_a_folder_that_is_no_run_is_refused(verb: str, content: bytes | None, cause: str) -> None:
    if content is not None:
        Path("run.db").write_bytes(content)
    result = cli(verb, ".")
    assert (result.exit_code, cause in result.stderr) == (2, True)
