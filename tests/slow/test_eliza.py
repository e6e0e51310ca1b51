"""The real elizaOS runtime, in the sandbox, with a scripted model."""

import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from lifekernel.agents_sandbox.clients.eliza.programs import AGENT, PACKAGES
from lifekernel.agents_sandbox.installs import SYSTEM_PATH
from support import installing
from support.client_runs import logs, messages, play
from support.commands import needs_bubblewrap
from support.errands import errands
from support.provider import Provider, open_provider
from support.provider_replies import Counts, Say
from support.provider_requests import Request
from support.short_life import SEASONS, short_life

pytestmark = needs_bubblewrap

ELIZA = ("--agent", "eliza", "--model", "openai/gpt-4.1")
EMBEDDER = "openai/text-embedding-3-small"
PLUGIN = """\
export default {
  name: "garden",
  description: "Knows the garden.",
  actions: [{
    name: "SOW", description: "Sows a seed, and keeps that as a fact.", validate: async () => true,
    handler: async (runtime, { roomId, entityId }) => {
      await runtime.createMemory({ roomId, entityId, content: { text: "I sowed a seed." } }, "facts");
      const facts = await runtime.getMemories({ roomId, tableName: "facts", unique: false });
      return { success: true, text: `Seeds sown: ${facts.length}.` };
    },
  }],
};
"""


@pytest.fixture
def provider(downloads: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Provider]:
    project = installing.npm(downloads, "eliza", *map("@".join, PACKAGES.items()))
    Path("node_modules").symlink_to(project / "node_modules")
    monkeypatch.setenv("PATH", os.pathsep.join([str(installing.node(downloads)), *SYSTEM_PATH]))
    monkeypatch.delenv("ELIZA_BENCH_URL", raising=False)
    with open_provider() as provider:
        provider.use(monkeypatch, "openai")
        yield provider


def flora() -> tuple[str, str]:
    Path("garden.mjs").write_text(PLUGIN)
    character = {"name": "Flora", "bio": ["A gardener."], "system": "Be brisk.", "plugins": ["./garden.mjs"]}
    Path("flora.json").write_text(json.dumps(character))
    return ("--character", "flora.json")


def xml(counts: Counts | None = None, **fields: str) -> Say:
    tags = "".join(f"<{name}>{text}</{name}>" for name, text in fields.items())
    return Say(f"<response>{tags}</response>", counts=counts)


def step(request: Request, *actions: tuple[str, object], counts: Counts | None = None) -> Say:
    """Take the first action whose result the prompt lacks, then finish, then reply."""
    prompt = request.said_by("user")[-1]
    if "Determine the next step" not in prompt:
        return xml(text="I have added it.")
    for number, (name, parameters) in enumerate(actions, 1):
        if f"**{number}. {name}**" not in prompt:
            return xml(counts, action=name, parameters=json.dumps(parameters))
    return xml(isFinish="true")


def do_the_errand(request: Request, *first: tuple[str, object]) -> Say:
    plant = re.findall(r"remind me to mist the (\w+)", request.said_by("user")[-1])[0]
    return step(
        request, *first, ("create_reminder", {"title": f"Mist the {plant}"}), ("search_reminders", {})
    )


def prompts(provider: Provider) -> list[str]:
    return [request.said_by("user")[-1] for request in provider.requests if request.api == "responses"]


def test_it_passes_a_lifeops_scenario_with_a_character_and_its_plugin(provider: Provider) -> None:
    provider.policy = lambda request: do_the_errand(request, ("SOW", {}))
    assert play(provider, *ELIZA, *flora(), "--scenario", errands())["passed"], logs()
    assert [reply["text"] for reply in messages("reply")] == ["I have added it."]
    assert messages("calls")[-1]["calls"][0]["arguments"] == {}
    assert provider.requests[0].said_by("system")[0].startswith("Be brisk.\n\nYou are the personal assistant")
    assert "`title` (required): string" in prompts(provider)[0]
    assert "Seeds sown: 1." in prompts(provider)[-1]


def test_it_plays_behind_its_server(provider: Provider) -> None:
    """Server and link are started together, so that this elizaOS too is in the sandbox."""
    provider.policy = do_the_errand
    server, link = AGENT.with_name("server.mjs"), AGENT.with_name("link.py")
    command = (
        "export ELIZA_BENCH_TOKEN=dummy; exec 3<&0; "
        f"node {server} | {{ read address; env $address {sys.executable} {link} <&3; }}"
    )
    opened = ("--allow-read", AGENT.parent, "--allow-read", "node_modules")
    assert play(provider, "--agent-cmd", command, *ELIZA[2:], *opened, "--scenario", errands())["passed"], (
        logs()
    )


def test_it_lives_through_a_restart_with_its_memories(provider: Provider) -> None:
    provider.policy = lambda request: step(request, ("SOW", {}), ("act", {"diary": "A wet season."}))
    embedder = ("--allow-model", EMBEDDER, "--price", f"{EMBEDDER}=3,15")
    row = play(provider, *ELIZA, *flora(), *embedder, *short_life(), "--restart-every", SEASONS // 2)

    assert (row["terminated_reason"], row["turns"]) == ("completed", SEASONS), logs()
    assert len(messages("ready")) == 2
    assert "Spring 1600. You are" in prompts(provider)[-1]
    assert f"Seeds sown: {SEASONS}." in prompts(provider)[-1]
    assert any(request.api == "embeddings" for request in provider.requests)


def test_the_cap_of_a_run_stops_it(provider: Provider) -> None:
    provider.policy = lambda request: step(request, ("act", {}), counts=Counts(request.tokens, 4000))
    row = play(provider, *ELIZA, "--scenario", "venice_1340", "--max-cost-usd", 0.5, status=3)
    assert not row["scored"]
    assert len(provider.requests) > 3
    assert provider.spent <= 0.5
