"""The examples that use other people's libraries, each in a virtualenv that has no Lifekernel."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import pytest

from support import installing
from support.client_runs import logs, messages, play
from support.commands import EXAMPLES, needs_bubblewrap
from support.errand_model import do_the_errand
from support.errands import errands
from support.provider import Provider, open_provider
from support.provider_replies import Say
from support.provider_requests import Request
from support.short_life import SEASONS, short_life

pytestmark = needs_bubblewrap

MODEL = ("--model", "openai/gpt-4.1")
EMBEDDER = "openai/text-embedding-3-small"


@pytest.fixture
def provider(monkeypatch: pytest.MonkeyPatch) -> Iterator[Provider]:
    with open_provider(do_the_errand) as provider:
        provider.use(monkeypatch, "openai")
        yield provider


@pytest.fixture
def langgraph(downloads: Path) -> tuple[object, ...]:
    python = installing.virtualenv(downloads, "langgraph", "langgraph==1.3.6", "langchain-openai==1.8.11")
    return ("--agent", EXAMPLES / "python" / "langgraph_agent.py", "--python", python, *MODEL)


def test_langgraph_passes_a_lifeops_scenario(provider: Provider, langgraph: tuple[object, ...]) -> None:
    assert play(provider, *langgraph, "--scenario", errands())["passed"], logs()


def test_langgraph_plays_a_life(provider: Provider, langgraph: tuple[object, ...]) -> None:
    provider.policy = lambda _: Say(calls=[("act", {})])
    row = play(provider, *langgraph, *short_life(), "--restart-every", SEASONS // 2)
    assert (row["terminated_reason"], row["turns"]) == ("completed", SEASONS), logs()
    assert "Traceback" not in logs()


def test_mem0_remembers_across_a_restart(provider: Provider, downloads: Path) -> None:
    def plan_or_extract(request: Request) -> Say:
        if request.tools:
            return Say(calls=[("act", {})])
        news = request.said_by("user")[-1].partition("## New Messages")[2]
        season = re.findall(r"(\w+ 160\d)[.,]", news)[0]
        return Say(json.dumps({"memory": [{"id": "0", "text": f"It rained in {season}."}]}))

    provider.policy = plan_or_extract
    python = installing.virtualenv(downloads, "mem0", "mem0ai==2.2.1")
    agent = ("--agent", EXAMPLES / "python" / "mem0_agent.py", "--python", python, *MODEL)
    embedder = ("--allow-model", EMBEDDER, "--price", f"{EMBEDDER}=3,15")
    row = play(provider, *agent, *embedder, *short_life(), "--restart-every", SEASONS // 2)

    assert (row["terminated_reason"], row["turns"]) == ("completed", SEASONS), logs()
    assert len(messages("ready")) == 2
    last_plan = [request for request in provider.requests if request.tools][-1]
    assert "It rained in Spring 1600." in last_plan.said_by("user")[0]
    assert any(request.api == "embeddings" for request in provider.requests)
