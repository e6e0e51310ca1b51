"""ELIZA_BENCH_URL: the real server and link, with a stand-in where elizaOS would be."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

import httpx
import pytest
from click.testing import Result

from lifekernel.agents_sandbox.clients.eliza.programs import AGENT
from support.commands import cli, needs_node, started
from support.errands import errands
from support.provider import PRICE, Provider, open_provider

pytestmark = needs_node

TOKEN = "a-dummy-token"
STAND_IN = """\
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const send = (message) => console.log(JSON.stringify(message));
writeFileSync(`${process.env.HOME}/mark`, "", { flag: "wx" }); // It fails if an earlier episode left one.
send({ type: "ready", protocol: 1 });
for await (const line of createInterface({ input: process.stdin })) {
  const { type, text, gateway } = JSON.parse(line);
  if (type === "start") {
    const headers = { authorization: `Bearer ${gateway.token}` };
    await fetch(`${gateway.base_url}/responses`, { method: "POST", headers, body: '{"input": "Hello"}' });
  } else if (type === "observation") {
    send({ type: "calls", calls: [{ id: 1, name: "create_reminder", arguments: { title: text } }] });
  } else if (type === "results") send({ type: "reply", text: "I have added it." });
}
"""


@pytest.fixture
def provider(monkeypatch: pytest.MonkeyPatch) -> Iterator[Provider]:
    with open_provider() as provider:
        provider.use(monkeypatch, "openai")
        yield provider


@pytest.fixture
def url(provider: Provider, monkeypatch: pytest.MonkeyPatch) -> Iterator[str]:
    shutil.copy(AGENT.with_name("server.mjs"), ".")
    Path(AGENT.name).write_text(STAND_IN)
    monkeypatch.setenv("ELIZA_BENCH_TOKEN", TOKEN)
    with started("node", "server.mjs", env={"ELIZA_BENCH_PORT": "0"}) as server:
        assert server.stdout
        name, _, address = server.stdout.readline().strip().partition("=")
        monkeypatch.setenv(name, address)
        yield address


def run(*flags: object) -> Result:
    model = ("--model", "openai/mock", "--price", PRICE)
    return cli("run", "--agent", "eliza", *model, "--scenario", errands(), "--out", "run", *flags)


def test_episodes_are_apart_and_metered_and_recorded_as_unconfined(url: str, provider: Provider) -> None:
    assert httpx.get(f"{url}/api/benchmark/health", trust_env=False).json() == {"status": "ready"}
    summary = json.loads(run("--seeds", 2, "--json").stdout)
    assert (summary["pass_at_1"], summary["sandbox"]) == (1, "none")
    assert len(provider.requests) == 2
    assert summary["total_cost_usd"] == pytest.approx(float(provider.spent), abs=1e-6)
    assert not any(TOKEN.encode() in file.read_bytes() for file in Path("run").iterdir())


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("ELIZA_BENCH_TOKEN", "another", "refuses ELIZA_BENCH_TOKEN"),
        ("ELIZA_BENCH_TOKEN", "", "must hold that server's token"),
        ("ELIZA_BENCH_URL", "nonsense", "must be http://127.0.0.1:PORT"),
    ],
)
def test_a_wrong_setting_stops_the_run(
    url: str, monkeypatch: pytest.MonkeyPatch, name: str, value: str, message: str
) -> None:
    monkeypatch.setenv(name, value)
    result = run()
    assert result.exit_code == 2
    assert message in result.stderr


def test_an_agent_that_cannot_start_stops_the_run(url: str) -> None:
    Path(AGENT.name).write_text("process.exit(1);")
    result = run()
    assert result.exit_code == 2
    assert "elizaOS did not start" in result.stderr
