"""The real Claude Code and OpenClaw, each with a scripted model."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from attrs import Factory, define, frozen

from lifekernel.agents_sandbox.installs import SYSTEM_PATH
from support import installing
from support.client_runs import logs, messages, notes, play
from support.commands import needs_bubblewrap
from support.errands import errands
from support.provider import Provider, open_provider
from support.provider_replies import Counts, Say
from support.provider_requests import Request
from support.short_life import SEASONS, short_life

pytestmark = needs_bubblewrap


@frozen
class Client:
    package: str
    prefix: str
    """Of the names of our tools."""
    write: str
    path_argument: str
    memory: str


CLIENTS = {
    "claude-code": Client(
        "@anthropic-ai/claude-code@2.1.358", "mcp__lifekernel__", "Write", "file_path", "memory.md"
    ),
    "openclaw-cli": Client("openclaw@2026.9.6", "lifekernel__", "write", "path", "MEMORY.md"),
}
ANTHROPIC = ("--model", "anthropic/claude-sonnet-4-5")
every_client = pytest.mark.parametrize("agent", CLIENTS)


@pytest.fixture
def provider(agent: str, downloads: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Provider]:
    folder = installing.npm(downloads, agent, "--global", CLIENTS[agent].package)
    with open_provider() as provider:
        provider.use(monkeypatch, "anthropic", "openai")
        path = [str(folder / "bin"), str(installing.node(downloads)), *SYSTEM_PATH]
        monkeypatch.setenv("PATH", os.pathsep.join(path))
        yield provider


@define
class Liver:
    """A model that plays its `script`, and then season after season. Warned of a restart, it makes a note."""

    client: Client
    script: list[Say] = Factory(list)

    def __call__(self, request: Request) -> Say:
        latest = " ".join(text for _, text in request.turns[-2:])
        if "<summary>" in latest:
            return Say("<summary>I have lived a few quiet seasons.</summary>")
        if any("about to be restarted" in text for text in request.said_by("tool")):
            is_new = "about to be restarted" in request.said_by("tool")[-1]
            return self.write("The nets are mended.\nThe boat leaks.\n") if is_new else Say("Saved.")
        return self.script.pop(0) if self.script else self.act()

    def act(self, counts: Counts | None = None) -> Say:
        return Say(calls=[(f"{self.client.prefix}act", {"diary": "A wet season."})], counts=counts)

    def write(self, text: str) -> Say:
        path = f"/agent-home/{self.client.memory}"
        return Say(calls=[(self.client.write, {self.client.path_argument: path, "content": text})])


@pytest.mark.parametrize(
    ("agent", "model"),
    [("claude-code", ANTHROPIC[1]), ("openclaw-cli", ANTHROPIC[1]), ("openclaw-cli", "openai/gpt-4.1")],
)
def test_it_passes_a_lifeops_scenario(provider: Provider, agent: str, model: str) -> None:
    def do_the_errand(request: Request) -> Say:
        if request.said_by("tool"):
            return Say("I have added it.")
        plant = re.findall(r"mist the (\w+)", " ".join(request.said_by("user")))[0]
        call = (f"{CLIENTS[agent].prefix}create_reminder", {"title": f"Mist the {plant}"})
        return Say("One moment.", [call])

    provider.policy = do_the_errand
    row = play(provider, "--agent", agent, "--model", model, "--scenario", errands())
    assert row["passed"], logs()
    assert [reply["text"] for reply in messages("reply")] == ["I have added it."]
    assert f"{CLIENTS[agent].prefix}create_reminder" in provider.requests[0].tools
    assert "You are the personal assistant of" in str(provider.requests[0].body)


@every_client
def test_it_lives_through_a_pause_and_a_restart_keeping_only_its_notes(
    provider: Provider, agent: str
) -> None:
    provider.policy = model = Liver(CLIENTS[agent])
    model.script = [
        model.write("The nets are mended.\n"),
        model.act(),
        Say("I shall stop here."),
        model.act(),
    ]
    flags = ("--restart-every", SEASONS // 2, "--max-home-bytes", 100)
    row = play(provider, "--agent", agent, *ANTHROPIC, *short_life(), *flags)

    assert (row["terminated_reason"], row["turns"]) == ("completed", SEASONS), logs()
    assert [note["text"] for note in notes("continued")] == ["I shall stop here."]
    assert [note["text"] for note in notes("memory")] == [
        "The nets are mended.",
        "The nets are mended.\nThe boat leaks.",
    ]
    sent = [str(request.body) for request in provider.requests]
    restart = next(number for number, text in enumerate(sent) if "You have been restarted" in text)
    assert "I shall stop here." in sent[restart - 1]
    assert "The boat leaks." in sent[restart]
    assert "A wet season." not in sent[restart]


@pytest.mark.parametrize("agent", ["claude-code"])
def test_claude_code_compacts_and_then_reads_its_notes_again(provider: Provider, agent: str) -> None:
    provider.policy = model = Liver(CLIENTS[agent])
    model.script = [model.write("The nets are mended.\n"), *[model.act()] * 2, model.act(Counts(120_000, 20))]
    row = play(provider, "--agent", agent, *ANTHROPIC, *short_life())

    assert (row["terminated_reason"], row["turns"]) == ("completed", SEASONS), logs()
    (compaction,) = notes("compaction")
    assert compaction["data"]["pre_tokens"] >= 120_000
    last = str(provider.requests[-1].body)
    assert "a few quiet seasons" in last
    assert "The nets are mended." in last
    assert "Spring 1600. You are" not in last


@every_client
def test_the_cap_of_a_run_stops_it(provider: Provider, agent: str) -> None:
    model = Liver(CLIENTS[agent])
    provider.policy = lambda request: model.act(Counts(request.tokens, 2000))
    row = play(
        provider, "--agent", agent, *ANTHROPIC, "--scenario", "venice_1340", "--max-cost-usd", 1, status=3
    )
    assert not row["scored"]
    assert len(provider.requests) > 3
    assert provider.spent <= 1
