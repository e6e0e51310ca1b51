"""What a user is told when a client is missing, or its flags are wrong. No real client is started."""

import json
from collections.abc import Iterator
from pathlib import Path

import pytest

from support.commands import cli
from support.errands import errands
from support.provider import open_provider

MODEL = ("--model", "anthropic/mock")


@pytest.fixture(autouse=True)
def programs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Path]:
    """The only folder on PATH."""
    (folder := tmp_path / "programs").mkdir()
    monkeypatch.delenv("ELIZA_BENCH_URL", raising=False)
    monkeypatch.setenv("PATH", str(folder))
    with open_provider() as provider:
        provider.use(monkeypatch, "anthropic", "openai")
        yield folder


def install(path: Path, script: str) -> None:
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("claude-code", *MODEL), "`npm install -g @anthropic-ai/claude-code`"),
        (("openclaw-cli", *MODEL), "`npm install -g openclaw`"),
        (("eliza", "--model", "openai/mock"), "needs Node 20"),
        (("eliza", "--model", "openai/mock", "--character", "nobody.json"), "no character file"),
        (("perfect", "--character", "flora.json"), "goes with --agent eliza"),
        (("claude-code",), "needs --model"),
        (("claude-cod",), "did you mean 'claude-code'"),
        (("mcp",), "needs --agent-cmd"),
    ],
)
def test_a_run_that_cannot_start_says_what_it_needs(flags: tuple[str, ...], message: str) -> None:
    result = cli("run", "--agent", *flags, "--scenario", errands())
    assert result.exit_code == 2
    assert message in result.stderr
    assert not Path("runs").exists()


def test_doctor_says_which_clients_are_ready(programs: Path) -> None:
    install(programs / "claude", "exit 1")
    install(programs / "node", "exit 1")
    findings = json.loads(cli("doctor", "--json").stdout)
    assert findings["claude-code"] == f"ready: {programs / 'claude'}"
    assert "npm install -g openclaw" in findings["openclaw-cli"]
    assert "npm install @elizaos/core@" in findings["eliza"]


def test_an_openclaw_that_cannot_start_stops_the_run(programs: Path) -> None:
    install(programs / "openclaw", "echo 'Node.js 24 is required' >&2; exit 1")
    result = cli("run", "--agent", "openclaw-cli", *MODEL, "--scenario", errands())
    assert result.exit_code == 2
    assert "Node.js 24 is required" in result.stderr
