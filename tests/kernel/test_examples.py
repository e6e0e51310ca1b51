"""Everything in examples/ works as its comments say."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import lifekernel
from support.commands import EXAMPLES, command, finish, install_sums, needs_node, started

SCENARIO = "mail.amount_due.invoice_not_quote"

needs_npm_zeromq = pytest.mark.skipif(
    not (EXAMPLES / "node/node_modules/zeromq").exists(), reason="run `npm ci` in examples/node"
)


@pytest.mark.parametrize(
    ("folder", "agent", "line"),
    [
        ("python", "file_agent.py", None),
        ("python", "zmq", shlex.join([sys.executable, "zmq_agent.py"])),
        pytest.param("node", None, "node stdio_agent.js", marks=needs_node),
        pytest.param("node", "zmq", "node zmq_agent.js", marks=[needs_node, needs_npm_zeromq]),
    ],
)
def test_an_example_solves_its_scenario_in_the_sandbox(
    folder: str, agent: str | None, line: str | None, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(EXAMPLES / folder)
    summary = lifekernel.run(agent, agent_cmd=line, scenario=SCENARIO, seeds=3, out=tmp_path / "out")
    assert (summary.failures, summary.pass_at_1, summary.privileged) == ([], 1, False)


@needs_node
@needs_npm_zeromq
def test_the_node_example_serves_a_whole_run_from_outside() -> None:
    with started("node", EXAMPLES / "node/zmq_agent.js", "ipc://agents") as agent:
        assert lifekernel.run("zmq", listen="ipc://agents", scenario=SCENARIO, seeds=3).pass_at_1 == 1
        assert finish(agent).returncode == 0


def test_a_python_agent_runs_in_a_virtualenv_without_lifekernel() -> None:
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "venv"], check=True)
    assert lifekernel.run(EXAMPLES / "python/file_agent.py", python="venv", scenario=SCENARIO).pass_at_1 == 1


def test_another_package_adds_a_suite_and_an_agent() -> None:
    result = command("run", "--agent", "adder", "--scenario", "sums.cards", "--json", env=install_sums())
    assert result.returncode == 0, result.stderr
    summary = json.loads(result.stdout)
    assert (summary["suite"], summary["episodes"]["scored"], summary["pass_at_1"]) == ("sums", 2, 1)
